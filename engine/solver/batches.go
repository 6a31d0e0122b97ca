package solver

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/state"
)

// mostCombined is the most commands of which every set is tried: 65,536 batches in each state.
const mostCombined = 16

// singleBatches returns the empty batch, and each command alone.
func singleBatches(all []commands.Command) []commands.Batch {
	batches := []commands.Batch{{}}
	for _, c := range all {
		batches = append(batches, commands.Batch{c})
	}
	return batches
}

// everyBatch returns every set of the commands, and for rules that go by order or count, every pair both ways round
// and every command twice. giveup comes alone. It returns nil if the commands are too many.
func everyBatch(all []commands.Command) []commands.Batch {
	all = slices.DeleteFunc(slices.Clone(all), func(c commands.Command) bool { return c == commands.GiveUp })
	if len(all) > mostCombined {
		return nil
	}
	batches := []commands.Batch{{}}
	for _, c := range all {
		for _, smaller := range batches {
			batches = append(batches, append(slices.Clip(smaller), c))
		}
	}
	for i, first := range all {
		for _, second := range all[:i+1] {
			batches = append(batches, commands.Batch{first, second})
		}
	}
	// Of the batches that do the same, a solution then shows the plainest.
	slices.SortStableFunc(batches, func(a, b commands.Batch) int { return len(a) - len(b) })
	return append(batches, commands.Batch{commands.GiveUp})
}

// aimedBatches returns each command alone, and with each direction.
func aimedBatches(own []commands.Command) []commands.Batch {
	var batches []commands.Batch
	for _, c := range own {
		batches = append(batches, commands.Batch{c})
		for _, d := range [...]commands.Command{commands.Up, commands.Right, commands.Down, commands.Left} {
			batches = append(batches, commands.Batch{d, c})
		}
	}
	return batches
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
