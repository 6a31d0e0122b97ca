package state

import (
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// Runner is a room as its host holds it: [Machine.Update] plays frames in it, and Restore takes it to another frame.
// An engine has one, and so does each tool that plays rooms of its own, such as the solver. Hooks never see it.
type Runner struct {
	*room.GameRoom
	frame Frame
}

// NewRunner takes over a room. Use one Runner for every update of that room, and updates will not allocate.
func NewRunner(r *room.GameRoom) *Runner {
	const usual = 16
	return &Runner{GameRoom: r, frame: Frame{
		GameRoom: r,
		events:   make([]Event, 0, usual),
		arrived:  make([]room.Entity, 0, usual),
	}}
}

// Restore makes the room equal to a snapshot, layout included. The zero Snapshot changes nothing.
func (r *Runner) Restore(s *room.Snapshot) { room.Drive(r.GameRoom).Restore(s) }

// Events returns those of the last frame that was played. They are valid until the next update.
func (r *Runner) Events() []Event { return r.frame.events }

// Batch returns the commands of the last frame, as the mutators left them.
func (r *Runner) Batch() commands.Batch { return r.frame.Batch() }

// Moved reports whether a move started in the last frame.
func (r *Runner) Moved() bool { return r.frame.moved }

// Busy reports whether the room was busy when the last frame began, so that the frame went on with a turn.
func (r *Runner) Busy() bool { return r.frame.busy }

// Work is a rough measure of what the last frame took: 1, and 1 more for each turn, arrival and event.
func (r *Runner) Work() int64 { return r.frame.totalWork() }
