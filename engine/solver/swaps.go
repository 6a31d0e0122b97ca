package solver

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine/internal/search"
	"github.com/puzzleroom/puzzleroom/room"
)

// swaps undoes mutators that only swap commands, so that hints need not know of them.
type swaps struct {
	// pressing[i] is what the mutators turn into wanted[i]. Both are nil if they swap none.
	wanted, pressing []commands.Command
	batch            commands.Batch
}

// learnSwaps presses each standard command once, to see what the mutators make of it.
func learnSwaps(p *search.Player, start *room.Snapshot) swaps {
	if len(p.Room.Layout().Mutators()) == 0 {
		return swaps{}
	}
	all := []commands.Command{commands.Up, commands.Right, commands.Down, commands.Left, commands.Shoot, commands.Power, commands.GiveUp}
	pressing := make([]commands.Command, len(all))
	for _, c := range all {
		err := p.Machine.Update(p.Room, commands.Batch{c})
		played := p.Room.Batch()
		p.Room.Restore(start)
		if err != nil || len(played) != 1 || !slices.Contains(all, played[0]) {
			return swaps{}
		}
		pressing[slices.Index(all, played[0])] = c
	}
	if slices.Contains(pressing, "") || slices.Equal(pressing, all) {
		return swaps{}
	}
	return swaps{wanted: all, pressing: pressing}
}

// undo returns what to press for the rules to be given a batch. It is valid until the next call.
func (s *swaps) undo(batch commands.Batch) commands.Batch {
	if s.wanted == nil {
		return batch
	}
	s.batch = append(s.batch[:0], batch...)
	for i, c := range batch {
		if at := slices.Index(s.wanted, c.Name()); at >= 0 {
			s.batch[i] = s.pressing[at].For(c.Seat())
		}
	}
	return s.batch
}
