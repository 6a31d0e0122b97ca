package solver

import (
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// task is to clear one stage from one state. It holds what the searches for that share.
type task struct {
	*effort
	// shunned holds the keys of the next stage's starts that do not count as a success.
	shunned map[uint64]bool
	// start is also the base of every packed state.
	start *room.Snapshot
	hints state.Search
	// barred has the commands that no plan may give: the caller's, and those that are no part of a player's way on.
	barred   []commands.Command
	controls controls
	swaps    swaps
}

func newTask(e *effort, start *room.Snapshot, shunned map[uint64]bool) *task {
	e.Jump(start)
	e.watch()
	rules := e.rules()
	t := &task{effort: e, shunned: shunned, start: start, hints: rules.Search, barred: slices.Clone(e.options.Without)}
	// A proof keeps some way to clear the room, and not every way.
	if e.unproved() != "" || len(shunned) > 0 || len(e.options.WithoutMechanics) > 0 {
		t.hints.Proof = nil
	}
	for _, own := range rules.Commands {
		if own.ScriptOnly || own.Restarts {
			t.barred = append(t.barred, own.Name)
		}
	}
	t.swaps = learnSwaps(e.Player, start)
	t.controls = controlsOf(e.Stage(), func(move commands.Batch) bool { return t.bars(t.swaps.undo(move)) })
	return t
}

func (t *task) bars(batch commands.Batch) bool {
	return len(t.barred) > 0 && slices.ContainsFunc(batch, func(c commands.Command) bool {
		return slices.Contains(t.barred, c) || slices.Contains(t.barred, c.Name())
	})
}

// unproved names what the rule set's promises do not cover in the present room, and the field that would cover it.
// It is "" if they hold.
func (e *effort) unproved() string {
	hints, layout := e.rules().Search, e.Room.Layout()
	if layout.Rules() != hints.ProvedFor {
		return fmt.Sprintf("under rule set %q; its author can allow it by naming it in Search.ProvedFor", layout.Rules().Name)
	}
	for _, mutator := range layout.Mutators() {
		if !slices.Contains(hints.ProvedUnder, mutator) {
			return fmt.Sprintf("under mutator %q; the rule set's author can allow it by listing that in Search.ProvedUnder", mutator.Name)
		}
	}
	for _, banned := range e.options.Without {
		if !slices.Contains(hints.ProvedWithout, banned) {
			return fmt.Sprintf("without %q; the rule set's author can allow it by listing that in Search.ProvedWithout", banned)
		}
	}
	return ""
}

// playTurn plays a batch that a plan wants the rules to be given, and waits for as long as the room is busy.
func (t *task) playTurn(wanted commands.Batch) {
	batch := t.swaps.undo(wanted)
	if t.bars(batch) {
		t.Stuck = true
		return
	}
	t.PlayFrame(batch)
	t.Settle()
	if _, fired := t.firedExcluded(); fired {
		t.Stuck = true
	}
}

// finish is for a move that has ended the try. It reports whether that is a success.
// In a game the move then ends at the next stage's start.
func (t *task) finish() bool {
	if !t.Won() || t.Room.Phase() == room.Cleared || t.options.OneStage {
		return t.Won()
	}
	t.PlayFrame(nil)
	t.Stuck = true
	return t.Fault == nil && !t.shunned[t.Room.Key()]
}
