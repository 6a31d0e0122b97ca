package engine

import (
	"errors"
	"fmt"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Events returns the events of some frames of the timeline, both ends included, by playing them again on the side.
// Use it to animate backwards, or for the sounds that an [Engine.Amend] brought about. It changes nothing.
func (e *Engine) Events(from, to room.Frame) ([]state.Event, error) {
	if e.history == nil {
		return nil, errors.New("cannot give past events: the engine keeps no history")
	}
	first, last := e.Span()
	if from < first || from > to || to > last {
		return nil, fmt.Errorf("frames %d to %d are outside the timeline, which runs from %d to %d", from, to, first, last)
	}
	if e.aside == nil {
		e.aside = state.NewRunner(e.frame.Clone())
	}
	f := e.aside
	f.Restore(&e.history.keys.latestUpTo(max(from, first+1) - 1).room)
	var events []state.Event
	for batch, frames := range e.history.inputs.between(f.Frame(), to) {
		for range frames {
			if err := e.machine.Update(f, batch); err != nil {
				return nil, notDeterministic(err)
			}
			if f.Frame() >= from {
				events = append(events, f.Events()...)
			}
		}
	}
	return events, nil
}
