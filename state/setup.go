package state

import (
	"github.com/puzzleroom/puzzleroom/room"
)

// opening is what happened while a room was set up. That is the same in each try, and belongs to no frame that is played.
type opening struct {
	events  []Event
	firings []firing
}

// Opening returns the events of the room's set-up, such as the message that a level begins with. Do not change them.
// No update gives them, and so no replay or golden holds them.
func (m *Machine) Opening() []Event { return m.opening.events }

// setUp completes a room that was just built, and returns the work that it took.
func (m *Machine) setUp(r *room.GameRoom) (work int64, err error) {
	if err := m.rules.check(); err != nil {
		return 0, err
	}
	m.vocabulary = vocabularyOf(&m.rules, r.View)
	f := &Frame{GameRoom: r, machine: m, watched: true}
	for e := range r.All() {
		f.announce(e)
	}
	if m.rules.Setup != nil {
		m.rules.Setup(f)
	}
	f.end()
	m.opening = opening{f.events, f.firings}
	return f.totalWork(), nil
}
