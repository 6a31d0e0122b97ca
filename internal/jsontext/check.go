// Package jsontext splits JSON into tokens, checks it before gjson sees it, and writes it.
package jsontext

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/internal/charset"
)

// MaxDepth is how deep the arrays and objects of a file may nest.
const MaxDepth = 64

// TooDeep finds the bracket at which JSON, valid or not, nests past some levels. It guards gjson, which recurses without a limit.
func TooDeep(text string, levels int) (offset int, found bool) {
	if strings.Count(text, "{")+strings.Count(text, "[") <= levels {
		return 0, false // Most lines of a replay, and most rooms.
	}
	depth := 0
	for token := range Tokens(text) {
		depth += token.nesting()
		if depth > levels {
			return token.Offset, true
		}
	}
	return 0, false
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

// Locate returns the error with the line and the column at which it stands in a text.
func (e *SyntaxError) Locate(text string) error {
	line, column := charset.Locate(text, e.Offset)
	return fmt.Errorf("line %d, column %d: bad JSON: %w", line, column, e)
}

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
	c := NewCursor(text)
	c.moveTo(len(text))
	last := c.last
	inObject := len(c.levels) > 0 && c.levels[len(c.levels)-1].isObject
	switch {
	case inObject && (last.Text == "{" || last.Text == ","):
		return beforeKey
	case last.Text == "" || !endsValue(last):
		return beforeValue
	case !last.Closes() && !gjson.Valid(last.Text):
		return placeWithin(last.Text)
	case inObject && last.Offset == c.keyAt:
		return afterKey
	case inObject:
		return afterMember
	case len(c.levels) > 0:
		return afterItem
	}
	return afterAll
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
	case char == '`':
		return "is a Markdown code fence left in the file?"
	case at == afterItem, at == afterMember:
		return "is a comma missing?"
	case at == afterKey:
		return "is a colon missing?"
	case isLetter && at != afterAll:
		return "keys and names need double quotes"
	}
	return ""
}
