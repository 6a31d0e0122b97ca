package findings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/engine/solver"
)

// mostEditsShown keeps each list short. The JSON has them all.
const mostEditsShown = 10

func (f full) writeEdits(level Level) {
	solved := where(level.Edits, func(e analysis.Edit) bool { return e.Status == solver.Solved })
	unsolvable := where(level.Edits, func(e analysis.Edit) bool { return e.Status == solver.Unsolvable })
	f.section("Edits of one tile: %d solved, %d unsolvable, %d not settled. Tiles are x,y from 0,0 at the top left.",
		len(solved), len(unsolvable), len(level.Edits)-len(solved)-len(unsolvable))
	if level.EditsCutShort {
		f.item("The search was stopped before all edits were tried.")
	}
	switch {
	case level.Status == solver.Unsolvable:
		f.listLongest("Edits that repair the level, the longest solution first:", "No edit was found to repair the level.", solved)
	case level.Status != solver.Solved:
		f.listLongest("Edits with which the level was solved, the longest solution first:", "No edit was found to make the level easy enough.", solved)
	case !level.Shortest:
		f.section("The level's shortest solution is not proved, so there is nothing to compare the edits with.")
	default:
		longer := where(solved, func(e analysis.Edit) bool { return e.Shortest && e.Moves > level.Moves })
		f.listLongest("Edits that lengthen the shortest solution most:", "No edit was found to lengthen the shortest solution.", longer)
		f.listRemovable(level.Tiles, where(solved, func(e analysis.Edit) bool { return e.Removes && e.Shortest && e.Moves == level.Moves }))
	}
	if faulty := where(level.Edits, func(e analysis.Edit) bool { return e.Fault != "" }); len(faulty) > 0 {
		f.section("The rules fail after the edit %s: %s", editText(faulty[0]), report.PlainLine(faulty[0].Fault))
	}
}

func where[T any](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(item T) bool { return !keep(item) })
}

func editText(e analysis.Edit) string {
	return report.PlainLine(fmt.Sprintf("%d,%d from '%s' to '%s'", e.X, e.Y, e.Was, e.Glyph))
}

func (f full) listLongest(heading, ifNone string, edits []analysis.Edit) {
	if len(edits) == 0 {
		f.section("%s", ifNone)
		return
	}
	f.section("%s", heading)
	slices.SortStableFunc(edits, func(a, b analysis.Edit) int { return cmp.Compare(b.Moves, a.Moves) })
	for _, edit := range edits[:min(len(edits), mostEditsShown)] {
		moves := counted(edit.Moves, "move")
		if !edit.Shortest {
			moves = "at most " + moves
		}
		f.item("%s: %s", editText(edit), moves)
	}
	if more := len(edits) - mostEditsShown; more > 0 {
		f.item("and %d more, which --json lists", more)
	}
}

// listRemovable groups the tiles by what stands on them. It only counts those of the outer wall, which would hide the rest.
func (f full) listRemovable(rows []string, edits []analysis.Edit) {
	const tilesPerLine = 16
	if len(edits) == 0 {
		f.section("Nothing was found that can go without changing the length of the shortest solution.")
		return
	}
	f.section("Any one of these can go without changing the length of the shortest solution:")
	wall, inWall := outerWall(rows), 0
	tiles := map[string][]string{}
	for _, edit := range edits {
		if edit.Was == wall && isOnEdge(rows, edit.X, edit.Y) {
			inWall++
		} else {
			tiles[edit.Was] = append(tiles[edit.Was], fmt.Sprintf("%d,%d", edit.X, edit.Y))
		}
	}
	for _, glyph := range slices.Sorted(maps.Keys(tiles)) {
		for line := range slices.Chunk(tiles[glyph], tilesPerLine) {
			f.item("'%s' at %s", report.PlainLine(glyph), strings.Join(line, " "))
		}
	}
	if inWall > 0 {
		f.item("'%s' on %s of the level's edge", report.PlainLine(wall), counted(inWall, "tile"))
	}
}

func isOnEdge(rows []string, x, y int) bool {
	return x == 0 || y == 0 || y == len(rows)-1 || x == utf8.RuneCountInString(rows[y])-1
}

// outerWall returns the glyph that fills most of a level's edge, or "" if none does.
func outerWall(rows []string) string {
	counts, edge := map[string]int{}, 0
	for y, row := range rows {
		for x, glyph := range strings.Split(row, "") {
			if isOnEdge(rows, x, y) {
				counts[glyph]++
				edge++
			}
		}
	}
	for glyph, count := range counts {
		if 2*count > edge {
			return glyph
		}
	}
	return ""
}
