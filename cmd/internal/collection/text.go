package collection

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/room"
)

// "Game:" may as well name the Sokoban game that a level came from, so only
// games known to have other rules count.
var otherGame = regexp.MustCompile(`(?i)\b(?:hex[ao]?|trio|octo|multi)ban\b|\b(?:hex|tri|oct)(?:agonal|angular)\b`)

// readText reads every format but .slc.
func readText(text string) (*Collection, error) {
	lines := markRows(splitLines(text))
	var boards []span
	for board := range findBoards(lines) {
		if len(boards) == maxLevels {
			return nil, errTooManyLevels
		}
		boards = append(boards, board)
	}
	if len(boards) == 0 {
		return readMovesOnly(lines)
	}
	gaps, err := readGaps(lines, boards)
	if err != nil {
		return nil, err
	}
	c := &Collection{Levels: make([]Level, len(boards))}
	var reader boardReader
	for i, board := range boards {
		c.Levels[i] = reader.level(lines[board.from].number, lines[board.from:board.to])
	}
	c.describe(gaps)
	c.addSolutions(gaps)
	return c, nil
}

func readGaps(lines []line, boards []span) ([]gap, error) {
	gaps := make([]gap, len(boards)+1)
	from, lists, expectTitle := 0, 0, false
	last, _, lastHasMoves := moveFinder{lines: lines[boards[len(boards)-1].to:]}.next(0)
	for i := range gaps {
		next := span{len(lines), len(lines)}
		if i < len(boards) {
			next = boards[i]
		}
		f := moveFinder{
			lines:        lines[from:next.from],
			boardFollows: i < len(boards),
			expectTitle:  expectTitle,
			expectMoves:  lastHasMoves && !last.headed,
		}
		g := newGap(f, f.boardFollows && lines[next.from].apart, func(list moveList) bool { return i > 0 || list.isPlain() })
		lists += len(g.lists)
		if lists > maxMoveLists {
			return nil, errTooManyMoveLists
		}
		expectTitle = g.notes[habit{}.leadStart(&g, i == 0):].firstTitleLine() != ""
		gaps[i], from = g, next.to
	}
	return gaps, nil
}

// isPlain reports whether the list is moves even with no board above it.
func (m moveList) isPlain() bool {
	text := m.lines[0].text
	isLegend := strings.Map(plainMove, text) == "lurd" // As in "Solution format: LURD".
	return isMoves(text) && !isLegend && (m.headed || directionBytes.count(text) >= plainlyMoves)
}

func readMovesOnly(lines []line) (*Collection, error) {
	g := newGap(moveFinder{lines: lines, numbered: true}, false, func(moveList) bool { return true })
	if len(g.lists) > maxMoveLists {
		return nil, errTooManyMoveLists
	}
	// A stray "d" in pages of prose does not make them a solution file.
	if len(g.notes) > 2*len(g.lists) && !slices.ContainsFunc(g.lists, moveList.isPlain) {
		return &Collection{}, nil
	}
	return &Collection{loose: g.lists}, nil
}

// describe gives the collection and its levels their titles and authors.
func (c *Collection) describe(gaps []gap) {
	h := findHabit(gaps)
	start := h.leadStart(&gaps[0], true)
	header, lead := gaps[0].notes[:start], gaps[0].notes[start:]
	c.Title = cmp.Or(header.value("collection", "set", "title", "name"), lead.value("collection", "set"), header.firstTitleLine())
	c.Author = header.value("author", "authors", "copyright")
	gameErr := checkGame(header, nil)

	for i := range c.Levels {
		level, below := &c.Levels[i], &gaps[i+1]
		start = len(below.notes)
		if i+1 < len(c.Levels) {
			start = h.leadStart(below, false)
		}
		trail := below.notes[:start]
		level.Title = cmp.Or(lead.statedTitle(), trail.statedTitle(), lead.firstTitleLine())
		if level.Title == "" && len(trail) > 0 && (h.titlesFollow || !trail[0].apart) {
			level.Title = trail[:1].firstTitleLine()
		}
		level.Title = cmp.Or(level.Title, gaps[i].ornament)
		level.Author = cmp.Or(lead.value("author", "authors"), trail.value("author", "authors"))
		if err := checkGame(lead, checkGame(trail, gameErr)); err != nil {
			level.Rows, level.Err = nil, atLine(int32(level.Line), err)
		}
		lead = below.notes[start:]
	}
}

// checkGame judges the game that n names, and returns otherwise if it names none.
func checkGame(n notes, otherwise error) error {
	switch game := n.value("game", "variant"); {
	case game == "":
		return otherwise
	case otherGame.MatchString(game):
		return fmt.Errorf("the game %s is %w", excerpt(game), room.ErrUnsupported)
	}
	return nil
}

func (c *Collection) addSolutions(gaps []gap) {
	for i, g := range gaps {
		for _, list := range g.lists {
			s := newSolution(list.title, list.lines)
			if i == 0 && len(c.Levels) > 1 {
				s.runs, s.length = "", 0
				s.Err = atLine(list.lines[0].number, errors.New("these moves come before any board; put them after theirs"))
			}
			c.Levels[max(i-1, 0)].add(s)
		}
	}
}
