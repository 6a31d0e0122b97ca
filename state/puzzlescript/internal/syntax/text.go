package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// isSpace is white space as JavaScript has it.
func isSpace(r rune) bool {
	if r < utf8.RuneSelf {
		return r == ' ' || '\t' <= r && r <= '\r'
	}
	return r == '\ufeff' || unicode.Is(unicode.Z, r)
}

func isNameRune(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r && r <= 'z' || isDigit(r) || r == '_' || 'A' <= r && r <= 'Z'
	}
	return unicode.IsLetter(r) || unicode.IsNumber(r)
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func trim(text string) string { return strings.TrimFunc(text, isSpace) }

// prefix returns the run of characters at the start of the text that pass the test.
func prefix(text string, test func(rune) bool) string {
	for i, r := range text {
		if !test(r) {
			return text[:i]
		}
	}
	return text
}

// beforeComment returns the text up to its first "(".
func beforeComment(text string) string {
	before, _, _ := strings.Cut(text, "(")
	return before
}

// cutLine takes the first line off a text, whichever way it ends.
func cutLine(text string) (line, rest string, more bool) {
	for i := range len(text) {
		switch text[i] {
		case '\n':
			return text[:i], text[i+1:], true
		case '\r':
			return text[:i], strings.TrimPrefix(text[i+1:], "\n"), true
		}
	}
	return text, "", false
}

// lower is Unicode's full lower-casing, by which "İ" is not "i" and "Σ" has a form for the end of a word.
func lower(line string) string {
	if !strings.Contains(line, "İ") && !strings.Contains(line, "Σ") {
		return strings.ToLower(line)
	}
	var lowered strings.Builder
	for i, r := range line {
		switch {
		case r == 'İ':
			lowered.WriteString("i\u0307")
		case r == 'Σ' && endsWord(line[:i], line[i+len("Σ"):]):
			lowered.WriteRune('ς')
		default:
			lowered.WriteRune(unicode.ToLower(r))
		}
	}
	return lowered.String()
}

func endsWord(before, after string) bool {
	ignorable := func(r rune) bool { return strings.ContainsRune(".:'^`", r) || unicode.In(r, unicode.Mn, unicode.Sk) }
	cased := func(r rune) bool { return unicode.IsLower(r) || unicode.IsUpper(r) }
	previous, _ := utf8.DecodeLastRuneInString(strings.TrimRightFunc(before, ignorable))
	next, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(after, ignorable))
	return cased(previous) && !cased(next)
}
