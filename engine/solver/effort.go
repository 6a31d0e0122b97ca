package solver

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/internal/search"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// effort is one call of Solve: the player that all its searches share, and their budget.
type effort struct {
	*search.Player
	options Options

	// states counts the moves that have been tried, and pauseStates is the count at which the present task is cut off.
	states, pauseStates int64
	// neverFired has the mechanics that are ruled out, and that no move has set off so far.
	neverFired []state.Mechanic
	// faultInput leads from the start of the present task to the player's Fault.
	faultInput commands.Script
}

func newEffort(ctx context.Context, eng *engine.Engine, options Options) *effort {
	options.BudgetBytes = cmp.Or(options.BudgetBytes, DefaultBudgetBytes)
	options.BudgetStates = cmp.Or(options.BudgetStates, math.MaxInt64)
	return &effort{
		Player: search.NewPlayer(ctx, eng.Machine(), eng.View()), options: options,
		pauseStates: math.MaxInt64, neverFired: slices.Clone(options.WithoutMechanics),
	}
}

// rules returns the present stage's.
func (e *effort) rules() state.Rules { return e.Stage().Rules() }

// spent reports whether all searching is over.
func (e *effort) spent() bool { return e.Halted() || e.states >= e.options.BudgetStates }

// stopped reports whether the present task is over.
func (e *effort) stopped() bool { return e.spent() || e.states >= e.pauseStates }

func (e *effort) stopReason() Reason {
	switch {
	case e.Ended == nil:
		return OutOfStates
	case errors.Is(e.Ended, context.DeadlineExceeded):
		return OutOfTime
	}
	return Interrupted
}

func (e *effort) report(stage room.Stage, hud []state.Gauge) {
	if e.options.Report != nil {
		e.options.Report(Progress{States: e.states, Stage: stage, HUD: hud})
	}
	e.Poll()
}

// playOut plays an input from some state.
func (e *effort) playOut(from *room.Snapshot, input commands.Script) {
	e.Jump(from)
	for batch := range input.Batches() {
		e.PlayFrame(batch)
	}
}
