package findings

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/state"
)

// table has a row for each level. Its widths are fixed, since each row is written before the next is known.
type table struct {
	page
	// label returns a level's first column.
	label    func(Level) string
	cutShort bool
	random   bool
}

const figuresFormat = "  %6s  %10s  %9s  %4s  %s\n"

func newTable(p page, heading string, label func(Level) string) *table {
	fmt.Fprintf(p.out, "%s  %-10s"+figuresFormat, heading, "status", "moves", "positions", "dead ends", "trap", "needs")
	return &table{page: p, label: label}
}

// NewRoomTable begins a table of rooms that each have a file, whose paths take up to so many columns.
func NewRoomTable(out io.Writer, paint Paint, pathColumns int) Text {
	const heading = "room"
	padded := func(text string) string { return fmt.Sprintf("%-*s", max(pathColumns, len(heading)), text) }
	return newTable(page{out, paint}, padded(heading), func(l Level) string { return padded(report.PlainLine(l.Name)) })
}

func (t *table) Add(level Level) {
	if level.Err != nil {
		fmt.Fprintf(t.out, "%s  %s\n", t.label(level), t.paint(string(level.Status), level.Status))
		return
	}
	moves, positions, deadEnds, trap := "-", grouped(level.Positions)+"+", "?", "?"
	switch {
	case level.Shortest:
		moves = fmt.Sprint(level.Moves)
	case level.Status == solver.Solved:
		moves = fmt.Sprint("<=", level.Moves)
	}
	if level.Complete {
		positions, deadEnds, trap = grouped(level.Positions), deadShare(level.Report), "-"
	}
	if level.Trap != nil {
		trap = fmt.Sprint(level.TrapMoves)
	}
	t.cutShort = t.cutShort || !level.Complete
	status := t.paint(fmt.Sprintf("%-10s", level.Status), level.Status)
	fmt.Fprintf(t.out, "%s  %s"+figuresFormat, t.label(level), status, moves, positions, deadEnds, trap, needsText(level))
	t.random = t.random || level.Random
	if level.Endless != nil {
		fmt.Fprintf(t.out, "       The last turn of this input never ends: %s\n", level.Endless)
	}
}

// needsText lists the needed mechanics briefly, as in "rules 57 60, pushed", and counts those that may be needed too.
func needsText(level Level) string {
	if level.Status != solver.Solved {
		return "-"
	}
	var lines, parts []string
	groups := groupByRole(level.Mechanics, level.roleOf)
	for _, f := range groups[needed] {
		if f.Mechanic.Line > 0 {
			lines = append(lines, fmt.Sprint(f.Mechanic.Line))
		} else {
			parts = append(parts, string(f.Mechanic.Event))
		}
	}
	parts = slices.Compact(parts)
	switch {
	case len(lines) == 1:
		parts = slices.Insert(parts, 0, "rule "+lines[0])
	case len(lines) > 1:
		parts = slices.Insert(parts, 0, "rules "+strings.Join(lines, " "))
	}
	if open := len(groups[maybeNeeded]); open > 0 {
		parts = append(parts, fmt.Sprint(open, " not settled"))
	}
	return report.PlainLine(cmp.Or(strings.Join(parts, ", "), "-"))
}

func (t *table) End() {
	if t.cutShort {
		t.section("A + marks a level whose positions were not all seen.")
	}
	if t.random {
		t.section("The rules draw random numbers, so these findings hold only for the seed that the levels have.")
	}
}

// gameTable ends with the mechanics that no level uses or needs.
type gameTable struct {
	*table
	summary    summary
	levelsLeft int
}

// NewGameTable begins the table of a game with so many levels.
func NewGameTable(out io.Writer, paint Paint, path string, levels int) Text {
	fmt.Fprintln(out, report.PlainLine(path))
	label := func(l Level) string {
		if l.Number == 0 {
			return " game" // A fault of the game as a whole.
		}
		return fmt.Sprintf("%5d", l.Number)
	}
	return &gameTable{newTable(page{out, paint}, "level", label), summary{mechanics: map[state.Mechanic]*evidence{}}, levels}
}

func (t *gameTable) Add(level Level) {
	t.table.Add(level)
	t.summary.add(level)
	t.levelsLeft--
}

// End claims nothing of the whole game if some level has no row.
func (t *gameTable) End() {
	t.table.End()
	if t.levelsLeft > 0 {
		return
	}
	groups := t.summary.byRole()
	t.listMechanics("No level uses:", groups[unused])
	t.listMechanics("No level needs these, and none is known to use them:", groups[unseen])
	t.listMechanics("No level needs these, though some level uses them:", groups[optional])
	t.listMechanics("No level is known to need these, but that is not settled:", groups[maybeNeeded])
	if len(groups) == 1 && len(groups[needed]) > 0 {
		t.section("Every mechanic is needed by some level.")
	}
}
