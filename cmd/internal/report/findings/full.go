package findings

import (
	"fmt"
	"io"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/state"
)

// full shows a level with the input for each finding.
type full struct{ page }

// NewFull returns the text for one level.
func NewFull(out io.Writer, paint Paint) Text { return full{page{out, paint}} }

// Add writes a level. One that could not be analysed has been reported as an error already.
func (f full) Add(level Level) {
	if level.Err != nil {
		return
	}
	fmt.Fprintf(f.out, "%s: %s\n", report.PlainLine(level.Name), f.paint(string(level.Status), level.Status))
	if level.Message != "" {
		fmt.Fprintf(f.out, "  %s\n", report.PlainLine(level.Message))
	}
	f.writeTiles(level.Tiles)
	if len(level.Lead) > 0 {
		f.section("It starts with what this input carries in from the earlier levels:")
		f.item("%s", level.Lead)
	}
	if level.Played != nil {
		f.writePlay(level)
	}
	f.writeSolution(level.Report)
	f.writePositions(level.Report)
	f.writeMechanics(level)
	if level.Edits != nil {
		f.writeEdits(level)
	}
}

func (full) End() {}

func (f full) writeTiles(rows []string) {
	if len(rows) > 0 {
		fmt.Fprintln(f.out)
	}
	for _, row := range rows {
		f.item("%s", report.PlainLine(row))
	}
}

func (f full) writePlay(level Level) {
	switch {
	case level.LostAt > 0:
		f.section("The player lost the level with move %d of their last try.", level.LostAt)
		f.item("It could still be cleared at frame %d, which inspect --frame %[1]d shows.", level.LostAfterFrame)
	case state.OutcomeOf(level.Played.View()) == state.Won:
		f.section("The player cleared the level.")
	case level.Status == solver.Unsolvable:
		f.section("The player never had a chance.")
	case level.Complete && level.Played.Machine().For(level.Played.View()).Rules().TurnBased:
		f.section("The player can still clear the level.")
	default:
		f.section("No move of the player's last try is known to have lost the level.")
	}
}

func (f full) writeSolution(r analysis.Report) {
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

func (f full) writePositions(r analysis.Report) {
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

func (f full) writeMechanics(level Level) {
	groups := groupByRole(level.Mechanics, level.roleOf)
	f.listMechanics("Needed by every solution:", groups[needed])
	if level.Status == solver.Solved {
		f.writeOptional(groups[optional])
	} else {
		f.listMechanics("Set off by some move:", groups[optional])
	}
	f.listMechanics("Not settled:", groups[maybeNeeded])
	f.listMechanics("Not needed, and not known to fire:", groups[unseen])
	f.listMechanics("Unused, since no move sets them off:", groups[unused])
}

// writeOptional gives each solution once, since one often skips many mechanics.
func (f full) writeOptional(left []analysis.Finding) {
	for len(left) > 0 {
		first := left[0]
		isAlike := func(other analysis.Finding) bool { return other.Input.String() == first.Input.String() }
		f.listMechanics("Optional:", where(left, isAlike))
		f.item("Skipped by this solution, in %s: %s", counted(first.Moves, "move"), first.Input)
		left = where(left, func(other analysis.Finding) bool { return !isAlike(other) })
	}
}
