// Package solver searches for an input that clears a room, by playing batches on the room's own state machine.
// It counts states and never reads a clock, so a search that finishes always gives the same result.
// docs/solver.md describes it.
package solver

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// DefaultBudgetBytes leaves the garbage collector room to double the heap, well within 2 GiB.
const DefaultBudgetBytes = 640 << 20

// Status is how a search ended.
type Status string

// The statuses.
const (
	Solved     Status = "solved"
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
	// TooManyCommands is for a rule set whose batches are too many to try them all, once the simple ones have failed.
	TooManyCommands Reason = "commands"
)

// ErrNotOptimal refuses [Options.Optimal] for a room in which it cannot be promised.
var ErrNotOptimal = errors.New("the fewest frames cannot be promised")

// Options are a search's limits and wishes.
type Options struct {
	// Optimal asks for the fewest frames.
	Optimal bool
	// BudgetBytes bounds the states that are held. If it is 0, it is DefaultBudgetBytes.
	BudgetBytes int64
	// Report, if not nil, is told every few thousand states how many there have been, and the best one's HUD.
	Report func(states int64, best []state.Gauge)
}

// Result is what a search found.
type Result struct {
	Status Status
	// Reason is "" unless the search gave up.
	Reason Reason
	// Input clears the room on its last frame. If the search gave up, it leads to the most promising state.
	Input commands.Script
	// HUD is the counters after Input.
	HUD []state.Gauge
	// States counts the moves that were played.
	States int64
}

// Solve searches from a state, which it leaves alone, until it has an answer, the budget is spent or ctx ends.
// Its error is [ErrNotOptimal], or a fault in the rule set.
func Solve(ctx context.Context, machine *state.Machine, start room.View, options Options) (result Result, err error) {
	defer func() {
		if value := recover(); value != nil {
			err = &state.PanicError{Err: fmt.Errorf("while searching: %v", value), Stack: debug.Stack()}
		}
	}()
	if options.Optimal {
		if err := checkOptimal(machine.Rules().Search, start.Layout()); err != nil {
			return Result{}, err
		}
	}
	p := newPortfolio(newPlayer(ctx, machine, start), options)
	result = p.run()
	if p.player.err != nil {
		return Result{}, p.player.err
	}
	return replayed(machine, start, result)
}

// unproved names the rule set or mutator that the search's promises do not cover, or is "".
func unproved(search state.Search, layout *room.Layout) string {
	if layout.Rules() != search.ProvedFor {
		return fmt.Sprintf("rule set %q", layout.Rules().Name)
	}
	for _, mutator := range layout.Mutators() {
		if !slices.Contains(search.ProvedUnder, mutator) {
			return fmt.Sprintf("mutator %q", mutator.Name)
		}
	}
	return ""
}

func checkOptimal(search state.Search, layout *room.Layout) error {
	if !search.Shortest {
		return fmt.Errorf("%w under rule set %q", ErrNotOptimal, layout.Rules().Name)
	}
	if what := unproved(search, layout); what != "" {
		return fmt.Errorf("%w under %s", ErrNotOptimal, what)
	}
	return nil
}

// replayed plays a result's input in a room of its own, so that no shortcut of the search can vouch for itself.
func replayed(machine *state.Machine, start room.View, result Result) (Result, error) {
	f := state.NewFrame(start.Clone())
	for batch := range result.Input.Batches() {
		if err := machine.Update(f, batch); err != nil {
			return Result{}, err
		}
	}
	if result.Status == Solved && (f.Phase() != room.Cleared || f.Frame() != start.Frame()+result.Input.Frames()) {
		return Result{}, fmt.Errorf("a solution of %d frames replays to phase %q at frame %d: the rules keep state outside the room",
			result.Input.Frames(), f.Phase(), f.Frame())
	}
	result.HUD = machine.HUD(f.View)
	return result, nil
}
