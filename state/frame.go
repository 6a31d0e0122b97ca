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
	arrived     []room.Entity
	events      []Event
	lastOldID   room.ID
	watched     bool
	firings     []firing
	outcome
	scope
}

// outcome is what is known of a frame after it, and is reset as the next begins.
type outcome struct {
	// work counts the turns taken and the steps ended.
	work int32
	// busy says that the room was busy when the frame began.
	busy  bool
	moved bool
	// hasFired says that the firings are this frame's.
	hasFired bool
}

// scope is what holds while one hook runs, and is zero otherwise.
type scope struct {
	actor     room.Entity
	doing     commands.Command
	livePhase room.Phase
}

// Batch returns the frame's commands, as the mutators left them.
func (f *Frame) Batch() commands.Batch { return f.commands[:f.batchLength] }

// setBatch copies, so that mutators may change the batch and the caller's can stay on the stack.
// It reports whether the batch is plainly a good one.
func (f *Frame) setBatch(batch commands.Batch) (standard bool) {
	if len(batch) > len(f.commands) {
		return false
	}
	f.batchLength = len(batch)
	f.direction = room.NoDirection
	standard = true
	for i, c := range batch {
		f.commands[i] = c
		if d := directionNamed(c); d != room.NoDirection {
			f.direction = d
		} else if !c.Standard() {
			standard = false
		}
	}
	return standard
}

// Direction returns the player's last direction command in the batch, if any.
func (f *Frame) Direction() room.Direction { return f.direction }

// Busy reports whether the room was busy when the frame began, so that the frame goes on with a turn.
func (f *Frame) Busy() bool { return f.busy }

// MarkMove says that a player starts a move in this frame, so that undo stops just before it.
// In a busy room it does nothing, so a move is a whole turn.
func (f *Frame) MarkMove() { f.moved = !f.busy }

// Moved reports whether a move has started in this frame.
func (f *Frame) Moved() bool { return f.moved }

// MaxWork is the most [Runner.Work] in the set-up of all a game's rooms, and in the busy frames of one turn.
const MaxWork = 1 << 25

func (f *Frame) totalWork() int64 { return 1 + int64(f.work) + int64(len(f.events)) }

// AddWork counts work that the rules do on their own, in units of about one entity's turn.
func (f *Frame) AddWork(units int32) { f.work += units }

// Stopped reports whether the room is neither active nor in the live phase that the frame began in,
// so that the rest of the frame is to be skipped.
func (f *Frame) Stopped() bool { return f.Phase() != room.Active && f.Phase() != f.livePhase }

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
			f.work++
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
	arrived := room.Drive(f.GameRoom).Advance(f.arrived)
	if len(arrived) > 0 {
		f.arrived = arrived[:0]
		f.work += int32(len(arrived))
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
		change := f.machine.mutators[i].Hit
		if change == nil {
			continue
		}
		changed, stands := change(f, hit)
		if !stands {
			return
		}
		hit = changed
	}
	if !hit.Target.Exists() {
		return
	}
	if take := f.kindOf(hit.Target).Hit; take != nil {
		before := f.actAs(hit.Target)
		take(f, hit)
		f.actor = before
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
	f.Emit(Died, f.Player())
	if dyingFrames <= 0 {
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
