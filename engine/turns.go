package engine

import (
	"fmt"
	"iter"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/state"
)

// Busy reports whether a turn is under way, as while a crate slides. A frontend then plays waits, and holds the next key back.
func (e *Engine) Busy() bool { return e.machine.Busy(e.View()) }

// Turns yields the frames that a person's script comes to: a batch with commands is held back, and waits are put in,
// until the room is at rest, and so at the script's end. Play each batch, with this engine's Update or a recorder's,
// before taking the next. It stops reading batches when play is over.
//
// Its one error matches [commands.ErrLimit], for a room that is still busy after 100,000 waits.
func (e *Engine) Turns(batches iter.Seq[commands.Batch]) iter.Seq2[commands.Batch, error] {
	return func(yield func(commands.Batch, error) bool) {
		for batch := range batches {
			if len(batch) > 0 && !e.settle(yield) {
				return
			}
			if e.Phase().Over() || !yield(batch, nil) || e.Phase().Over() {
				return
			}
		}
		e.settle(yield)
	}
}

// settle reports whether the room has come to rest.
func (e *Engine) settle(yield func(commands.Batch, error) bool) bool {
	for waits := 0; e.Busy(); waits++ {
		if waits == state.MaxWaits {
			yield(nil, fmt.Errorf("the room is still busy at frame %d, past the %w of %d waits", e.Frame(), commands.ErrLimit, state.MaxWaits))
			return false
		}
		if !yield(nil, nil) {
			return false
		}
	}
	return true
}

// Play plays a script as [Engine.Turns] reads it, so that "right down" is two whole turns.
// After an error the engine is at the last frame that played.
func (e *Engine) Play(script commands.Script) error {
	for batch, err := range e.Turns(script.Batches()) {
		if err != nil {
			return err
		}
		if _, err := e.Update(batch); err != nil {
			return err
		}
	}
	return nil
}
