package solver

import (
	"cmp"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine/internal/search"
	"github.com/puzzleroom/puzzleroom/state"
)

// mostBatches is how many may be tried in each state.
const mostBatches = state.MaxMoves

// controls is all that the solver may press in a room.
type controls struct {
	// moves are those that the rule set declares, less any that are barred. partial says that they were too many to list.
	moves   []commands.Batch
	partial bool
	// realTime says that one player can give several commands in a frame. together is also true of several players in a game of turns.
	realTime, together bool
}

func controlsOf(machine *state.Machine, barred func(commands.Batch) bool) controls {
	moves, all := machine.Moves()
	return controls{
		moves: slices.DeleteFunc(moves, barred), partial: !all,
		realTime: !machine.Rules().TurnBased, together: search.Together(machine),
	}
}

// aimed returns each of the rule set's own commands alone and, where it can be, with each direction.
func (c controls) aimed() (batches []commands.Batch) {
	for _, own := range slices.Concat(c.moves...) {
		if own.Name().Standard() {
			continue
		}
		batches = append(batches, commands.Batch{own})
		if own != own.Name() || !c.realTime {
			continue
		}
		for _, d := range [...]commands.Command{commands.Up, commands.Right, commands.Down, commands.Left} {
			batches = append(batches, commands.Batch{d, own})
		}
	}
	return batches
}

// every returns all that the players can send in one frame, and whether that list is complete.
// It is nil if even an incomplete one would be too long.
func (c controls) every() (batches []commands.Batch, complete bool) {
	forms := slices.Concat(c.moves...)
	switch {
	case c.partial, c.realTime && int64(len(forms))*int64(len(forms)) > mostBatches:
		return nil, false
	case c.realTime:
		batches, complete = c.setsAndPairs(forms)
	case c.together:
		slices.SortStableFunc(forms, func(a, b commands.Command) int { return cmp.Compare(a.Seat(), b.Seat()) })
		batches, complete = setsOf(forms, sameSeat)
	default:
		return c.moves, true
	}
	// Of the batches that do the same, a solution then shows the plainest.
	slices.SortStableFunc(batches, func(a, b commands.Batch) int { return len(a) - len(b) })
	return batches, complete
}

// setsAndPairs returns each set of the commands and, for rules that go by order or count, each pair both ways round and
// each command twice. If the sets are too many it returns false, with the single commands and the pairs.
func (c controls) setsAndPairs(forms []commands.Command) (batches []commands.Batch, complete bool) {
	batches, complete = setsOf(forms, sameControl)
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
	return batches, complete
}

func sameSeat(a, b commands.Command) bool { return a.Seat() == b.Seat() }

// sameControl reports whether two commands differ only in their arguments. Each seat has controls of its own.
func sameControl(a, b commands.Command) bool { return a.Name() == b.Name() && a.Seat() == b.Seat() }

// setsOf returns each batch that has at most one of each run of rival commands, or false if those are too many.
func setsOf(forms []commands.Command, rivals func(a, b commands.Command) bool) ([]commands.Batch, bool) {
	batches := []commands.Batch{{}}
	var without []commands.Batch // The batches that have no command of the run in hand.
	for i, form := range forms {
		if i == 0 || !rivals(forms[i-1], form) {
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
