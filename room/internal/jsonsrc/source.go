// Package jsonsrc reads JSON as people save it, and finds where in the file a fault lies.
package jsonsrc

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/puzzleroom/puzzleroom/commands"
)

// MaxDepth is how deep arrays and objects may nest.
const MaxDepth = 64

// MaxFaults is how many faults a source keeps.
const MaxFaults = 50

// Source is one file, and the faults found in it so far.
type Source struct {
	// text is the file in UTF-8, and plain the same bytes with comments and trailing commas blanked out.
	text   []byte
	plain  string
	faults []Fault
}

// Open decodes a file and checks its syntax. If that fails, the source has a fault and the value does not exist.
func Open(data []byte) (*Source, Value) {
	s := &Source{text: decode(data)}
	plain := s.blank()
	if s.plain = string(plain); len(s.faults) == 0 && !gjson.Valid(s.plain) {
		s.explainSyntax(plain)
	}
	if len(s.faults) > 0 {
		return s, Value{}
	}
	root := gjson.Parse(s.plain)
	root.Index = len(s.plain) - len(strings.TrimLeft(s.plain, " \t\r\n"))
	return s, Value{s, root}
}

// decode takes UTF-8, UTF-16 and, as older Windows editors save, Windows-1252.
func decode(data []byte) []byte {
	var from encoding.Encoding
	switch {
	case len(data) < 2:
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		from = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
		from = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case !utf8.Valid(data):
		from, data = charmap.Windows1252, bytes.TrimPrefix(data, []byte("\uFEFF"))
	}
	if from != nil {
		// These decoders replace what they cannot read, and never fail.
		data, _ = from.NewDecoder().Bytes(data)
	}
	return bytes.TrimRight(bytes.TrimLeft(data, "\uFEFF"), "\x1a")
}

// blank returns the text with spaces for its comments and trailing commas, so that offsets hold.
// It checks the depth too, since gjson recurses without a limit.
func (s *Source) blank() []byte {
	text := bytes.Clone(s.text)
	depth, comma, previous := 0, -1, byte(0)
	for at := 0; at < len(text); at++ {
		switch text[at] {
		case ' ', '\t', '\r', '\n':
			continue
		case '/':
			if end := commentEnd(text, at); end > at {
				copy(text[at:end], bytes.Repeat([]byte{' '}, end-at))
				at = end - 1
				continue
			}
		case '"':
			at = stringEnd(text, at) - 1
		case '[', '{':
			if depth++; depth > MaxDepth {
				s.Fail(at, "JSON is nested past the %w of %d levels", commands.ErrLimit, MaxDepth)
				return text
			}
		case ']', '}':
			if depth--; comma >= 0 {
				text[comma] = ' '
			}
		}
		if comma = -1; text[at] == ',' && previous != '[' && previous != '{' && previous != ',' && previous != ':' {
			comma = at
		}
		previous = text[at]
	}
	return text
}

// commentEnd returns at itself if no whole comment starts there.
func commentEnd(text []byte, at int) int {
	rest := text[at:]
	if bytes.HasPrefix(rest, []byte("//")) {
		if length := bytes.IndexAny(rest, "\r\n"); length >= 0 {
			return at + length
		}
		return len(text)
	}
	if body, ok := bytes.CutPrefix(rest, []byte("/*")); ok {
		if length := bytes.Index(body, []byte("*/")); length >= 0 {
			return at + length + len("/**/")
		}
		// Stop here, or each later "/*" would search to the end again.
		clear(text[at+1:])
	}
	return at
}

func stringEnd[Text string | []byte](text Text, at int) int {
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

// explainSyntax asks encoding/json, since gjson gives no position.
func (s *Source) explainSyntax(plain []byte) {
	var syntax *json.SyntaxError
	err := json.Unmarshal(plain, new(json.RawMessage))
	switch {
	case len(bytes.TrimSpace(plain)) == 0:
		s.Fail(0, "the file is empty")
	case !errors.As(err, &syntax):
		s.Fail(0, "the file is not JSON")
	case strings.HasPrefix(syntax.Error(), "unexpected end"):
		s.Fail(len(bytes.TrimRight(plain, " \t\r\n")), "the file ends too soon; is a closing bracket or quote missing?")
	default:
		at := int(syntax.Offset) - 1
		r, _ := utf8.DecodeRune(s.text[at:])
		_, context, _ := strings.Cut(syntax.Error()[len("invalid character '")+1:], "' ")
		s.Fail(at, "unexpected %q %s%s", r, context, syntaxMend(r, context))
	}
}

func syntaxMend(r rune, context string) string {
	switch {
	case strings.HasPrefix(context, "in string"):
		return `; is a closing quote missing, or a \ not doubled?`
	case strings.ContainsRune("'‘’“”", r):
		return `; JSON needs straight double quotes (")`
	case strings.ContainsRune("\u00a0\u2003\u202f\u3000", r):
		return "; did you mean a plain space?"
	case r == '#' || r == '/':
		return "; a comment is // to the end of the line, or /* and */"
	case context == "after array element", context == "after object key:value pair":
		return "; is a comma missing?"
	case strings.HasPrefix(context, "looking for") && (r|0x20 >= 'a' && r|0x20 <= 'z'):
		return "; keys and names need double quotes"
	}
	return ""
}

// Fail notes a fault at an offset of the text.
func (s *Source) Fail(offset int, format string, args ...any) {
	if !s.Full() {
		s.faults = append(s.faults, Fault{offset: offset, Err: fmt.Errorf(format, args...)})
	}
}

// FaultCount returns the number of faults so far.
func (s *Source) FaultCount() int { return len(s.faults) }

// Full reports whether reading on is pointless, as no more faults would be kept.
func (s *Source) Full() bool {
	n := len(s.faults)
	return n >= MaxFaults || n > 0 && errors.Is(s.faults[n-1].Err, commands.ErrLimit)
}
