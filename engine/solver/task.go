package solver

import (
	"github.com/puzzleroom/puzzleroom/room"
)

// task is what the searches from one state share.
type task struct {
	*player
	// start is also the base of every packed state.
	start    *room.Snapshot
	controls controls
	swaps    swaps
}

// newTask starts from the player's present state.
func newTask(p *player) *task {
	t := &task{player: p, start: new(room.Snapshot)}
	p.frame.Save(t.start)
	t.controls = controlsOf(p.machine, p.bans)
	t.swaps = learnSwaps(p, t.start)
	return t
}

// won reports whether the move so far ends the task.
func (t *task) won() bool { return !t.stuck && t.frame.Phase() == room.Cleared }
