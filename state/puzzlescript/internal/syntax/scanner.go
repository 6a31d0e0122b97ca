package syntax

import (
	"strings"
	"unicode/utf8"

	"github.com/puzzleroom/puzzleroom/internal/charset"
)

// A scanner steps through the source a line at a time, and through a line past its white space and comments.
type scanner struct {
	*Report

	written string // The line as it was written,
	line    string // and in lower case.
	number  int
	at      int // The offset in line of what comes next.

	// counted is an offset in line, and column the number of characters before it.
	counted, column int

	depth int // Of the comments that are open.
	// strayAt is where the line's last ")" that closes nothing ends, or 0.
	strayAt int
	// lostAt is where the line's first U+FFFD outside comments and prose ends, or 0. A decoder leaves that for a byte that is not UTF-8.
	lostAt       int
	warnedOfLost bool
}

func (s *scanner) startLine(written string) {
	s.written, s.line = written, lower(written)
	s.number++
	s.at, s.counted, s.column, s.strayAt = 0, 0, 0, 0
	s.lostAt = s.findLost()
}

const lostByte = "\uFFFD"

func (s *scanner) findLost() int {
	if s.warnedOfLost || !strings.Contains(s.line, lostByte) {
		return 0
	}
	depth := s.depth
	for at, r := range s.line {
		switch {
		case r == '(':
			depth++
		case r == ')' && depth > 0:
			depth--
		case r == utf8.RuneError && depth == 0:
			return at + len(lostByte)
		}
	}
	return 0
}

// startProse notes that the rest of the line is text for people, in which a lost byte cannot change play.
func (s *scanner) startProse() {
	if s.lostAt > s.at {
		s.lostAt = 0
	}
}

// warnOfLost is only a warning, since a source may hold a U+FFFD of its own. If the file did have bad bytes,
// the loader makes it a fault, so it is kept however many warnings there are.
func (s *scanner) warnOfLost() {
	if s.lostAt != 0 {
		at := Place{s.number, utf8.RuneCountInString(s.line[:s.lostAt])}
		s.Warnings = append(s.Warnings, Remark{at, charset.ErrNotUTF8})
		s.lostAt, s.warnedOfLost = 0, true
	}
}

func (s *scanner) place() Place {
	s.column += utf8.RuneCountInString(s.line[s.counted:s.at])
	s.counted = s.at
	return Place{s.number, s.column + 1}
}

func (s *scanner) rest() string { return s.line[s.at:] }

// restAsWritten keeps the case of titles and messages.
func (s *scanner) restAsWritten() string {
	s.startProse()
	return s.writtenFrom(s.place())
}

func (s *scanner) writtenFrom(at Place) string {
	left := at.Column - 1
	for i, r := range s.written {
		if left <= 0 {
			return s.written[i:]
		}
		left--
		if r == 'İ' {
			left--
		}
	}
	return ""
}

// more moves to the next thing on the line, and reports whether there is one.
func (s *scanner) more() bool {
	for s.at < len(s.line) {
		switch c := s.line[s.at]; {
		case c == '(':
			s.depth++
		case c == ')' && s.depth > 0:
			s.depth--
		case c == ')':
			s.Warn(s.place(), `this ")" closes no comment`)
			s.strayAt = s.at + 1
		case s.depth > 0 || c == ' ':
		default:
			r, size := utf8.DecodeRuneInString(s.rest())
			if !isSpace(r) {
				return !s.Stopped()
			}
			s.at += size - 1
		}
		s.at++
	}
	s.warnOfLost()
	return false
}

// blank reports whether a line that holds nothing parts two objects or two levels.
// A line of comments does not, unless white space follows the last one.
func (s *scanner) blank() bool {
	return s.depth == 0 && s.strayAt == 0 && !strings.HasSuffix(s.line, ")")
}

// opensLine reports whether no stray ")" stands before this point. One keeps its line from starting anything.
func (s *scanner) opensLine() bool { return s.strayAt == 0 }

// endsInStray reports whether the line's last character is a stray ")", which loses a legend's or a sound's line.
func (s *scanner) endsInStray() bool { return s.strayAt == len(s.line) }

// take moves past some text, which must come next.
func (s *scanner) take(text string) Word {
	word := Word{s.place(), text}
	s.at += len(text)
	return word
}

// name takes the letters and digits that come next, if any.
func (s *scanner) name() Word { return s.take(prefix(s.rest(), isNameRune)) }

// chunk takes all up to white space or a comment.
func (s *scanner) chunk() Word {
	return s.take(prefix(s.rest(), func(r rune) bool { return r != '(' && !isSpace(r) }))
}

// nameOrChunk takes a name or, failing that, something to show in an error.
func (s *scanner) nameOrChunk() (word Word, isName bool) {
	word = s.name()
	if word.Text != "" {
		return word, true
	}
	return s.chunk(), false
}

func (s *scanner) character() Word {
	_, size := utf8.DecodeRuneInString(s.rest())
	return s.take(s.rest()[:size])
}

// untilComment takes all up to the next comment.
func (s *scanner) untilComment() Word { return s.take(beforeComment(s.rest())) }

// skipLine passes over what is left of the line, but minds its comments.
func (s *scanner) skipLine() {
	for s.more() {
		s.untilComment()
	}
}

// startsLine reports whether only white space stands before this point.
func (s *scanner) startsLine() bool { return trim(s.line[:s.at]) == "" }
