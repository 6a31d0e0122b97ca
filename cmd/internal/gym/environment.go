package gym

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// episode is what an episode is, beside the room that it has led to.
type episode struct {
	opening *opening
	// roomSeed starts the room's random numbers.
	roomSeed uint64
	// played holds the moves that were played in full. steps also counts those that the level lacks.
	played                []Action
	steps                 int
	terminated, truncated bool
}

// environment plays one episode after another.
type environment struct {
	episode
	table *table
	// draws picks each episode's level and room seed. It is the environment's own, so that threads cannot change the episodes.
	draws rand.PCG
	// fault is why the last step failed.
	fault error
}

func (e *environment) seed(seed uint64) { e.draws.Seed(seed, seed) }

func (e *environment) step(g *Gym, action Action, observation []byte) (outcome Outcome) {
	defer func() {
		if value := recover(); value != nil {
			e.fault = fmt.Errorf("panic: %v", value)
		}
		if e.fault != nil {
			e.terminated = true
		}
		outcome.Terminated, outcome.Truncated = e.terminated, e.truncated
	}()
	e.fault = nil
	switch {
	case action == Observe:
	case action == Reset || e.opening == nil || e.terminated || e.truncated:
		e.fault = e.reset(g.levels)
	default:
		e.fault = e.play(action, g.maxSteps)
		if e.fault == nil && state.OutcomeOf(e.table.View) == state.Won {
			outcome.Reward = 1
		}
	}
	clear(observation)
	outcome.Distance = NoDistance
	if e.opening == nil {
		return outcome
	}
	outcome.Level = e.opening.level.number
	e.opening.level.planes.draw(observation, e.table.View)
	if e.table.distance != nil && e.fault == nil {
		outcome.Distance = e.table.distance(e.table.View)
	}
	return outcome
}

func (e *environment) reset(levels []*level) error {
	drawn := levels[e.draws.Uint64()%uint64(len(levels))]
	roomSeed := e.draws.Uint64()
	opening, err := drawn.openingFor(roomSeed)
	if err != nil {
		return err
	}
	e.begin(episode{opening: opening, roomSeed: roomSeed}, &opening.start)
	if !drawn.opensByChance {
		room.Drive(e.table.GameRoom).SetGenerator(roomSeed)
	}
	return nil
}

// begin takes up an episode at a frame of it.
func (e *environment) begin(next episode, frame *room.Snapshot) {
	if next.opening != e.opening {
		table := next.opening.takeTable()
		if e.opening != nil {
			e.opening.giveBack(e.table)
		}
		e.table = table
	}
	e.table.Restore(frame)
	next.played = append(e.played[:0], next.played...)
	e.episode = next
}

func (e *environment) play(action Action, maxSteps int) error {
	e.steps++
	var err error
	if move := e.opening.level.moves[action]; move != nil && state.OutcomeOf(e.table.View) == state.InPlay {
		err = e.opening.machine.PlayMove(e.table.Runner, move, nil)
		if err == nil {
			e.played = append(e.played, action)
		}
	}
	// No player could go on from a turn that never ends, so it loses the level.
	endless := errors.Is(err, commands.ErrLimit)
	e.terminated = endless || state.OutcomeOf(e.table.View) != state.InPlay
	e.truncated = !e.terminated && maxSteps > 0 && e.steps >= maxSteps
	if endless {
		return nil
	}
	return err
}
