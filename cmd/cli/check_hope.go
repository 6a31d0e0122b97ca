package cli

import (
	"cmp"
	"fmt"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/room"
)

// hopeless returns a warning for a room, or for each stage of a game, that plainly cannot be cleared.
func (a *app) hopeless(r foundRoom) (warnings []string) {
	if r.eng.View().Layout().Game() == nil {
		if why := a.whyHopeless(r.eng); why != "" {
			warnings = append(warnings, why)
		}
		return warnings
	}
	for stage := room.Stage(1); stage <= r.file.Levels(); stage++ {
		alone, err := engine.Start(r.file, stage, a.withoutHistory()...)
		// What is carried in may be just what a room lacks on its own.
		if err != nil || stage > 1 && alone.Machine().Rules().Carry != nil {
			continue
		}
		if why := a.whyHopeless(alone); why != "" {
			warnings = append(warnings, fmt.Sprintf("in stage %d, %s", stage, why))
		}
	}
	return warnings
}

// whyHopeless returns what the solver's proof can tell from one look at a room, with no search, or "".
func (a *app) whyHopeless(eng *engine.Engine) string {
	if eng.Machine().Rules().Search.Proof == nil {
		return ""
	}
	result, err := solver.Solve(a.ctx, eng, solver.Options{BudgetStates: 1})
	switch {
	case err != nil:
		return err.Error()
	case result.Status == solver.Unsolvable:
		return cmp.Or(result.Why, "no input clears the room")
	}
	return ""
}
