package collection

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/room"
)

// "Game:" may as well name the Sokoban game that a level came from, so only
// games known to have other rules count.
var (
	gameNote  = regexp.MustCompile(`(?i)^(?:game|variant|type|rules|tessellation)(?:[ _-](?:type|variant))?\W+(.+)`)
	otherGame = regexp.MustCompile(`(?i)\b(?:hex[ao]?|trio|octo|multi)ban\b|\b(?:hex|tri|oct)(?:agonal|angular)\b`)
)

// readText reads every format but .slc. Once the context has ended, what it returns means nothing.
func readText(ctx context.Context, text string) (*Collection, error) {
	lines := markRows(ctx, splitLines(ctx, text))
	var boards []span
	for board := range findBoards(lines) {
		boards = append(boards, board)
		if len(boards) > maxLevels || ctx.Err() != nil {
			return nil, errTooManyLevels
		}
	}
	boards = withStrayBoards(ctx, lines, boards)
	switch {
	case len(boards) > maxLevels:
		return nil, errTooManyLevels
	case len(boards) == 0:
		return readMovesOnly(ctx, lines)
	}
	c := &Collection{Levels: make([]Level, len(boards))}
	var reader boardReader
	for i := 0; i < len(boards) && ctx.Err() == nil; i++ {
		board := boards[i]
		c.Levels[i] = reader.level(lines[board.from].number, lines[board.from:board.to], touching(lines, board))
	}
	gaps, err := readGaps(ctx, lines, boards)
	if err != nil || ctx.Err() != nil {
		return nil, err
	}
	c.describe(ctx, gaps)
	c.addSolutions(ctx, gaps)
	return c, nil
}

func readGaps(ctx context.Context, lines []line, boards []span) ([]gap, error) {
	gaps := make([]gap, len(boards)+1)
	from, lists, expectTitle := 0, 0, false
	last, _, lastHasMoves := moveFinder{ctx: ctx, lines: lines[boards[len(boards)-1].to:]}.next(0)
	for i := range gaps {
		next := span{len(lines), len(lines)}
		if i < len(boards) {
			next = boards[i]
		}
		f := moveFinder{
			ctx:          ctx,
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

func readMovesOnly(ctx context.Context, lines []line) (*Collection, error) {
	g := newGap(moveFinder{ctx: ctx, lines: lines, numbered: true}, false, func(moveList) bool { return true })
	if len(g.lists) > maxMoveLists {
		return nil, errTooManyMoveLists
	}
	readable := slices.DeleteFunc(slices.Clone(g.lists), func(m moveList) bool { return m.unread })
	// A stray "d" in pages of prose does not make them a solution file.
	if len(readable) == 0 || len(g.notes) > 2*len(readable) && !slices.ContainsFunc(readable, moveList.isPlain) {
		return &Collection{}, nil
	}
	return &Collection{loose: g.lists}, nil
}

// describe gives the collection and its levels their titles and authors.
func (c *Collection) describe(ctx context.Context, gaps []gap) {
	h := findHabit(gaps)
	start := h.leadStart(&gaps[0], true)
	header, lead := gaps[0].notes[:start], gaps[0].notes[start:]
	c.Title = cmp.Or(header.value("collection", "set", "title", "name"), lead.value("collection", "set"), header.firstTitleLine())
	c.Author = header.value("author", "authors", "copyright")
	gameErr := checkGame(header, nil)

	for i := 0; i < len(c.Levels) && ctx.Err() == nil; i++ {
		level, below := &c.Levels[i], &gaps[i+1]
		start = len(below.notes)
		if i+1 < len(c.Levels) {
			start = h.leadStart(below, false)
		}
		trail := below.notes[:start]
		own := trail[:min(below.beforeMoves, start)]
		level.Title = cmp.Or(lead.statedTitle(), own.statedTitle(), lead.firstTitleLine())
		level.Author = cmp.Or(lead.author(), own.author())
		// Notes below moves are the solution's. Only a level that has no other title takes theirs.
		if level.Title == "" && trail.statedTitle() != "" {
			level.Title, level.Author = trail.statedTitle(), cmp.Or(level.Author, c.Author, trail.author())
		}
		if level.Title == "" && len(trail) > 0 && (h.titlesFollow || !trail[0].apart) {
			level.Title = trail[:1].firstTitleLine()
		}
		level.Title = cmp.Or(level.Title, h.loneLine(&gaps[i]), gaps[i].ornament)
		if err := checkGame(lead, checkGame(trail, gameErr)); err != nil {
			level.Rows, level.Err = nil, atLine(int32(level.Line), err)
		}
		lead = below.notes[start:]
	}
}

// checkGame judges the game that n names, and returns otherwise if it names none.
func checkGame(n notes, otherwise error) error {
	for _, l := range n {
		if m := gameNote.FindStringSubmatch(firstRunes(l.prose(), maxHeadingBytes)); m != nil && !l.verbatim && otherGame.MatchString(m[1]) {
			return fmt.Errorf("the game %s is %w", excerpt(m[1]), room.ErrUnsupported)
		}
	}
	if n.value("game", "variant") != "" {
		return nil
	}
	return otherwise
}

func (c *Collection) addSolutions(ctx context.Context, gaps []gap) {
	for i, g := range gaps {
		for _, list := range g.lists {
			if ctx.Err() != nil {
				return
			}
			s := list.solution()
			if i == 0 && len(c.Levels) > 1 {
				s.runs, s.length = "", 0
				s.Err = atLine(list.lines[0].number, errors.New("these moves come before any board; put them after theirs"))
			}
			c.Levels[max(i-1, 0)].add(s)
		}
	}
}
