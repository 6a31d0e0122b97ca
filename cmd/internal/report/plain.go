// Package report spells results the same way in every frontend, and keeps text from strangers' files harmless where it is printed.
package report

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/puzzleroom/puzzleroom/internal/jsontext"
)

func harmful(r rune) bool {
	return unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// PlainLine returns text on one line, with escapes for control characters and for bytes that are not UTF-8.
func PlainLine(text string) string {
	var line strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if harmful(r) || r == utf8.RuneError && size == 1 {
			line.WriteString(strings.Trim(strconv.QuoteToASCII(text[:size]), `"`))
		} else {
			line.WriteString(text[:size])
		}
		text = text[size:]
	}
	return line.String()
}

// PlainLines is PlainLine for text whose line breaks are its own.
func PlainLines(text string) string {
	lines := strings.Split(text, "\n")
	for i := range lines {
		lines[i] = PlainLine(lines[i])
	}
	return strings.Join(lines, "\n")
}

// JSON returns a value as a line of JSON, line break included, that is safe on a terminal too.
func JSON(value any) ([]byte, error) {
	line, err := jsontext.Append(nil, value)
	if err != nil {
		return nil, err
	}
	return SafeJSON(append(line, '\n')), nil
}

// SafeJSON escapes the control characters that JSON allows in strings as they are.
func SafeJSON(text []byte) []byte {
	safe := make([]byte, 0, len(text))
	for _, r := range string(text) {
		if r > '~' && harmful(r) && utf16.RuneLen(r) == 1 {
			safe = fmt.Appendf(safe, `\u%04x`, r)
		} else {
			safe = utf8.AppendRune(safe, r)
		}
	}
	return safe
}
