package state

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/room"
)

// firing is one call of [Frame.Fire].
type firing struct {
	rule MechanicID
	// eventsBefore places it among the frame's events.
	eventsBefore int
}

// Watched reports whether anyone asks which rules fire. While nobody does, a rule language need not keep track of them.
func (f *Frame) Watched() bool { return f.watched }

// Fire reports that a rule has taken effect, by its index in [Source.Rules]. It changes nothing in the room.
func (f *Frame) Fire(rule int) {
	if !f.watched {
		return
	}
	_ = f.machine.rules.Source.Rules[rule] // A wrong index is the hook's panic, and not the watcher's.
	f.firings = append(f.firedNow(), firing{MechanicID(rule), len(f.events)})
	f.hasFired = true
}

// firedNow spares every frame that nobody watches the emptying of the list.
func (f *Frame) firedNow() []firing {
	if f.hasFired {
		return f.firings
	}
	return f.firings[:0]
}

// MechanicID numbers the mechanics of one [Watcher], from 0. The source's rules come first, in their order.
// Each event gets the next number when the watcher first meets it.
type MechanicID int32

// Watcher gathers the mechanics that fire in the frames of one runner. It changes no hash and no event.
// Once it has met every mechanic, it allocates nothing.
type Watcher struct {
	machine *Machine
	frame   *Frame
	// events are the mechanics that follow the rules.
	events []Mechanic
	fired  []MechanicID
	// hasFired is by id.
	hasFired []bool
}

// Watch returns a watcher for the frames that this machine plays in a runner. In a game, make one for each stage.
func (m *Machine) Watch(r *Runner) *Watcher {
	r.frame.watched = true
	return &Watcher{machine: m, frame: &r.frame, hasFired: make([]bool, len(m.rules.Source.Rules))}
}

// Note adds the mechanics of the frame that was just played.
func (w *Watcher) Note() { w.add(w.frame.firedNow(), w.frame.events) }

// NoteOpening adds those that fired while the room was set up.
func (w *Watcher) NoteOpening() { w.add(w.machine.opening.firings, w.machine.opening.events) }

func (w *Watcher) add(firings []firing, events []Event) {
	noted := 0
	for _, firing := range firings {
		if firing.eventsBefore > noted {
			w.addEvents(events[noted:firing.eventsBefore])
			noted = firing.eventsBefore
		}
		w.mark(firing.rule)
	}
	w.addEvents(events[noted:])
}

func (w *Watcher) addEvents(events []Event) {
	for i := range events {
		event := &events[i]
		if !event.Type.isMechanic() {
			continue
		}
		w.mark(w.eventID(event.Type, ""))
		if event.Kind != "" {
			w.mark(w.eventID(event.Type, event.Kind))
		}
	}
}

func (w *Watcher) mark(id MechanicID) {
	if !w.hasFired[id] {
		w.hasFired[id] = true
		w.fired = append(w.fired, id)
	}
}

// Fired returns the mechanics since the last Reset, each once, in the order in which they first fired.
// An entity's event fires two: the event, and then the event narrowed to that kind. The list is valid until the next Reset.
func (w *Watcher) Fired() []MechanicID { return w.fired }

// Has reports whether a mechanic is among Fired.
func (w *Watcher) Has(id MechanicID) bool { return id >= 0 && w.hasFired[id] }

// Reset empties Fired. Ids stay as they are.
func (w *Watcher) Reset() {
	for _, id := range w.fired {
		w.hasFired[id] = false
	}
	w.fired = w.fired[:0]
}

// Mechanic returns what an id stands for.
func (w *Watcher) Mechanic(id MechanicID) Mechanic {
	rules := w.machine.rules.Source.Rules
	if int(id) < len(rules) {
		return Mechanic{Line: rules[id].Line}
	}
	return w.events[int(id)-len(rules)]
}

// ID returns a mechanic's id, or -1 for a line that has no rule.
func (w *Watcher) ID(mechanic Mechanic) MechanicID {
	if mechanic.Line == 0 {
		return w.eventID(mechanic.Event, mechanic.Kind)
	}
	if index, found := w.machine.rules.Source.ruleOn(mechanic.Line); found {
		return MechanicID(index)
	}
	return -1
}

// eventID searches a list, since a rule set has few sorts of event.
func (w *Watcher) eventID(event EventType, kind room.Kind) MechanicID {
	index := slices.IndexFunc(w.events, func(m Mechanic) bool { return m.Event == event && m.Kind == kind })
	if index < 0 {
		index = len(w.events)
		w.events = append(w.events, Mechanic{Event: event, Kind: kind})
		w.hasFired = append(w.hasFired, false)
	}
	return MechanicID(len(w.machine.rules.Source.Rules) + index)
}
