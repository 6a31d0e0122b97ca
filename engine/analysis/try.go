package analysis

import (
	"context"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/internal/search"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Attempt is what came of playing an input.
type Attempt struct {
	// Clears says that it cleared the level, with commands that a player can give.
	Clears bool
	// Input is the part that was played, up to the end of the try, in the form that a [Report] has. Moves is its length.
	Input commands.Script
	Moves int
	// Mechanics are those that fired, in order of their names. What fires as the level starts is among them.
	Mechanics []state.Mechanic
}

// Try plays a script from an engine's present frame, as [engine.Engine.Play] would, and leaves the engine alone.
// Its error is the context's, a command that the rules do not know, or a [*solver.FaultError].
func Try(ctx context.Context, eng *engine.Engine, input commands.Script) (Attempt, error) {
	for _, run := range input {
		if err := eng.Machine().CheckBatch(run.Batch); err != nil {
			return Attempt{}, err
		}
	}
	t := newTrial(ctx, eng)
	for batch := range input.Batches() {
		if len(batch) > 0 {
			t.Settle()
		}
		if !t.Alive() || t.Halted() {
			break
		}
		t.play(batch)
	}
	t.Settle()
	if t.Fault != nil {
		return Attempt{}, &solver.FaultError{Input: t.attempt.Input, Err: t.Fault}
	}
	t.attempt.Clears = t.Won()
	t.attempt.Mechanics = slices.SortedFunc(slices.Values(t.Fired()), state.Mechanic.Compare)
	return t.attempt, t.Ended
}

// trial is an attempt under way.
type trial struct {
	*search.Player
	counter moveCounter
	attempt Attempt
	// written is the player's count of frames when the attempt's input was last added to.
	written int64
}

func newTrial(ctx context.Context, eng *engine.Engine) *trial {
	p := newWatchingPlayer(ctx, eng)
	return &trial{Player: p, counter: newMoveCounter(p.Stage())}
}

// newWatchingPlayer returns a player at an engine's present frame, whose watcher has what fired as the level was set up.
func newWatchingPlayer(ctx context.Context, eng *engine.Engine) *search.Player {
	p := search.NewPlayer(ctx, eng.Machine(), eng.View())
	p.Watch()
	if p.AtOpening() {
		p.Watcher.NoteOpening()
	}
	return p
}

func (t *trial) play(batch commands.Batch) {
	if t.Stage().CheckPlayable(batch) != nil {
		t.Stuck = true
		return
	}
	busy := t.Machine.Busy(t.Room.View)
	if !busy && t.counter.beginsMove(t.Room.View, batch) {
		t.attempt.Moves++
	}
	if !busy && (len(batch) > 0 || t.counter.waitsCount) {
		t.write(batch)
	}
	t.PlayFrame(batch)
}

// write adds the frame that is about to be played to the input. A script's reader puts in the waits of a busy room before
// a command, but not before a wait. So only then are they written.
func (t *trial) write(batch commands.Batch) {
	if len(batch) == 0 {
		t.attempt.Input = t.attempt.Input.Append(nil, commands.Frame(t.Frames-t.written))
	}
	t.attempt.Input = t.attempt.Input.Append(batch, 1)
	t.written = t.Frames + 1
}

// moveCounter tells which frames of a play begin a move, as [state.Machine.PlayMove] would divide it.
type moveCounter struct {
	// waitsCount says that a wait is a move, and stepsCount that a move lasts until the player's step ends.
	waitsCount, stepsCount bool
}

func newMoveCounter(stage *state.Machine) moveCounter {
	moves, _ := stage.Moves()
	realTime := !stage.Rules().TurnBased
	return moveCounter{
		waitsCount: realTime || len(moves) > 0 && len(moves[len(moves)-1]) == 0,
		stepsCount: realTime && !search.SeveralPlayers(stage),
	}
}

// beginsMove is for a room that is not busy.
func (c moveCounter) beginsMove(v room.View, batch commands.Batch) bool {
	_, _, progress := v.Player().Step()
	return (len(batch) > 0 || c.waitsCount) && (!c.stepsCount || progress == 0)
}
