package findings

import (
	"fmt"
	"io"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/state"
)

// Full shows a level with the input for each finding.
type Full struct {
	out   io.Writer
	paint Paint
}

// NewFull returns a text that writes nothing until it has a level.
func NewFull(out io.Writer, paint Paint) Full { return Full{out, paint} }

// Add writes a level. One that could not be analysed has been reported as an error already.
func (f Full) Add(level Level) {
	if level.Err != nil {
		return
	}
	fmt.Fprintf(f.out, "%s: %s\n", report.PlainLine(level.Name), f.paint(string(level.Status), level.Status))
	if level.Message != "" {
		fmt.Fprintf(f.out, "  %s\n", report.PlainLine(level.Message))
	}
	if level.Played != nil {
		f.writePlay(level)
	}
	f.writeSolution(level.Report)
	f.writePositions(level.Report)
	f.writeMechanics(level.Mechanics)
	if level.Edits != nil {
		f.writeEdits(level)
	}
}

// End has nothing to add.
func (Full) End() {}

// section starts a paragraph.
func (f Full) section(format string, args ...any) { fmt.Fprintf(f.out, "\n"+format+"\n", args...) }

func (f Full) item(format string, args ...any) { fmt.Fprintf(f.out, "  "+format+"\n", args...) }

func (f Full) writePlay(level Level) {
	switch {
	case level.LostAt > 0:
		f.section("The player lost the level with move %d of their last try.", level.LostAt)
		f.item("It could still be cleared at frame %d, which inspect --frame %[1]d shows.", level.LostAfterFrame)
	case state.OutcomeOf(level.Played.View()) == state.Won:
		f.section("The player cleared the level.")
	case level.Status == solver.Unsolvable:
		f.section("The player never had a chance.")
	default:
		f.section("No move of the player's last try is known to have lost the level.")
	}
}

func (f Full) writeSolution(r analysis.Report) {
	const mostCounted = 1 << 53
	moves := counted(r.Moves, "move")
	switch {
	case r.Status != solver.Solved:
		return
	case !r.Shortest:
		f.section("A solution, in %s. There may be a shorter one.", moves)
	case r.ShortestSolutions == 1:
		f.section("The shortest solution, in %s:", moves)
	case r.ShortestSolutions >= mostCounted:
		f.section("One of countless shortest solutions, in %s:", moves)
	case r.ShortestSolutions == 0:
		f.section("A shortest solution, in %s:", moves)
	default:
		f.section("One of %s shortest solutions, in %s:", grouped(r.ShortestSolutions), moves)
	}
	f.item("%s", r.Input)
}

func (f Full) writePositions(r analysis.Report) {
	positions := counted(r.Positions, "position")
	switch {
	case !r.Complete:
		f.section("Seen: %s, which may not be all; %s.", positions, Remedy(r.Reason))
	case r.DeadEnds == 0:
		f.section("%s, and no dead end.", positions)
	default:
		f.section("%s, with %s (%s).", positions, counted(r.DeadEnds, "dead end"), deadShare(r))
	}
	if r.Trap != nil {
		f.item("The quickest way into one takes %s: %s", counted(r.TrapMoves, "move"), r.Trap)
	}
}

func (f Full) writeMechanics(all []analysis.Finding) {
	for _, group := range []struct {
		need    analysis.Need
		heading string
	}{
		{analysis.Needed, "Needed by every solution:"},
		{analysis.Optional, "Optional, since the level can be cleared without:"},
		{analysis.Unused, "Unused, since no move sets them off:"},
		{analysis.Unknown, "Not settled:"},
	} {
		for i, finding := range withNeed(all, group.need) {
			if i == 0 {
				f.section("%s", group.heading)
			}
			f.item("%s", describe(finding))
			if finding.Need == analysis.Optional {
				f.item("  without it, in %s: %s", counted(finding.Moves, "move"), finding.Input)
			}
		}
	}
}
