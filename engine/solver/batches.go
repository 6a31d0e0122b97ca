package solver

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/state"
)

// mostBatches is how many may be tried in each state.
const mostBatches = state.MaxMoves

// controls is all that the solver may press in a room.
type controls struct {
	// moves are those that the rule set declares, less any that are barred. partial says that they were too many to list.
	moves   []commands.Batch
	partial bool
	// together says that a player can give several commands in one frame, as in real time.
	together bool
}

func controlsOf(machine *state.Machine, barred func(commands.Batch) bool) controls {
	moves, all := machine.Moves()
	return controls{moves: slices.DeleteFunc(moves, barred), partial: !all, together: !machine.Rules().TurnBased}
}

// aimed returns each of the rule set's own commands alone and, where it can be, with each direction.
func (c controls) aimed() (batches []commands.Batch) {
	for _, own := range slices.Concat(c.moves...) {
		if own.Name().Standard() {
			continue
		}
		batches = append(batches, commands.Batch{own})
		if own != own.Name() || !c.together {
			continue
		}
		for _, d := range [...]commands.Command{commands.Up, commands.Right, commands.Down, commands.Left} {
			batches = append(batches, commands.Batch{d, own})
		}
	}
	return batches
}

// every returns all that a player can send in one frame. In a game of turns that is the moves. In real time it is each
// set of the commands and, for rules that go by order or count, each pair both ways round and each command twice.
// If the sets are too many it returns false, with the pairs alone, or with nil if those are too many as well.
func (c controls) every() (batches []commands.Batch, complete bool) {
	forms := slices.Concat(c.moves...)
	switch {
	case c.partial, c.together && int64(len(forms))*int64(len(forms)) > mostBatches:
		return nil, false
	case !c.together:
		return c.moves, true
	}
	batches, complete = setsOf(forms)
	if !complete {
		batches = slices.Clone(c.moves)
	}
	for i, first := range forms {
		for j, second := range forms {
			// The sets have each pair of different commands in rising order.
			if !complete || j <= i || sameControl(first, second) {
				batches = append(batches, commands.Batch{first, second})
			}
		}
	}
	// Of the batches that do the same, a solution then shows the plainest.
	slices.SortStableFunc(batches, func(a, b commands.Batch) int { return len(a) - len(b) })
	return batches, complete
}

// sameControl reports whether two commands differ only in their arguments. Each seat has controls of its own.
func sameControl(a, b commands.Command) bool { return a.Name() == b.Name() && a.Seat() == b.Seat() }

// setsOf returns each batch that has at most one form of each control, or false if those are too many.
// The forms of one control must stand side by side.
func setsOf(forms []commands.Command) ([]commands.Batch, bool) {
	batches := []commands.Batch{{}}
	var without []commands.Batch // The batches that lack the control in hand.
	for i, form := range forms {
		if i == 0 || !sameControl(forms[i-1], form) {
			without = batches
		}
		if len(batches)+len(without) > mostBatches {
			return nil, false
		}
		for _, smaller := range without {
			batches = append(batches, append(slices.Clip(smaller), form))
		}
	}
	return batches, true
}

// withBatches returns a plan that also has each batch as a move.
func withBatches(plan state.Plan, batches []commands.Batch) state.Plan {
	planned := plan.Moves
	plan.Moves = func(t state.Trial) {
		if planned != nil {
			planned(t)
		}
		for _, batch := range batches {
			t.Back()
			t.Play(batch)
			t.Keep()
		}
	}
	return plan
}
