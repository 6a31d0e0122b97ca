package jsonsrc

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/puzzleroom/puzzleroom/internal/jsontext"
	"github.com/puzzleroom/puzzleroom/room"
)

// Locate returns the faults in file order. Their places are worked out here, in one pass, so that a good file pays nothing for them.
func (s *Source) Locate(notes []Note) []room.Fault {
	var faults []room.Fault
	line, column, counted := 1, 1, 0
	text, cursor := s.text.Content, jsontext.NewCursor(s.plain)
	for _, note := range slices.SortedStableFunc(slices.Values(notes), func(a, b Note) int { return cmp.Compare(a.Offset, b.Offset) }) {
		for ; counted < note.Offset; counted++ {
			switch b := text[counted]; {
			case b == '\n' && counted > 0 && text[counted-1] == '\r':
			case b == '\n', b == '\r':
				line, column = line+1, 1
			case utf8.RuneStart(b):
				column++
			}
		}
		faults = append(faults, room.Fault{Line: line, Column: column, Path: cursor.PathAt(note.Offset), Err: note.Err})
	}
	return faults
}

// CharOffset returns where the nth character, counting from 0, of the string at an offset is written.
func (s *Source) CharOffset(stringOffset, n int) int {
	at := stringOffset + 1
	for ; n > 0 && s.plain[at] != '"'; n-- {
		_, size := utf8.DecodeRuneInString(s.plain[at:])
		if strings.HasPrefix(s.plain[at:], `\u`) {
			size = unicodeEscapeBytes(s.plain[at:])
		} else if s.plain[at] == '\\' {
			size = 2
		}
		at += size
	}
	return at
}

// unicodeEscapeBytes counts a surrogate pair as one escape.
func unicodeEscapeBytes(raw string) int {
	const size = len(`\u0000`)
	if unit, _ := strconv.ParseUint(raw[2:size], 16, 16); utf16.IsSurrogate(rune(unit)) && strings.HasPrefix(raw[size:], `\u`) {
		return 2 * size
	}
	return size
}
