package commands

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"unicode"
	"unicode/utf8"

	"github.com/puzzleroom/puzzleroom/internal/charset"
)

const (
	maxTokenBytes = 8192
	maxFaults     = 20
	bufferBytes   = 1024
	byteOrderMark = '\uFEFF'
	dosEndOfFile  = '\x1a'
)

// Scanner reads a script run by run, in constant memory. It takes any line ends, and UTF-8 or, after a byte order mark, UTF-16.
type Scanner struct {
	name       string
	vocabulary Vocabulary
	in         *bufio.Reader
	done       bool

	line, column int64
	afterReturn  bool
	inComment    bool

	token                  []byte
	tokenLine, tokenColumn int64

	run    Run
	total  Frame
	faults []error
}

// NewScanner is [Vocabulary.NewScanner] for one player, and extra commands that have no arguments.
func NewScanner(name string, r io.Reader, extra ...Command) *Scanner {
	return vocabularyOf(extra).NewScanner(name, r)
}

// Reset starts over on another script, which must be UTF-8, and keeps the buffers.
func (s *Scanner) Reset(r io.Reader) {
	s.in.Reset(r)
	*s = Scanner{name: s.name, vocabulary: s.vocabulary, in: s.in, line: 1, token: s.token, run: s.run}
}

// Scan moves to the next run, and reports whether there is one.
// At a faulty token it reads on to gather the other faults, and returns false.
func (s *Scanner) Scan() bool {
	for len(s.faults) < maxFaults && s.readToken() {
		if err := s.parseToken(); err != nil {
			s.failToken(err)
		} else if len(s.faults) == 0 {
			return true
		}
	}
	return false
}

// Run returns the run that Scan moved to. Its batch is valid until the next Scan.
func (s *Scanner) Run() Run { return s.run }

// Batches scans on, and yields one batch for each frame. Check Err afterwards.
func (s *Scanner) Batches() iter.Seq[Batch] {
	return func(yield func(Batch) bool) {
		for s.Scan() {
			for range s.run.Frames {
				if !yield(s.run.Batch) {
					return
				}
			}
		}
	}
}

// Err returns the script's faults, up to 20, each on a line that starts with name:line:column.
func (s *Scanner) Err() error { return errors.Join(s.faults...) }

// failToken blames the encoding if the token has bad bytes, since the token is then not what was typed.
func (s *Scanner) failToken(err error) {
	if bytes.ContainsAny(s.token, "\x00\uFFFD") {
		err, s.done = charset.ErrNotUTF8, true
	}
	s.fail(err)
}

func (s *Scanner) fail(err error) {
	place := fmt.Sprintf("%d:%d", s.tokenLine, s.tokenColumn)
	if s.name != "" {
		place = s.name + ":" + place
	}
	s.faults = append(s.faults, fmt.Errorf("%s: %w", place, err))
	s.done = s.done || errors.Is(err, ErrLimit)
}

func (s *Scanner) noteReadError(err error) {
	if !errors.Is(err, io.EOF) {
		s.faults = append(s.faults, err)
		s.done = true
	}
}

// readToken stops at the first separator, so that a live stream is played as it comes.
func (s *Scanner) readToken() bool {
	s.token = s.token[:0]
	for !s.done {
		r, err := s.readRune()
		if err != nil {
			s.noteReadError(err)
			whole := !s.done
			s.done = true
			return whole && len(s.token) > 0
		}
		if s.separates(r) {
			if len(s.token) > 0 {
				return true
			}
			continue
		}
		if len(s.token) == 0 {
			s.tokenLine, s.tokenColumn = s.line, s.column
		}
		s.token = utf8.AppendRune(s.token, r)
		if len(s.token) > maxTokenBytes {
			s.fail(fmt.Errorf("token %.20q... is past the %w of %d bytes", s.token, ErrLimit, maxTokenBytes))
		}
	}
	return false
}

// readRune is the reader's own, which takes three times as long over ASCII.
func (s *Scanner) readRune() (rune, error) {
	b, err := s.in.ReadByte()
	if b < utf8.RuneSelf {
		return rune(b), err
	}
	_ = s.in.UnreadByte() // It cannot fail just after a read.
	r, _, err := s.in.ReadRune()
	return r, err
}

// separates tracks the position and comments, and reports whether r lies outside any token.
func (s *Scanner) separates(r rune) bool {
	secondOfPair := s.afterReturn && r == '\n'
	s.afterReturn = r == '\r'
	switch r {
	case '\r', '\n':
		if !secondOfPair {
			s.line++
		}
		s.column, s.inComment = 0, false
		return true
	case byteOrderMark:
		return true
	case '#':
		s.inComment = true
	}
	s.column++
	return s.inComment || r == ',' || r == dosEndOfFile || (r <= ' ' || r >= utf8.RuneSelf) && unicode.IsSpace(r)
}
