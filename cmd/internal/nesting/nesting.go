// Package nesting guards gjson, which recurses without a limit.
package nesting

// Exceeds reports whether JSON, valid or not, nests arrays and objects more than some levels deep.
func Exceeds[Text string | []byte](text Text, levels int) bool {
	depth, inString := 0, false
	for i := 0; i < len(text) && depth <= levels; i++ {
		switch b := text[i]; {
		case b == '"':
			inString = !inString
		case inString && b == '\\':
			i++
		case inString:
		case b == '{' || b == '[':
			depth++
		case b == '}' || b == ']':
			depth--
		}
	}
	return depth > levels
}
