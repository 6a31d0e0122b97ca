package gym

import (
	"errors"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Position is an episode as far as it had come when it was saved. It never changes.
type Position struct {
	episode
	frame  room.Snapshot
	spaces Spaces
}

// Save returns an environment's position.
func (g *Gym) Save(index int) (*Position, error) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	e, err := g.begun(index)
	if err != nil {
		return nil, err
	}
	p := &Position{episode: e.episode, spaces: g.spaces}
	p.played = slices.Clone(p.played)
	e.table.Save(&p.frame)
	return p, nil
}

// Restore takes an environment to a position. That may come from another gym, if this one has its level and the same spaces.
func (g *Gym) Restore(index int, p *Position) error {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	e, err := g.environment(index)
	if err != nil {
		return err
	}
	hasLevel := slices.ContainsFunc(g.levels, func(l *level) bool { return l.id == p.opening.level.id })
	if !hasLevel || !g.spaces.equal(&p.spaces) {
		return errors.New("the position comes from an environment with other levels")
	}
	e.begin(p.episode, &p.frame)
	return nil
}

func (s *Spaces) equal(other *Spaces) bool {
	return s.Height == other.Height && s.Width == other.Width && slices.Equal(s.Actions, other.Actions) && slices.Equal(s.Planes, other.Planes)
}

// Episode plays an environment's episode again in an engine of its own, which can then record it.
func (g *Gym) Episode(index int) (*engine.Engine, error) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	e, err := g.begun(index)
	if err != nil {
		return nil, err
	}
	// An episode that chance had no part in keeps the file's own seed. Its replay is then of the very room that the file has.
	eng, err := e.startEngine(room.Drive(e.table.GameRoom).Generator() != e.roomSeed)
	if err != nil {
		return nil, err
	}
	return eng, e.playInto(eng, e.played)
}

// startEngine returns an engine at the episode's opening.
func (e *episode) startEngine(reseeded bool, options ...engine.Option) (*engine.Engine, error) {
	file, number := e.opening.level.file, e.opening.level.number
	var err error
	if reseeded {
		file, err = file.Reseed(number, e.roomSeed)
		number = 0
	}
	if err != nil {
		return nil, err
	}
	eng, err := engine.Start(file, number, options...)
	if err != nil {
		return nil, err
	}
	return eng, eng.Play(nil)
}

// playInto gives an engine the frames that some moves come to.
func (e *episode) playInto(eng *engine.Engine, actions []Action) error {
	ahead := state.NewRunner(eng.View().Clone())
	var err error
	follow := func(batch commands.Batch) bool {
		_, err = eng.Update(batch)
		return err == nil
	}
	for _, action := range actions {
		if stopped := eng.Machine().PlayMove(ahead, e.opening.level.moves[action], follow); stopped != nil {
			return errors.Join(err, stopped)
		}
	}
	return nil
}
