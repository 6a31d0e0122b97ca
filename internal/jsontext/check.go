// Package jsontext checks JSON before gjson sees it, and writes it.
package jsontext

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
)

// MaxDepth is how deep the arrays and objects of a file may nest.
const MaxDepth = 64

// TooDeep finds the bracket at which JSON, valid or not, nests past some levels. It guards gjson, which recurses without a limit.
func TooDeep[Text string | []byte](text Text, levels int) (offset int, found bool) {
	depth := 0
	for at := 0; at < len(text); at++ {
		switch text[at] {
		case '"':
			at = StringEnd(text, at) - 1
		case '[', '{':
			depth++
			if depth > levels {
				return at, true
			}
		case ']', '}':
			depth--
		}
	}
	return 0, false
}

// StringEnd returns the offset after the string that opens at an offset, or the text's length if it never closes.
func StringEnd[Text string | []byte](text Text, at int) int {
	for at++; at < len(text); at++ {
		switch text[at] {
		case '\\':
			at++
		case '"':
			return at + 1
		}
	}
	return len(text)
}

// SyntaxError says where and why a text is not JSON.
type SyntaxError struct {
	// Offset is that of the first wrong byte, or if the text is cut short that of its end, before any white space.
	Offset int
	// Cut says that the text is good as far as it goes.
	Cut bool
	// What is the wrong character and its place in the grammar. Mend, which may be "", is a guess at the slip.
	What, Mend string
}

func (e *SyntaxError) Error() string {
	if e.Mend == "" {
		return e.What
	}
	return e.What + "; " + e.Mend
}

const whiteSpace = " \t\r\n"

// Check returns nil for good JSON. Ask [TooDeep] first.
func Check(text string) *SyntaxError {
	if gjson.Valid(text) {
		return nil
	}
	// gjson gives no position, so encoding/json is asked. No JSON holds a NUL, so a text that is only cut short fails just there.
	probe := append(append(make([]byte, 0, len(text)+1), text...), 0)
	at := 0
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(probe, new(json.RawMessage))); ok {
		at = int(syntax.Offset) - 1
	}
	if at == len(text) {
		return &SyntaxError{len(strings.TrimRight(text, whiteSpace)), true, "it ends too soon", "is a closing bracket or quote missing?"}
	}
	char, _ := utf8.DecodeRuneInString(text[at:])
	place := placeAfter(text[:at])
	return &SyntaxError{Offset: at, What: fmt.Sprintf("unexpected %q %s", char, place), Mend: mend(char, place)}
}

// place is a point in the grammar, as an error words it.
type place string

const (
	beforeValue place = "looking for beginning of value"
	beforeKey   place = "looking for beginning of object key string"
	inString    place = "in a string"
	inEscape    place = "in string escape code"
	inWord      place = "in a number or a bare word"
	afterKey    place = "after object key"
	afterMember place = "after object key:value pair"
	afterItem   place = "after array element"
	afterAll    place = "after top-level value"
)

// placeAfter takes the good part of a text.
func placeAfter(text string) place {
	now := beforeValue
	afterValue := []place{afterAll} // One for each level that is open.
	for at := 0; at < len(text); at++ {
		switch last := len(afterValue) - 1; text[at] {
		case ' ', '\t', '\r', '\n':
		case '{':
			now, afterValue = beforeKey, append(afterValue, afterMember)
		case '[':
			now, afterValue = beforeValue, append(afterValue, afterItem)
		case '}', ']':
			now, afterValue = afterValue[last-1], afterValue[:last]
		case ':', ',':
			now = beforeValue
			if text[at] == ',' && afterValue[last] == afterMember {
				now = beforeKey
			}
		default:
			token := text[at:tokenEnd(text, at)]
			at += len(token) - 1
			switch {
			case at == len(text)-1 && !gjson.Valid(token):
				return placeWithin(token)
			case now == beforeKey:
				now = afterKey
			default:
				now = afterValue[last]
			}
		}
	}
	return now
}

func tokenEnd(text string, at int) int {
	if text[at] == '"' {
		return StringEnd(text, at)
	}
	if length := strings.IndexAny(text[at:], whiteSpace+",]}"); length >= 0 {
		return at + length
	}
	return len(text)
}

func placeWithin(token string) place {
	switch {
	case token[0] != '"':
		return inWord
	case gjson.Valid(token + `"`):
		return inString
	}
	return inEscape
}

func mend(char rune, at place) string {
	isLetter := char >= 'a' && char <= 'z' || char >= 'A' && char <= 'Z'
	switch {
	case at == inString, at == inEscape:
		return `is a closing quote missing, or a \ not doubled?`
	case strings.ContainsRune("'‘’“”", char):
		return `JSON needs straight double quotes (")`
	case strings.ContainsRune("\u00a0\u2003\u202f\u3000", char):
		return "did you mean a plain space?"
	case at == afterItem, at == afterMember:
		return "is a comma missing?"
	case at == afterKey:
		return "is a colon missing?"
	case isLetter && at != afterAll:
		return "keys and names need double quotes"
	}
	return ""
}
