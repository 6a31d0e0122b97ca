package state

import (
	"github.com/puzzleroom/puzzleroom/room"
)

// setUp completes a room that was just built, and returns the work that it took.
func (m *Machine) setUp(r *room.GameRoom) (work int64, err error) {
	if err := m.rules.check(); err != nil {
		return 0, err
	}
	m.vocabulary = vocabularyOf(&m.rules, r.View)
	f := &Frame{GameRoom: r, machine: m}
	for e := range r.All() {
		f.announce(e)
	}
	if m.rules.Setup != nil {
		m.rules.Setup(f)
	}
	f.end()
	return f.Work(), nil
}
