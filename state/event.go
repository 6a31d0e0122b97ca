package state

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/room"
)

// EventType says what happened. It is an open name: rule sets add their own.
type EventType string

// The events of the state machine. Their entity is the player.
const (
	Started EventType = "started"
	Died    EventType = "died"
	Failed  EventType = "failed"
	Cleared EventType = "cleared"
)

// The events of the whole room that frontends act on. Any rule set may emit them, with [Frame.EmitText].
const (
	// Sound asks for the sound that its text names.
	Sound EventType = "sound"
	// Message asks that its text be shown until the player dismisses it.
	Message EventType = "message"
)

// Event is something that a frontend may play a sound or an effect for. It is not state.
type Event struct {
	Frame room.Frame `json:"frame"`
	Type  EventType  `json:"type"`
	// Entity and Kind are zero for an event on a tile.
	Entity room.ID   `json:"entity"`
	Kind   room.Kind `json:"kind,omitempty"`
	room.Position
	// Text is what an event of the whole room has to say, such as a message or the name of a sound.
	Text string `json:"text,omitempty"`
}

// Emit records an event at an entity, which may have just ended.
func (f *Frame) Emit(what EventType, e room.Entity) {
	count, space := len(f.events), f.events[:cap(f.events)]
	if count >= len(space) {
		f.emitPastCapacity(what, e)
		return
	}
	f.events = f.events[:count+1]
	event := &space[count] // Filled in place: building it first and copying it costs twice as much.
	event.Frame, event.Type, event.Text = f.Frame(), what, ""
	// Reading all before writing any lets the compiler find the entity once.
	id, kind, position := e.ID(), e.Kind(), e.Position()
	event.Entity, event.Kind, event.Position = id, kind, position
	if len(f.machine.mutators) > 0 {
		f.filterLastEvent()
	}
}

func (f *Frame) emitPastCapacity(what EventType, e room.Entity) {
	f.events = slices.Grow(f.events, 1)
	f.Emit(what, e)
}

// EmitAt records an event on a tile.
func (f *Frame) EmitAt(what EventType, t room.Tile) {
	f.events = append(f.events, Event{Frame: f.Frame(), Type: what, Position: t.Cell().Position()})
	f.filterLastEvent()
}

// EmitText records an event of the whole room.
func (f *Frame) EmitText(what EventType, text string) {
	f.events = append(f.events, Event{Frame: f.Frame(), Type: what, Text: text})
	f.filterLastEvent()
}

func (f *Frame) filterLastEvent() {
	last := len(f.events) - 1
	for i := range f.machine.mutators {
		if keep := f.machine.mutators[i].Event; keep != nil && !keep(f.View, f.events[last]) {
			f.events = f.events[:last]
			return
		}
	}
}

// Events returns the frame's events in the order in which they happened. They are valid until the next update.
func (f *Frame) Events() []Event { return f.events }
