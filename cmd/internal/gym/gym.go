// Package gym plays many episodes of a file's levels side by side, for learning and planning agents.
// It is the batch behind Python's puzzleroom.gym and C's puzzleroom_gym_step. docs/agents.md describes both.
package gym

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// MaxEnvironments is the most that one gym holds.
const MaxEnvironments = 1 << 16

// Action is an index into [Spaces.Actions], or Reset or Observe.
type Action int32

// The actions that are not moves. puzzleroom.h repeats their values.
const (
	// Reset begins a new episode.
	Reset Action = -1
	// Observe changes nothing.
	Observe Action = -2
)

// NoDistance is the distance under a rule set that has no estimate.
const NoDistance = -1

// Outcome is how an environment stands after a step. It has the layout of puzzleroom_gym_outcome in puzzleroom.h.
type Outcome struct {
	// Reward is 1 for the step that clears the level, and otherwise 0.
	Reward float32
	Level  room.Stage
	// Distance is the rule set's estimate of how far the level is from being cleared.
	Distance int32
	// Terminated says that the level is cleared or lost, and Truncated that the episode has used up its steps.
	Terminated, Truncated bool
}

// Options says what a gym holds. Each may be left out.
type Options struct {
	// Levels are those from which each episode draws one. The default is all of the file's.
	Levels []room.Stage
	// Environments is 1 by default.
	Environments int
	// MaxSteps truncates an episode. The default is no limit.
	MaxSteps int
	// Threads is one for each core by default.
	Threads int
}

// Gym is a batch of environments. Any goroutine may use it, and its calls take turns.
type Gym struct {
	spaces   Spaces
	levels   []*level
	maxSteps int
	threads  int

	mutex        sync.Mutex
	environments []environment
	step         step
	// helper is made once, since making a func value allocates.
	helper  func()
	helpers sync.WaitGroup
	screen  screen
}

// step is the work in hand, which the threads share out.
type step struct {
	actions      []Action
	observations []byte
	outcomes     []Outcome
	// taken counts the environments that threads have begun.
	taken atomic.Int64
}

// New opens the levels of a file. Environment i begins with seed i, and with no episode.
func New(ctx context.Context, file *state.File, options Options) (*Gym, error) {
	count := cmp.Or(options.Environments, 1)
	if count > MaxEnvironments {
		return nil, fmt.Errorf("%d environments are past the %w of %d", count, commands.ErrLimit, MaxEnvironments)
	}
	levels, err := openLevels(ctx, file, options.Levels)
	if err != nil {
		return nil, err
	}
	g := &Gym{
		spaces: joinSpaces(levels), levels: levels, maxSteps: options.MaxSteps,
		threads:      cmp.Or(options.Threads, runtime.GOMAXPROCS(0)),
		environments: make([]environment, count),
	}
	g.helper = func() {
		defer g.helpers.Done()
		g.work()
	}
	const usualSteps = 1024
	for i := range g.environments {
		g.environments[i].seed(uint64(i))
		g.environments[i].played = make([]Action, 0, min(cmp.Or(g.maxSteps, usualSteps), usualSteps))
	}
	return g, nil
}

// Spaces returns the actions, and the shape of an observation. Do not change its lists.
func (g *Gym) Spaces() Spaces { return g.spaces }

// Seed starts each environment's draws of levels and of chance afresh. A nil seed leaves that environment alone.
// It takes effect at the next episode.
func (g *Gym) Seed(seeds []*uint64) error {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if len(seeds) != len(g.environments) {
		return fmt.Errorf("there are %d seeds for %d environments", len(seeds), len(g.environments))
	}
	for i, seed := range seeds {
		if seed != nil {
			g.environments[i].seed(*seed)
		}
	}
	return nil
}

// Step gives each environment its action, and writes what each then shows. An environment whose episode is over,
// or that has none yet, takes any move as Reset.
//
// A wrong action or size changes nothing. If the rules panic, the other environments have still taken their step,
// and the episode in which they did is over.
func (g *Gym) Step(actions []Action, observations []byte, outcomes []Outcome) error {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if err := g.check(actions, observations, outcomes); err != nil {
		return err
	}
	g.step = step{actions: actions, observations: observations, outcomes: outcomes}
	for range min(g.threads, len(actions)/chunk) - 1 {
		g.helpers.Add(1)
		go g.helper()
	}
	g.work()
	g.helpers.Wait()
	g.step = step{} // The buffers may be C's, which are not ours to keep.
	for i := range g.environments {
		if err := g.environments[i].fault; err != nil {
			return fmt.Errorf("environment %d: %w", i, err)
		}
	}
	return nil
}

func (g *Gym) check(actions []Action, observations []byte, outcomes []Outcome) error {
	count := len(g.environments)
	if len(actions) != count || len(outcomes) != count {
		return fmt.Errorf("there are %d actions and %d outcomes for %d environments", len(actions), len(outcomes), count)
	}
	if size := count * g.spaces.observationBytes(); len(observations) != size {
		return fmt.Errorf("the observations take %d bytes, not %d", size, len(observations))
	}
	for i, action := range actions {
		if action < Observe || int(action) >= len(g.spaces.Actions) {
			return fmt.Errorf("environment %d: there is no action %d; they run from 0 to %d", i, action, len(g.spaces.Actions)-1)
		}
	}
	return nil
}

// chunk is how many environments a thread takes at a time. Fewer would not repay waking it.
const chunk = 16

func (g *Gym) work() {
	size := g.spaces.observationBytes()
	for {
		first := int(g.step.taken.Add(chunk)) - chunk
		if first >= len(g.environments) {
			return
		}
		for i := first; i < min(first+chunk, len(g.environments)); i++ {
			g.step.outcomes[i] = g.environments[i].step(g, g.step.actions[i], g.step.observations[i*size:][:size])
		}
	}
}

// begun returns an environment that has an episode, whether or not that is over. The caller holds the mutex.
func (g *Gym) begun(index int) (*environment, error) {
	e, err := g.environment(index)
	if err == nil && e.opening == nil {
		err = fmt.Errorf("environment %d has no episode yet: reset it first", index)
	}
	return e, err
}

func (g *Gym) environment(index int) (*environment, error) {
	if index < 0 || index >= len(g.environments) {
		return nil, fmt.Errorf("there is no environment %d; they run from 0 to %d", index, len(g.environments)-1)
	}
	return &g.environments[index], nil
}
