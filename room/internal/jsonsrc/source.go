// Package jsonsrc reads JSON as people save it, and finds where in the file a fault lies.
package jsonsrc

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/internal/jsontext"
)

// MaxFaults is how many faults a source keeps.
const MaxFaults = 50

// Source is one file, and the faults found in it so far.
type Source struct {
	ctx context.Context
	// text is the file in UTF-8, and plain the same bytes with comments and trailing commas blanked out.
	text, plain string
	faults      []Fault
}

// Open decodes a file and checks its syntax. If that fails, the source has a fault and the value does not exist.
func Open(ctx context.Context, data []byte) (*Source, Value) {
	s := &Source{ctx: ctx, text: string(charset.Decode(data))}
	s.plain = s.text
	if _, tooDeep := jsontext.TooDeep(s.text, jsontext.MaxDepth); tooDeep || !gjson.Valid(s.text) {
		s.plain = blank(s.text)
		s.checkSyntax()
	}
	if len(s.faults) > 0 || ctx.Err() != nil {
		return s, Value{}
	}
	root := gjson.Parse(s.plain)
	root.Index = len(s.plain) - len(strings.TrimLeft(s.plain, whiteSpace))
	return s, Value{s, root}
}

const whiteSpace = " \t\r\n"

// blank returns the text with spaces for its comments and trailing commas, so that offsets hold.
// hujson would build a tree of some hundred bytes a value, and gives a fault's place only in its wording.
func blank(source string) string {
	text := []byte(source)
	comma, previous := -1, byte(0) // comma is the offset of the last token, if that is a comma after a value.
	for at := 0; at < len(text); at++ {
		switch text[at] {
		case ' ', '\t', '\r', '\n':
			continue
		case '/':
			end := commentEnd(text, at)
			if end == at {
				return string(text) // This is not JSON, and what follows does not matter.
			}
			for i := at; i < end; i++ {
				text[i] = ' '
			}
			at = end - 1
			continue
		case '"':
			at = jsontext.StringEnd(text, at) - 1
		case ']', '}':
			if comma >= 0 {
				text[comma] = ' '
			}
		}
		comma = -1
		if text[at] == ',' && strings.IndexByte("[{,:", previous) < 0 {
			comma = at
		}
		previous = text[at]
	}
	return string(text)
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
	}
	return at
}

func (s *Source) checkSyntax() {
	if at, tooDeep := jsontext.TooDeep(s.plain, jsontext.MaxDepth); tooDeep {
		s.Fail(at, "JSON is nested past the %w of %d levels", commands.ErrLimit, jsontext.MaxDepth)
		return
	}
	switch syntax := jsontext.Check(s.plain); {
	case syntax == nil:
	case strings.TrimSpace(s.plain) == "":
		s.Fail(0, "the file is empty")
	case syntax.Cut:
		s.Fail(syntax.Offset, "the file ends too soon; %s", syntax.Mend)
	case s.plain[syntax.Offset] == '#', s.plain[syntax.Offset] == '/':
		s.Fail(syntax.Offset, "%s; a comment is // to the end of the line, or /* and */", syntax.What)
	default:
		s.Fail(syntax.Offset, "%w", syntax)
	}
}

// Fail notes a fault at an offset of the text.
func (s *Source) Fail(offset int, format string, args ...any) {
	if !s.Full() {
		s.faults = append(s.faults, Fault{offset: offset, Err: fmt.Errorf(format, args...)})
	}
}

// FaultCount returns the number of faults so far.
func (s *Source) FaultCount() int { return len(s.faults) }

// Full reports whether reading on is pointless, as no more faults would be kept or the context has ended.
func (s *Source) Full() bool {
	n := len(s.faults)
	return n >= MaxFaults || n > 0 && errors.Is(s.faults[n-1].Err, commands.ErrLimit) || s.ctx.Err() != nil
}
