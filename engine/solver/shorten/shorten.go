// Package shorten looks for a shorter input that still clears a room. docs/solver.md describes how.
package shorten

import (
	"context"
	"errors"
	"fmt"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/internal/search"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/room"
)

// MaxFrames is the longest input, since each of its frames is noted in memory.
const MaxFrames = 1_000_000

// ErrNotCleared refuses an input that is no solution.
var ErrNotCleared = errors.New("the input does not clear the room")

// Options are the limits beside the context's.
type Options struct {
	// BudgetFrames bounds the frames that are played, unless it is 0. Unlike a deadline it is the same on every machine.
	BudgetFrames int64
}

// Shorten takes an input that clears the room from an engine's present frame, and returns the shortest that it
// has found when ctx ends or it runs out of ideas. That is never a longer one. It leaves the engine alone,
// and adds only commands that a player can give.
func Shorten(ctx context.Context, eng *engine.Engine, input commands.Script, options Options) (commands.Script, error) {
	if input.Frames() > MaxFrames {
		return nil, fmt.Errorf("the input of %d frames is past the %w of %d", input.Frames(), commands.ErrLimit, MaxFrames)
	}
	s := &shortener{Player: search.NewPlayer(ctx, eng.Machine(), eng.View()), ctx: ctx, options: options, eng: eng, optimal: true}
	s.Room.Save(&s.start)
	s.best = s.trace(input)
	if s.Fault == nil && !s.cleared() {
		return nil, ErrNotCleared
	}
	s.run()
	if s.Fault != nil {
		return nil, s.Fault
	}
	return s.best.script(0, s.best.frames()), nil
}

// shortener makes passes over the best route so far, each of which looks twice as far as the one before.
type shortener struct {
	*search.Player
	ctx     context.Context
	options Options
	eng     *engine.Engine
	// start is where every route begins, and the base of every packed state.
	start room.Snapshot
	best  *route
	// optimal says that the solver has not refused to look for the fewest frames.
	optimal bool
	// solved says that it has given its answer.
	solved bool
}

func (s *shortener) stopped() bool {
	s.Poll()
	return s.Halted() || s.options.BudgetFrames > 0 && s.Frames >= s.options.BudgetFrames
}

func (s *shortener) cleared() bool { return !s.Stuck && s.Room.Phase() == room.Cleared }

// atRest reports whether a new move can begin.
func (s *shortener) atRest() bool {
	return s.Room.Player().AtRest() && s.Alive() && !s.Machine.Busy(s.Room.View)
}

// position returns the player's, or zero under rules that have none.
func (s *shortener) position() room.Position {
	if player := s.Room.Player(); player.Exists() {
		return player.Position()
	}
	return room.Position{}
}

// A pass explores this many likenesses from each start.
const (
	firstNodes = 150
	mostNodes  = 1 << 18
)

func (s *shortener) run() {
	nodes := firstNodes
	for pass := 0; !s.stopped(); pass++ {
		before := s.best.frames()
		// Every other pass may push one thing off the route's tracks.
		strays := pass % 2
		var complete bool
		s.best, complete = s.tighten(s.best, nodes, strays)
		if !s.solved {
			s.solveAfresh(nodes)
		}
		stalled := strays > 0 && s.best.frames() == before && (complete && s.solved || nodes == mostNodes)
		if stalled || s.solved && s.optimal {
			return
		}
		nodes = min(2*nodes, mostNodes)
	}
}

// solveAfresh asks the solver, whose route may go another way altogether.
func (s *shortener) solveAfresh(nodes int) {
	const statesForEachNode, framesForEachState = 16, 16
	options := solver.Options{Optimal: s.optimal, AnySolution: true, BudgetStates: int64(statesForEachNode * nodes)}
	result, err := solver.Solve(s.ctx, s.eng, options)
	s.Frames += framesForEachState * result.States
	switch {
	case errors.Is(err, solver.ErrNotOptimal):
		s.optimal = false
	case err != nil:
		s.Fault = err
	case result.Status == solver.Solved && result.Input.Frames() <= MaxFrames:
		s.solved = true
		fresh := s.trace(result.Input)
		for n := firstNodes; n <= nodes && !s.optimal; n *= 2 {
			fresh, _ = s.tighten(fresh, n, 1)
		}
		if fresh.frames() < s.best.frames() {
			s.best = fresh
		}
	}
}
