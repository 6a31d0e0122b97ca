package engine

import (
	"errors"
	"fmt"
	"iter"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// asideAt returns a second room, at a key frame, in which the timeline can be played again without moving the engine.
func (e *Engine) asideAt(key *keyFrame) *state.Runner {
	if e.aside == nil {
		e.aside = state.NewRunner(e.frame.Clone())
	}
	e.aside.Restore(&key.room)
	return e.aside
}

// batches yields the input of each frame after one frame, up to another.
func (e *Engine) batches(after, upTo room.Frame) iter.Seq[commands.Batch] {
	return func(yield func(commands.Batch) bool) {
		for batch, frames := range e.history.inputs.between(after, upTo) {
			for range frames {
				if !yield(batch) {
					return
				}
			}
		}
	}
}

// keyBefore returns the key frame to play on from, so that a frame is played and not only restored. The first frame never is.
func (e *Engine) keyBefore(frame room.Frame) *keyFrame {
	first, _ := e.Span()
	return e.history.keys.latestUpTo(max(frame, first+1) - 1)
}

// checkPast refuses frames that cannot be played again.
func (e *Engine) checkPast(from, to room.Frame) error {
	if e.history == nil {
		return errors.New("cannot look at past frames: the engine keeps no history")
	}
	if first, last := e.Span(); from < first || from > to || to > last {
		return fmt.Errorf("frames %d to %d are outside the timeline, which runs from %d to %d", from, to, first, last)
	}
	return nil
}
