package findings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/engine/solver"
)

// mostEditsShown keeps each list short. The JSON has them all.
const mostEditsShown = 10

func (f Full) writeEdits(level Level) {
	var tally [3]int64
	for _, edit := range level.Edits {
		switch edit.Status {
		case solver.Solved:
			tally[0]++
		case solver.Unsolvable:
			tally[1]++
		default:
			tally[2]++
		}
	}
	f.section("Edits of one tile that load: %s solved, %s unsolvable, %s not settled. Tiles are x,y from 0,0 at the top left.",
		grouped(tally[0]), grouped(tally[1]), grouped(tally[2]))
	if level.EditsCutShort {
		f.item("The search was stopped before all edits were tried.")
	}
	solved := editsWhere(level.Edits, func(e analysis.Edit) bool { return e.Status == solver.Solved })
	switch {
	case level.Status == solver.Unsolvable:
		f.listLongest("Edits that repair the level, the longest solution first:", "No edit was found to repair the level.", solved)
	case level.Status != solver.Solved:
		f.listLongest("Edits with which the level was solved, the longest solution first:", "No edit was found to make the level easy enough.", solved)
	case !level.Shortest:
		f.section("The level's shortest solution is not proved, so there is nothing to compare the edits with.")
	default:
		longer := editsWhere(solved, func(e analysis.Edit) bool { return e.Shortest && e.Moves > level.Moves })
		f.listLongest("Edits that lengthen the shortest solution most:", "No edit was found to lengthen the shortest solution.", longer)
		f.listRemovable(editsWhere(solved, func(e analysis.Edit) bool { return e.Removes && e.Shortest && e.Moves == level.Moves }))
	}
	for _, edit := range editsWhere(level.Edits, func(e analysis.Edit) bool { return e.Fault != "" }) {
		f.section("The rules fail after the edit %s: %s", editText(edit), report.PlainLine(edit.Fault))
		break // One is enough to find the fault by.
	}
}

func editsWhere(all []analysis.Edit, keep func(analysis.Edit) bool) []analysis.Edit {
	return slices.DeleteFunc(slices.Clone(all), func(e analysis.Edit) bool { return !keep(e) })
}

func editText(e analysis.Edit) string {
	return report.PlainLine(fmt.Sprintf("%d,%d from '%s' to '%s'", e.X, e.Y, e.Was, e.Glyph))
}

func (f Full) listLongest(heading, ifNone string, edits []analysis.Edit) {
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

// listRemovable groups the tiles by what stands on them.
func (f Full) listRemovable(edits []analysis.Edit) {
	const tilesPerLine = 16
	if len(edits) == 0 {
		f.section("Nothing was found that can go without changing the length of the shortest solution.")
		return
	}
	f.section("Any one of these can go without changing the length of the shortest solution:")
	tiles := map[string][]string{}
	for _, edit := range edits {
		tiles[edit.Was] = append(tiles[edit.Was], fmt.Sprintf("%d,%d", edit.X, edit.Y))
	}
	for _, glyph := range slices.Sorted(maps.Keys(tiles)) {
		for line := range slices.Chunk(tiles[glyph], tilesPerLine) {
			f.item("'%s' at %s", report.PlainLine(glyph), strings.Join(line, " "))
		}
	}
}
