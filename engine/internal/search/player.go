// Package search is what solving, shortening and exploring share: a player that tries moves in a room of its own,
// a table of the positions met, and a tree and a queue of the states that wait to be searched.
package search

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Player tries moves in a room of its own, and counts that work. It is for one goroutine.
type Player struct {
	Machine *state.Machine
	Room    *state.Runner
	// Log is the input since the room was last put in place.
	Log Log
	// Watcher has the mechanics that have fired in that input. It is nil until Watch is called.
	Watcher *state.Watcher
	// Stuck says that the present move cannot go on, whatever the room's phase.
	Stuck bool
	// Endless says that it is stuck in a turn that never ends, or is past a limit.
	Endless bool
	// Drew says that the rules have drawn a random number, in the first room or in any since.
	Drew bool
	// Frames counts all that have been played.
	Frames int64
	// Ended is the context's error when that was last looked at. Fault is the first error of the rules.
	Ended, Fault error

	ctx context.Context
	// origin is the state whose moves are being tried.
	origin room.Snapshot
	// played is noteFrame, bound once so that a move allocates nothing.
	played         func(commands.Batch) bool
	workSinceYield int64
}

// NewPlayer returns a player in a copy of a room.
func NewPlayer(ctx context.Context, machine *state.Machine, start room.View) *Player {
	p := &Player{Machine: machine, Room: state.NewRunner(start.Clone()), Drew: start.HasDrawn(), Ended: ctx.Err(), ctx: ctx}
	p.played = p.noteFrame
	return p
}

// Stage returns the machine whose rules are in force.
func (p *Player) Stage() *state.Machine { return p.Machine.For(p.Room.View) }

// Watch starts to note the mechanics of the present stage.
func (p *Player) Watch() { p.Watcher = p.Stage().Watch(p.Room) }

// Fired returns the watcher's mechanics, in the order in which they first fired.
func (p *Player) Fired() (fired []state.Mechanic) {
	for _, id := range p.Watcher.Fired() {
		fired = append(fired, p.Watcher.Mechanic(id))
	}
	return fired
}

// AtOpening reports whether nothing has been played in the present try, so that what fired as it was set up still counts.
func (p *Player) AtOpening() bool {
	v := p.Room.View
	return v.Frame() == 0 || v.Phase() == room.Waiting || p.Machine.Busy(v) && room.Drive(p.Room.GameRoom).AtTryStart()
}

// Halted reports whether the context has ended or the rules have failed, so that all searching is over.
func (p *Player) Halted() bool { return p.Fault != nil || p.Ended != nil }

// Poll looks at the context, which otherwise happens after each frame.
func (p *Player) Poll() { p.Ended = p.ctx.Err() }

// Alive reports whether more frames could clear the present try.
func (p *Player) Alive() bool { return !p.Stuck && state.OutcomeOf(p.Room.View) == state.InPlay }

// Won reports whether the present try has been cleared.
func (p *Player) Won() bool { return !p.Stuck && state.OutcomeOf(p.Room.View) == state.Won }

// Jump puts the room in some state, and starts the log afresh.
func (p *Player) Jump(to *room.Snapshot) {
	p.Room.Restore(to)
	p.Forget()
}

// Forget starts the log afresh from the present state.
func (p *Player) Forget() {
	p.Log.reset()
	p.Stuck, p.Endless = false, false
	if p.Watcher != nil {
		p.Watcher.Reset()
	}
}

// Begin jumps to a state whose moves are to be tried, so that Back can return to it.
func (p *Player) Begin(at *room.Snapshot) {
	p.Jump(at)
	p.Room.Save(&p.origin)
}

// Back returns to the state of the last Begin.
func (p *Player) Back() {
	if p.Log.Frames() > 0 {
		p.Room.Restore(&p.origin)
	}
	p.Forget()
}

// PlayFrame plays one frame.
func (p *Player) PlayFrame(batch commands.Batch) {
	err := p.Fault
	if err == nil {
		err = p.Machine.Update(p.Room, batch)
	}
	if err == nil {
		p.noteFrame(batch)
	}
	p.noteError(batch, err)
}

// PlayMove plays a move until the room is at rest, as [state.Machine.PlayMove] does.
func (p *Player) PlayMove(move commands.Batch) {
	err := p.Fault
	if err == nil {
		err = p.Machine.PlayMove(p.Room, move, p.played)
	}
	p.noteError(move, err)
}

// Settle plays waits for as long as the room is busy.
func (p *Player) Settle() {
	if !p.Stuck {
		p.noteError(nil, p.Machine.Settle(p.Room, p.played))
	}
}

// noteFrame reports whether the move may go on.
func (p *Player) noteFrame(batch commands.Batch) bool {
	p.Log.add(batch)
	p.Frames++
	p.Drew = p.Drew || p.Room.HasDrawn()
	if p.Watcher != nil {
		p.Watcher.Note()
	}

	// WebAssembly has one thread, on which a deadline can pass only while the search yields.
	const workBetweenYields = 1 << 14
	p.workSinceYield += p.Room.Work()
	if p.workSinceYield > workBetweenYields {
		p.workSinceYield = 0
		runtime.Gosched()
	}
	p.Poll()
	return p.Ended == nil
}

func (p *Player) noteError(batch commands.Batch, err error) {
	if err == nil {
		return
	}
	p.Stuck = true
	if p.Fault != nil || errors.Is(err, state.ErrStopped) {
		return
	}
	// The frame that failed goes in the log too, so that the log brings the failure about.
	if p.Room.Busy() {
		batch = nil
	}
	p.Log.add(batch)
	// Nobody can play a frame that is past a limit, but other moves may still be played.
	p.Endless = errors.Is(err, commands.ErrLimit)
	if !p.Endless {
		p.Fault = err
	}
}

// CatchPanic makes an error of a panic in a rule set's hints. It must be deferred.
func CatchPanic(err *error) {
	if value := recover(); value != nil {
		*err = &state.PanicError{Err: fmt.Errorf("while searching: %v", value), Stack: debug.Stack()}
	}
}
