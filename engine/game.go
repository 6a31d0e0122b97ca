package engine

import "github.com/puzzleroom/puzzleroom/room"

// noteGame follows a game from one try to the next, and reports whether the frame just played began one.
func (e *Engine) noteGame() (began bool) {
	f := e.frame
	began = e.between
	if began {
		e.machine = e.machine.For(f.View)
		e.tally.countFor(e.machine.Rules().Counters)
	}
	e.between = f.Phase() == room.Between
	if f.Phase() == room.Cleared || e.between && f.Cause() == "" {
		e.tally.addSplit(f.View)
	}
	return began
}
