package collection

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/internal/plural"
	"github.com/puzzleroom/puzzleroom/room"
)

// A few bytes of run lengths can stand for a huge map. So that a file costs
// no more than its size suggests, its boards share a budget for the tiles
// that they have beyond so many a byte.
const (
	budgetTiles      = 8 << 20
	freeTilesPerByte = 8
)

// A boardReader turns rows as written into the levels of one file.
type boardReader struct{ spentTiles int64 }

// A layout is one way to take what a file leaves open about its rows.
type layout struct {
	tabWidth int
	wrapped  bool // A line with "|" in it runs on into the next.
}

// level reads the board that starts at a line. beside is the text that touches it.
func (r *boardReader) level(number int32, rows, beside []line) Level {
	g, err := r.playableGrid(number, rows, beside)
	if err != nil {
		return Level{Line: int(number), Err: atLine(number, err)}
	}
	return Level{Line: int(number), Rows: g.rows()}
}

func (r *boardReader) playableGrid(number int32, rows, beside []line) (grid, error) {
	if areNumbered(rows) {
		return grid{}, errors.New("the rows are numbered, and a number in a row is a run length; take the numbers away")
	}
	for _, row := range rows {
		err := checkRow(row.text)
		if err != nil && row.number != number {
			err = atLine(row.number, err)
		}
		if err != nil {
			return grid{}, err
		}
	}
	g, err := r.read(rows)
	if err != nil {
		return grid{}, err
	}
	return g, cmp.Or(checkBeside(beside, g.enclosed), g.check())
}

func checkRow(text string) error {
	if strings.Contains(text, lostByte) {
		return charset.ErrNotUTF8
	}
	if !rowBytes.hasAll(text) {
		return fmt.Errorf("unknown glyph %q in the row %s", firstRunes(strings.TrimLeft(text, rowAlphabet), 1), excerpt(text))
	}
	if hasLooseNumber(text) {
		return fmt.Errorf("a number stands alone in the row %s", excerpt(text))
	}
	_, err := measureRuns(text, nil)
	return err
}

// read takes rows in the usual way, unless the player could then walk out and
// another layout would wall him in.
func (r *boardReader) read(rows []line) (grid, error) {
	usual, err := r.expand(rows, layout{tabWidth: 8})
	if err != nil || usual.enclosed {
		return usual, err
	}
	var others []layout
	if hasAny(rows, "\t") {
		others = append(others, layout{tabWidth: 4}, layout{tabWidth: 2})
	}
	if len(rows) > 1 && hasAny(rows, "|") {
		others = append(others, layout{tabWidth: 8, wrapped: true})
	}
	for _, other := range others {
		if g, err := r.expand(rows, other); err == nil && g.enclosed {
			return g, nil
		}
	}
	return usual, nil
}

func (r *boardReader) expand(rows []line, l layout) (grid, error) {
	text := l.join(rows)
	length, _ := measureRuns(text, nil) // Each row has been checked.
	if length > 2*maxSideTiles*maxSideTiles {
		return grid{}, pastLimit("the board "+excerpt(text)+" has too many tiles a side", maxSideTiles)
	}
	freeTiles := int64(len(text)) * freeTilesPerByte
	if err := r.spend(length - freeTiles); err != nil {
		return grid{}, err
	}
	tiles, err := l.tiles(text)
	if err != nil {
		return grid{}, err
	}
	g := newGrid(tiles)
	if g.width > maxSideTiles || len(g.tiles) > maxSideTiles {
		return grid{}, pastLimit(fmt.Sprintf("the board is %d x %d tiles", g.width, len(g.tiles)), maxSideTiles)
	}
	if err := r.spend(int64(g.width*len(g.tiles)) - max(length, freeTiles)); err != nil {
		return grid{}, err
	}
	g.enclosed = g.wallsHoldPlayer()
	return g, nil
}

func (r *boardReader) spend(tiles int64) error {
	if tiles <= 0 {
		return nil
	}
	if r.spentTiles+tiles > budgetTiles {
		return pastLimit("the file's boards expand to too many tiles in all", budgetTiles)
	}
	r.spentTiles += tiles
	return nil
}

// join returns the rows as one text with "|" between them.
func (l layout) join(rows []line) string {
	var out strings.Builder
	for i, row := range rows {
		if i > 0 {
			above := rows[i-1].text
			runsOn := l.wrapped && strings.Contains(above, "|")
			if !runsOn && !strings.HasSuffix(above, "|") && !strings.HasPrefix(row.text, "|") {
				out.WriteByte('|')
			}
		}
		out.WriteString(row.text)
	}
	return out.String()
}

// tiles expands text into rows of the usual glyphs, with "-" for floor that
// was spelled out and space for floor that may be only layout.
func (l layout) tiles(text string) ([][]byte, error) {
	rows, row := make([][]byte, 0, 16), make([]byte, 0, len(text))
	for glyph := range expandRuns(compactRuns(text)) {
		switch {
		case glyph == '|' && len(rows) > 2*maxSideTiles:
			return nil, pastLimit("the board "+excerpt(text)+" has too many rows", maxSideTiles)
		case glyph == '|':
			rows, row = append(rows, row), row[len(row):]
		case glyph == '\t':
			toNextStop := l.tabWidth - len(row)%l.tabWidth
			row = append(row, strings.Repeat(" ", toNextStop)...)
		default:
			row = append(row, usualGlyph(glyph))
		}
	}
	return append(rows, row), nil
}

func usualGlyph(glyph byte) byte {
	switch glyph {
	case 'p':
		return '@'
	case 'P':
		return '+'
	case 'b':
		return '$'
	case 'B':
		return '*'
	case 'W':
		return '#'
	case '_':
		return '-'
	}
	return glyph
}

// check says why the board is not one that Sokoban can be played on.
func (g grid) check() error {
	var p pieces
	for _, row := range g.tiles {
		for _, glyph := range row {
			p.add(glyph, 1)
		}
	}
	switch {
	case p.players == 0:
		return errors.New(`the board has no player ("@" or "+")`)
	case g.isHexagonal():
		return fmt.Errorf("a hexagonal board is %w", room.ErrUnsupported)
	case p.players > 1:
		return fmt.Errorf("the board has %d players, and several pushers are %w", p.players, room.ErrUnsupported)
	case p.boxes == 0:
		return errors.New(`the board has no box ("$" or "*")`)
	case p.boxes != p.goals:
		return fmt.Errorf("the board has %s but %s", plural.Count(p.boxes, "box"), plural.Count(p.goals, "goal"))
	}
	return nil
}
