package collection

import (
	"fmt"
	"iter"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/room"
)

const (
	directions = "lurdLURD"
	// moveFiller makes no move. "*" marks the present position in a saved game.
	moveFiller   = " \t\n,*"
	moveAlphabet = directions + digits + moveFiller + "()[]{}"
)

var (
	moveBytes, directionBytes = newByteSet(moveAlphabet), newByteSet(directions)
	savedGameTitle            = regexp.MustCompile(`(?i)saved?[ _-]?game|snapshot`)
)

// A Solution is one move list. It may or may not solve its level.
type Solution struct {
	Number    int    // From 1 within its level.
	Line      int    // Where the moves start, in the file that held them.
	Title     string // Empty if it has none.
	SavedGame bool   // It need not be finished: its title says so, or a "*" marks the present position in it.
	// Err says why the moves cannot be played, and names their line. There
	// are then no moves.
	Err error

	runs   string
	length int
}

// Len returns the number of moves.
func (s Solution) Len() int { return s.length }

// Moves yields 'l', 'u', 'r' and 'd'. Run lengths are expanded as it goes.
func (s Solution) Moves() iter.Seq[byte] { return expandRuns(s.runs) }

// Batches yields each move as a frame's input, which is valid until the next.
func (s Solution) Batches() iter.Seq[commands.Batch] {
	return func(yield func(commands.Batch) bool) {
		batch := make(commands.Batch, 1)
		for move := range s.Moves() {
			batch[0] = commandOf(move)
			if !yield(batch) {
				return
			}
		}
	}
}

func commandOf(move byte) commands.Command {
	switch move {
	case 'u':
		return commands.Up
	case 'r':
		return commands.Right
	case 'd':
		return commands.Down
	}
	return commands.Left
}

// solution reads the moves.
func (m moveList) solution() Solution {
	lines := m.lines
	s := Solution{Line: int(lines[0].number), Title: m.title, SavedGame: savedGameTitle.MatchString(m.title)}
	if m.unread {
		s.Err = atLine(lines[0].number, fmt.Errorf("%s, under the heading %s, is not moves (l, u, r and d)", excerpt(lines[0].text), excerpt(m.title)))
		return s
	}
	var joined strings.Builder
	for _, l := range lines {
		if err := checkMoveSymbols(l.text); err != nil {
			s.Err = atLine(l.number, err)
			return s
		}
		s.SavedGame = s.SavedGame || strings.Contains(l.text, "*")
		joined.WriteString(strings.Map(plainMove, l.text))
	}
	text := joined.String()
	length, err := measureRuns(text, nil)
	if length > maxMoves {
		err = pastLimit(excerpt(text)+" is too many moves", maxMoves)
	}
	if err != nil {
		s.Err = atLine(lines[0].number, err)
		return s
	}
	s.runs, s.length = compactRuns(text), int(length)
	return s
}

func checkMoveSymbols(text string) error {
	for i, r := range text {
		switch {
		case r == '[', r == ']':
			return fmt.Errorf("reverse play is %w: %s", room.ErrUnsupported, excerpt(text[i:]))
		case r == '{', r == '}':
			return fmt.Errorf("a change of pusher is %w: %s", room.ErrUnsupported, excerpt(text[i:]))
		case r == utf8.RuneError:
			return charset.ErrNotUTF8
		case !moveBytes[text[i]]:
			return fmt.Errorf("%q is not a move (l, u, r or d) at %s", r, excerpt(text[i:]))
		}
	}
	return nil
}

func plainMove(r rune) rune {
	if strings.ContainsRune(moveFiller, r) {
		return -1
	}
	return unicode.ToLower(r)
}
