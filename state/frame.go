package state

import (
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// GaveUp is the cause of death of the giveup command.
const GaveUp room.Cause = "gave-up"

// Frame is a room while a frame is played in it, and is what every hook is handed.
// Beside the room it holds only what lasts for that one frame.
type Frame struct {
	*room.GameRoom
	machine *Machine

	commands    [commands.MaxBatch]commands.Command
	batchLength int
	direction   room.Direction
	events      []Event
	arrived     []room.Entity
	lastOldID   room.ID
	moved       bool
}

// NewFrame returns a Frame on a room. Use it for every update of that room, and updates will not allocate.
func NewFrame(r *room.GameRoom) *Frame {
	const usual = 16
	return &Frame{
		GameRoom: r,
		events:   make([]Event, 0, usual),
		arrived:  make([]room.Entity, 0, usual),
	}
}

// Batch returns the frame's commands, as the mutators left them.
func (f *Frame) Batch() commands.Batch { return f.commands[:f.batchLength] }

// Direction returns the batch's last direction command, if any.
func (f *Frame) Direction() room.Direction { return f.direction }

// MarkMove says that the player starts a move in this frame, so that undo stops just before it.
func (f *Frame) MarkMove() { f.moved = true }

// Moved reports whether MarkMove was called in this frame.
func (f *Frame) Moved() bool { return f.moved }

// Stopped reports whether the room is no longer active, so that the rest of the frame is to be skipped.
func (f *Frame) Stopped() bool { return f.Phase() != room.Active }

// Spawn adds an entity, and tells its kind and the mutators. Its first turn is in the next frame.
func (f *Frame) Spawn(s room.Spawn) room.Entity {
	e := f.GameRoom.Spawn(s)
	f.announce(e)
	return e
}

func (f *Frame) announce(e room.Entity) {
	if spawn := f.kindOf(e).Spawn; spawn != nil {
		spawn(f, e)
	}
	for i := range f.machine.mutators {
		if spawn := f.machine.mutators[i].Spawn; spawn != nil {
			spawn(f, e)
		}
	}
}

func (f *Frame) kindOf(e room.Entity) *Kind { return &f.machine.rules.Kinds[e.KindIndex()] }

// Turns gives each entity that is due its turn, in insertion order, until the frame is stopped.
func (f *Frame) Turns() {
	if f.machine.givesTurns {
		f.turns()
	}
}

func (f *Frame) turns() {
	for e := range f.Due() {
		if e.ID() > f.lastOldID || f.Stopped() {
			return
		}
		if turn := f.kindOf(e).Turn; turn != nil {
			turn(f, e)
		}
	}
}

func (f *Frame) announceEnd(e room.Entity) {
	if end := f.kindOf(e).End; end != nil {
		end(f, e)
	}
}

// Move advances every stepping body by one frame, and returns those that arrive.
func (f *Frame) Move() []room.Entity {
	arrived := f.Advance(f.arrived)
	if len(arrived) > 0 {
		f.arrived = arrived[:0]
	}
	return arrived
}

// Arrive tells each entity that the player stands exactly on that the player has arrived, until the frame is stopped.
func (f *Frame) Arrive() {
	if f.machine.hearsArrivals {
		f.arrive()
	}
}

func (f *Frame) arrive() {
	for e := range f.At(f.Player().Place()) {
		if arrive := f.kindOf(e).Arrive; arrive != nil && !f.Stopped() {
			arrive(f, e)
		}
	}
}

// Bump tells each entity in the way of the player's step along d that the player has bumped into it.
func (f *Frame) Bump(d room.Direction) {
	if !f.machine.hearsBumps {
		return
	}
	for e := range f.AlongLine(f.Player().Place(), d, 1) {
		if bump := f.kindOf(e).Bump; bump != nil && !f.Stopped() {
			bump(f, e)
		}
	}
}

// Hit passes a hit through the mutators, and then to its target's kind.
func (f *Frame) Hit(hit Hit) {
	for i := range f.machine.mutators {
		if change := f.machine.mutators[i].Hit; change != nil {
			var stands bool
			if hit, stands = change(f, hit); !stands {
				return
			}
		}
	}
	if hit.Target.Exists() {
		if take := f.kindOf(hit.Target).Hit; take != nil {
			take(f, hit)
		}
	}
}

// Kill ends the player's life, and no mutator can prevent it. The room is dying for some frames and then failed;
// with 0 it fails at once. It does nothing if the player is dead or the room is cleared.
func (f *Frame) Kill(cause room.Cause, dyingFrames int32) {
	if f.Phase().Over() || f.Phase() == room.Dying {
		return
	}
	f.SetPhase(room.Dying, cause)
	f.SetInt(f.Own(), dyingLeft, dyingFrames)
	if f.Emit(Died, f.Player()); dyingFrames <= 0 {
		f.fail()
	}
}

func (f *Frame) fail() {
	f.SetPhase(room.Failed, f.Cause())
	f.Emit(Failed, f.Player())
}

// Clear wins the room. It does nothing if the player is dead or the room is cleared.
func (f *Frame) Clear() {
	if !f.Phase().Over() && f.Phase() != room.Dying {
		f.SetPhase(room.Cleared, "")
		f.Emit(Cleared, f.Player())
	}
}
