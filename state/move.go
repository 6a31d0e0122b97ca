package state

import (
	"errors"
	"fmt"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// MaxWaits is how many waits a busy room is given to come to rest.
const MaxWaits = 100_000

// ErrEndless is the error of a turn that goes round in a loop, or is past [MaxWaits] or [MaxWork].
// It matches [commands.ErrLimit] too.
var ErrEndless = fmt.Errorf("the turn does not end within the %w", commands.ErrLimit)

// ErrStopped is the error of a move that its caller has stopped part of the way.
var ErrStopped = errors.New("the move was stopped")

// Outcome is how one try of one room stands.
type Outcome uint8

// The outcomes.
const (
	InPlay Outcome = iota
	Won
	Lost
)

// OutcomeOf returns how the present try stands. In a game it is of the present stage alone.
func OutcomeOf(v room.View) Outcome {
	switch v.Phase() {
	case room.Active:
		return InPlay
	case room.Cleared:
		return Won
	case room.Dying, room.Failed:
		return Lost
	case room.Between:
		return outcomeBetween(v)
	}
	return InPlay
}

func outcomeBetween(v room.View) Outcome {
	switch {
	case v.Stage() == 0: // Outside a game it is a phase of the rule set's own.
		return InPlay
	case v.Cause() == "":
		return Won
	}
	return Lost
}

// PlayMove plays a batch, and then more frames until the room is at rest or the try has ended. In real time a lone
// player also finishes the step that is under way, with the direction held. It allocates nothing.
//
// If played is not nil, it is called with the batch of each frame that has been played, and stops the move with
// [ErrStopped] by returning false. The other errors are [ErrEndless] and those of Update.
func (m *Machine) PlayMove(r *Runner, move commands.Batch, played func(commands.Batch) bool) error {
	m = m.For(r.View)
	if err := m.playFrame(r, move, played); err != nil {
		return err
	}
	if !m.rules.TurnBased && m.ownVocabulary().Seats == 1 {
		if err := m.finishStep(r, move, played); err != nil {
			return err
		}
	}
	return m.Settle(r, played)
}

func (m *Machine) playFrame(r *Runner, batch commands.Batch, played func(commands.Batch) bool) error {
	if err := m.Update(r, batch); err != nil {
		return err
	}
	if played != nil && !played(batch) {
		return ErrStopped
	}
	return nil
}

// finishStep holds a lone direction, so that a walk reads as one run in a script.
func (m *Machine) finishStep(r *Runner, move commands.Batch, played func(commands.Batch) bool) error {
	if loneDirection(move) == room.NoDirection {
		move = nil
	}
	_, pace, progress := r.Player().Step()
	for range int(pace) - int(progress) {
		if r.Player().AtRest() || OutcomeOf(r.View) != InPlay || m.Busy(r.View) {
			break
		}
		if err := m.playFrame(r, move, played); err != nil {
			return err
		}
	}
	return nil
}

// Settle plays waits for as long as the room is busy and the try has not ended. The rest is as in [Machine.PlayMove].
func (m *Machine) Settle(r *Runner, played func(commands.Batch) bool) error {
	// Most turns are over before any key is taken. After that, a loop comes back to the state
	// that was marked last, once the marks are further apart than the loop is long.
	const firstMark = 8
	var mark uint64
	var work int64
	nextMark := firstMark
	for waits := 0; m.Busy(r.View) && OutcomeOf(r.View) == InPlay; waits++ {
		if waits == MaxWaits || waits > firstMark && r.Key() == mark {
			return ErrEndless
		}
		if waits == nextMark {
			mark = r.Key()
			nextMark *= 2
		}
		if err := m.playFrame(r, nil, played); err != nil {
			return err
		}
		work += r.Work()
		if work > MaxWork {
			return ErrEndless
		}
	}
	return nil
}
