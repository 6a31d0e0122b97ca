// Package jsonsrc reads JSON as people save it, and finds where in the file a fault lies.
package jsonsrc

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/internal/jsontext"
	"github.com/puzzleroom/puzzleroom/room"
)

// Source is one file, and the faults noted in it since they were last taken.
type Source struct {
	ctx  context.Context
	text charset.Text
	// plain is the text with comments and trailing commas blanked out.
	plain     string
	notes     []Note
	mostNotes int
}

// Note is a fault at an offset of the text. [Source.Locate] finds its line and column.
type Note struct {
	Offset int
	Err    error
}

// Open checks a file's syntax. If that fails, the source has a fault and the value does not exist.
func Open(ctx context.Context, text charset.Text) (*Source, Value) {
	s := &Source{ctx: ctx, text: text, plain: text.Content, mostNotes: room.MaxFaults}
	if _, tooDeep := jsontext.TooDeep(s.plain, jsontext.MaxDepth); tooDeep || !gjson.Valid(s.plain) {
		s.plain = jsontext.Standard(s.plain)
		s.checkSyntax()
	}
	if len(s.notes) > 0 || ctx.Err() != nil {
		return s, Value{}
	}
	root := gjson.Parse(s.plain)
	root.Index = jsontext.Next(s.plain, 0).Offset
	return s, Value{s, root}
}

// Text returns the file as it was decoded.
func (s *Source) Text() charset.Text { return s.text }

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
		s.notes = append(s.notes, Note{offset, fmt.Errorf(format, args...)})
	}
}

// FaultCount returns the number of faults that have been noted and not taken.
func (s *Source) FaultCount() int { return len(s.notes) }

// TakeNotes returns those faults, and starts afresh.
func (s *Source) TakeNotes() []Note {
	notes := s.notes
	s.notes = nil
	return notes
}

// KeepOneFault makes the source full at each first fault from now on.
func (s *Source) KeepOneFault() { s.mostNotes = 1 }

// Full reports whether reading on is pointless, as no more faults would be kept or the context has ended.
func (s *Source) Full() bool {
	n := len(s.notes)
	return n >= s.mostNotes || n > 0 && errors.Is(s.notes[n-1].Err, commands.ErrLimit) || s.ctx.Err() != nil
}
