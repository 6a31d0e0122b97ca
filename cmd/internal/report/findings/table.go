package findings

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/engine/solver"
)

// Table has a row for each level of a game, and ends with the mechanics that no level uses or needs.
type Table struct {
	out   io.Writer
	paint Paint
	// levels is how many the game has, and added those that have a row so far.
	levels   int
	added    []analysis.Report
	cutShort bool
}

// rowFormat has fixed widths, since each row is written before the next is known.
const rowFormat = "%5s  %s  %6s  %10s  %9s  %4s  %s"

// NewTable writes the heading for a game of so many levels.
func NewTable(out io.Writer, paint Paint, path string, levels int) *Table {
	fmt.Fprintln(out, report.PlainLine(path))
	fmt.Fprintf(out, rowFormat+"\n", "level", "status    ", "moves", "positions", "dead ends", "trap", "needs")
	return &Table{out: out, paint: paint, levels: levels}
}

// Add writes a level's row.
func (t *Table) Add(level Level) {
	t.added = append(t.added, level.Report)
	number, status := fmt.Sprint(level.Number), t.paint(fmt.Sprintf("%-10s", level.Status), level.Status)
	if level.Err != nil {
		fmt.Fprintf(t.out, "%5s  %s\n", number, strings.TrimRight(status, " "))
		return
	}
	moves, positions, deadEnds, trap := "-", grouped(level.Positions)+"+", "?", "?"
	if level.Status == solver.Solved {
		moves = fmt.Sprint(level.Moves)
		if !level.Shortest {
			moves = "<=" + moves
		}
	}
	if level.Complete {
		positions, deadEnds, trap = grouped(level.Positions), deadShare(level.Report), "-"
	}
	if level.Trap != nil {
		trap = fmt.Sprint(level.TrapMoves)
	}
	t.cutShort = t.cutShort || !level.Complete
	fmt.Fprintf(t.out, rowFormat+"\n", number, status, moves, positions, deadEnds, trap, needsText(level.Report))
	if level.Endless != nil {
		fmt.Fprintf(t.out, "       The last turn of this input never ends: %s\n", level.Endless)
	}
}

// needsText lists the needed mechanics briefly, as in "rules 57 60, pushed", and counts those that are not settled.
func needsText(r analysis.Report) string {
	if r.Status != solver.Solved {
		return "-"
	}
	var lines, parts []string
	needed := withNeed(r.Mechanics, analysis.Needed)
	for _, f := range needed {
		if f.Mechanic.Line > 0 {
			lines = append(lines, fmt.Sprint(f.Mechanic.Line))
		} else if f.Mechanic.Kind == "" {
			parts = append(parts, string(f.Mechanic.Event))
		}
	}
	switch {
	case len(lines) == 1:
		parts = slices.Insert(parts, 0, "rule "+lines[0])
	case len(lines) > 1:
		parts = slices.Insert(parts, 0, "rules "+strings.Join(lines, " "))
	}
	if unknown := len(withNeed(r.Mechanics, analysis.Unknown)); unknown > 0 {
		parts = append(parts, fmt.Sprint(unknown, " unknown"))
	}
	return report.PlainLine(cmp.Or(strings.Join(parts, ", "), "-"))
}

// End writes what holds for the whole game. It claims nothing if some level has no row.
func (t *Table) End() {
	if t.cutShort {
		fmt.Fprintln(t.out, "\nA + marks a level whose positions were not all seen. --level N says why.")
	}
	if len(t.added) < t.levels {
		return
	}
	summary := summarize(t.added)
	t.list("No level uses:", summary.unused)
	t.list("Some level uses these, but no level needs them:", summary.unneeded)
	t.list("No level is known to need these, but that is not settled:", summary.unsettled)
	if summary.mechanics > 0 && len(summary.unused)+len(summary.unneeded)+len(summary.unsettled) == 0 {
		fmt.Fprintln(t.out, "\nEvery mechanic is needed by some level.")
	}
}

func (t *Table) list(heading string, mechanics []analysis.Finding) {
	if len(mechanics) > 0 {
		fmt.Fprintf(t.out, "\n%s\n", heading)
	}
	for _, f := range mechanics {
		fmt.Fprintf(t.out, "  %s\n", describe(f))
	}
}
