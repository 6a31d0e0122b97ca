package solver

import (
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// task is what the searches from one state share.
type task struct {
	*player
	// start is also the base of every packed state.
	start    *room.Snapshot
	commands []commands.Command
	swaps    swaps
}

// newTask starts from the player's present state.
func newTask(p *player) *task {
	t := &task{player: p, start: new(room.Snapshot)}
	p.frame.Save(t.start)
	t.commands = append([]commands.Command{
		commands.Up, commands.Right, commands.Down, commands.Left, commands.Shoot, commands.Power, commands.GiveUp,
	}, p.machine.Commands()...)
	t.swaps = learnSwaps(p, t.start, t.commands)
	return t
}

// won reports whether the move so far ends the task.
func (t *task) won() bool { return !t.stuck && t.frame.Phase() == room.Cleared }
