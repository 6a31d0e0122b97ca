// Package engine is the entry point for a frontend: load a room, update it once a frame, draw it, and move through its history.
//
// The host owns the loop, and the engine knows no clock, file or screen. An Engine is for one goroutine
// at a time; separate engines, forks included, can run side by side.
package engine

import (
	"cmp"
	"fmt"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Engine plays one room, or a game of many, and keeps its timeline.
type Engine struct {
	config  config
	machine *state.Machine
	frame   *state.Runner
	progress
	// aside is where past frames are played again, or nil until then.
	aside *state.Runner
	// ordinary says that this is one room, which is never busy.
	ordinary bool
	// history is nil under WithoutHistory.
	history *history
	// restored says that the timeline began with a snapshot.
	restored bool
	jumps    uint64
	// shown is the camera that Scene last gave.
	shown shownCamera
	// broken is why the room is half played, with no way back.
	broken error
	// unreported is the error of a call that could not return it, for the next Update to.
	unreported error
}

// Result is what one update gave.
type Result struct {
	Frame room.Frame
	Phase room.Phase
	// Events are valid until the engine next moves.
	Events []state.Event
}

// Update plays one frame, and drops whatever future a rewind had kept. Once the room has ended it changes nothing.
// After an error the engine is as it was.
func (e *Engine) Update(batch commands.Batch) (Result, error) {
	if e.broken != nil || e.unreported != nil {
		return Result{}, e.takeError()
	}
	f := e.frame
	before := f.Frame()
	err := e.machine.Update(f, batch)
	if err != nil || !e.ordinary {
		return e.conclude(before, batch, err)
	}
	if f.Frame() != before {
		e.tally.note(f, batch)
		e.tally.count(f.Events())
		if e.history != nil {
			e.work += f.Work()
			e.history.record(f, batch, &e.progress, false)
		}
	}
	return Result{Frame: f.Frame(), Phase: f.Phase(), Events: f.Events()}, nil
}

// conclude is the rest of Update, for a frame that failed or may be part of a game or of a turn.
func (e *Engine) conclude(before room.Frame, batch commands.Batch, err error) (Result, error) {
	f := e.frame
	if err == nil && f.Busy() && e.work+f.Work()-e.workAtRest > state.MaxWork {
		err = fmt.Errorf("the room is still busy at frame %d, past the %w of %d units of work in one turn", before, commands.ErrLimit, state.MaxWork)
	}
	if err != nil {
		e.rollBack(before, err)
		return Result{}, err
	}
	if f.Frame() != before {
		beganTry := e.note(batch)
		if beganTry {
			e.jumps++
		}
		if e.history != nil {
			e.history.record(f, batch, &e.progress, beganTry)
		}
	}
	return Result{Frame: f.Frame(), Phase: f.Phase(), Events: f.Events()}, nil
}

func (e *Engine) takeError() error {
	err := cmp.Or(e.broken, e.unreported)
	e.unreported = nil
	return err
}

// note brings all that is derived up to the frame that was just played.
// It reports whether that began a new try of a game.
func (e *Engine) note(batch commands.Batch) (beganTry bool) {
	f := e.frame
	e.work += f.Work()
	if !f.Busy() {
		e.workAtRest = e.work
	}
	e.tally.note(f, batch)
	beganTry = f.Stage() != 0 && e.noteGame()
	e.tally.count(f.Events())
	return beganTry
}

// rollBack undoes a frame that a hook left half played.
func (e *Engine) rollBack(to room.Frame, cause error) {
	switch {
	case e.Frame() == to:
	case e.history == nil:
		e.broken = fmt.Errorf("the engine has no history to go back to: %w", cause)
	default:
		e.travel(to)
	}
}

// View returns the room, read-only. It follows the engine as it moves.
func (e *Engine) View() room.View { return e.frame.View }

// Frame returns the present frame's number.
func (e *Engine) Frame() room.Frame { return e.frame.Frame() }

// Phase returns the present phase.
func (e *Engine) Phase() room.Phase { return e.frame.Phase() }

// Hash returns the present state's hash.
func (e *Engine) Hash() room.Hash { return e.frame.Hash() }

// Machine returns the rule set and mutators in play, which in a game are the present stage's, for tools that step rooms of their own.
func (e *Engine) Machine() *state.Machine { return e.machine }

// Jumps counts the times that the engine has moved other than by Update, or has begun a new try in a game.
// When it changes, a frontend should drop what it keeps by entity id, since ids are issued again.
func (e *Engine) Jumps() uint64 { return e.jumps }

// Fork returns an independent engine with the same present and the same history.
func (e *Engine) Fork() *Engine {
	fork := *e
	fork.frame = state.NewRunner(e.frame.Clone())
	fork.progress = e.copied()
	fork.aside = nil
	if e.history != nil {
		fork.history = e.history.clone()
	}
	return &fork
}
