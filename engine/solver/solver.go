// Package solver searches for an input that clears a room or a game, from any frame: a game's "hint from here" button.
// It plays on the room's own state machine, so it works under any rule set and mutators.
//
// It runs on the caller's goroutine, and counts states instead of reading a clock. So a search that its
// context does not stop gives the same result on every machine. docs/solver.md describes it.
package solver

import (
	"context"
	"errors"
	"fmt"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/internal/search"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// DefaultBudgetBytes leaves the garbage collector room to double the heap, well within 2 GiB.
const DefaultBudgetBytes = 640 << 20

// Status is how a search ended.
type Status string

// The statuses.
const (
	Solved Status = "solved"
	// Unsolvable is proved: no input clears the room.
	Unsolvable Status = "unsolvable"
	GaveUp     Status = "gave-up"
)

// Reason is why a search gave up.
type Reason string

// The reasons.
const (
	OutOfTime   Reason = "timeout"
	Interrupted Reason = "interrupted"
	OutOfMemory Reason = "memory"
	OutOfStates Reason = "states"
	// TooManyCommands is for a rule set whose batches are too many to try them all, once the simple ones have failed.
	TooManyCommands Reason = "commands"
)

// ErrNotOptimal refuses [Options.Optimal] for a room in which it cannot be promised.
var ErrNotOptimal = errors.New("the fewest frames cannot be promised")

// Options are a search's limits and wishes. With the zero Options it goes on until memory or its context runs out.
type Options struct {
	// BudgetStates bounds the moves that are played, unless it is 0.
	BudgetStates int64
	// BudgetBytes bounds the states that are held. If it is 0, it is DefaultBudgetBytes.
	BudgetBytes int64
	// Optimal asks for the fewest frames.
	Optimal bool
	// AnySolution takes the first solution that is found. Otherwise a game of turns is searched on for the fewest moves.
	AnySolution bool
	// OneStage, in a game, asks only for the present try of the present stage: the input ends on the frame that
	// clears it, and what is carried on is not considered. It is what a hint usually wants.
	OneStage bool
	// Without names commands that the input must not hold, whatever their arguments.
	Without []commands.Command
	// WithoutMechanics names rules and events that the input must not set off.
	WithoutMechanics []state.Mechanic
	// Report, if not nil, is called every few thousand states, on the caller's goroutine.
	Report func(Progress)
}

// Progress is how far a search has come.
type Progress struct {
	// States counts the moves that were played.
	States int64
	// Stage and HUD are those of the most promising state.
	Stage room.Stage
	HUD   []state.Gauge
}

// Result is what a search found.
type Result struct {
	Status Status
	// Input goes on from the frame at which the search began, one batch for each frame, and clears the room on
	// its last. If the search gave up, it leads to the most promising state.
	Input commands.Script
	// Moves is the length of a solution in a game of turns, where a move is a whole turn. In real time it is 0.
	Moves int
	// Shortest says that no solution has fewer moves or, with Options.Optimal, fewer frames. That is proved.
	Shortest bool
	// Reason is "" unless the search gave up.
	Reason Reason
	// Why says for people why the room is unsolvable. It is "" if the proof knows no more than that every way fails.
	Why string
	// NeverFired has those of Options.WithoutMechanics that no move of the search set off. An event among them may be misspelt.
	NeverFired []state.Mechanic
	Progress
}

// Solve searches from an engine's present frame until it has an answer, a budget is spent or ctx ends.
// It leaves the engine alone. Its error is [ErrNotOptimal], a [*FaultError], or a fault in the rule set's hints.
//
// It gives only what a player can give, and never restarts or gives up a life. In a game of turns it then looks for
// the fewest moves, as far as some 130,000 positions of each room can settle that.
func Solve(ctx context.Context, eng *engine.Engine, options Options) (result Result, err error) {
	defer search.CatchPanic(&err)
	result, err = newEffort(ctx, eng, options).solve()
	if err != nil {
		return Result{}, err
	}
	return replayed(eng, options, result)
}

// replayed plays a result's input in a room of its own, so that no shortcut of the search can vouch for itself.
func replayed(eng *engine.Engine, options Options, result Result) (Result, error) {
	f := state.NewRunner(eng.View().Clone())
	for batch := range result.Input.Batches() {
		if err := eng.Machine().Update(f, batch); err != nil {
			return Result{}, err
		}
	}
	cleared := f.Phase() == room.Cleared || options.OneStage && state.OutcomeOf(f.View) == state.Won
	if result.Status == Solved && (!cleared || f.Frame() != eng.Frame()+result.Input.Frames()) {
		return Result{}, fmt.Errorf("a solution of %d frames replays to phase %q at frame %d: the rules keep state outside the room",
			result.Input.Frames(), f.Phase(), f.Frame())
	}
	result.Stage = f.Stage()
	result.HUD = eng.Machine().For(f.View).HUD(f.View)
	return result, nil
}
