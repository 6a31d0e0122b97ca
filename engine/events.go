package engine

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Events returns the events of some frames of the timeline, both ends included, by playing them again on the side.
// Use it to animate backwards, or for the sounds that an [Engine.Amend] brought about. It changes nothing.
// The events of frame 0 are [state.Machine.Opening].
func (e *Engine) Events(from, to room.Frame) ([]state.Event, error) {
	if err := e.checkPast(from, to); err != nil {
		return nil, err
	}
	var events []state.Event
	if from == 0 {
		events = append(events, e.machine.For(e.asideAt(e.history.keys.latestUpTo(0)).View).Opening()...)
	}
	aside := e.asideAt(e.keyBefore(from))
	for batch := range e.batches(aside.Frame(), to) {
		if err := e.machine.Update(aside, batch); err != nil {
			return nil, notDeterministic(err)
		}
		if aside.Frame() >= from {
			events = append(events, aside.Events()...)
		}
	}
	return events, nil
}

// Messages returns what a player is to read as the present stage begins: a game's messages that stand before it,
// and then any that the rules showed while they set it up. Once play is cleared, it returns the game's last messages.
func (e *Engine) Messages() []string {
	messages := e.View().Messages()
	for _, event := range e.machine.Opening() {
		if event.Type == state.Message && event.Text != "" && e.Phase() != room.Cleared {
			messages = append(messages, event.Text)
		}
	}
	return messages
}
