package protocol

import (
	"fmt"
	"math"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/cmd/internal/gym"
	"github.com/puzzleroom/puzzleroom/room"
)

// StepGym is the C library's puzzleroom_gym_step: it gives each environment of a gym its action, with no JSON and no allocation.
func (s *Session) StepGym(handle Handle, actions []gym.Action, observations []byte, outcomes []gym.Outcome) error {
	g, err := s.gyms.find(handle)
	if err != nil {
		return err
	}
	return g.Step(actions, observations, outcomes)
}

// gymKeys holds the keys that only a gym's ops take.
type gymKeys struct {
	gym, position Handle
	gymOptions    gym.Options
	env           int
	seeds         []*uint64
}

func (k *gymKeys) setGymKey(key string, value gjson.Result) (err error) {
	switch key {
	case "gym":
		k.gym, err = wholeNumber[Handle](value)
	case "position":
		k.position, err = wholeNumber[Handle](value)
	case "env":
		k.env, err = numberWithin(value, 0, math.MaxInt32)
	case "envs":
		k.gymOptions.Environments, err = numberWithin(value, 1, gym.MaxEnvironments)
	case "max_steps":
		k.gymOptions.MaxSteps, err = numberWithin(value, 1, math.MaxInt32)
	case "threads":
		k.gymOptions.Threads, err = numberWithin(value, 1, math.MaxInt32)
	case "levels":
		k.gymOptions.Levels, err = itemsOf(value, levelNumber)
	case "seeds":
		k.seeds, err = itemsOf(value, optionalSeed)
	}
	return err
}

func itemsOf[Item any](list gjson.Result, read func(gjson.Result) (Item, error)) ([]Item, error) {
	if !list.IsArray() || len(list.Array()) == 0 {
		return nil, wrongType("a list of one or more", list)
	}
	var items []Item
	for i, value := range list.Array() {
		item, err := read(value)
		if err != nil {
			return nil, fmt.Errorf("item %d %w", i+1, err)
		}
		items = append(items, item)
	}
	return items, nil
}

func levelNumber(value gjson.Result) (room.Stage, error) {
	number, err := numberWithin(value, 1, math.MaxInt32)
	return room.Stage(number), err
}

func optionalSeed(value gjson.Result) (seed *uint64, err error) {
	if value.Type != gjson.Null {
		seed = new(uint64)
		*seed, err = wholeNumber[uint64](value)
	}
	return seed, err
}

func (c call) openGym() (reply, error) {
	file, err := c.fileOf(c.request)
	if err != nil {
		return nil, err
	}
	parsed, err := c.parse(file)
	if err != nil {
		return nil, err
	}
	g, err := gym.New(c.ctx, parsed, c.gymOptions)
	if err != nil {
		return nil, err
	}
	return with(only("gym", c.session.gyms.add(g)), g.Spaces()), nil
}

// onGym makes an op of what is done to the gym that the request names.
func onGym(do func(call, *gym.Gym) (reply, error)) func(call) (reply, error) {
	return func(c call) (reply, error) {
		g, err := c.session.gyms.find(c.gym)
		if err != nil {
			return nil, err
		}
		return do(c, g)
	}
}

func (c call) seedGym(g *gym.Gym) (reply, error) { return nil, g.Seed(c.seeds) }

func (c call) savePosition(g *gym.Gym) (reply, error) {
	position, err := g.Save(c.env)
	if err != nil {
		return nil, err
	}
	return only("position", c.session.positions.add(position)), nil
}

func (c call) restorePosition(g *gym.Gym) (reply, error) {
	position, err := c.session.positions.find(c.position)
	if err != nil {
		return nil, err
	}
	return nil, g.Restore(c.env, position)
}

func (c call) openEpisode(g *gym.Gym) (reply, error) {
	eng, err := g.Episode(c.env)
	if err != nil {
		return nil, err
	}
	return c.open(newSlot(eng))
}

func (c call) gymPicture(g *gym.Gym) (reply, error) {
	pixels, err := g.Picture(c.env, c.prepared.Art)
	if err != nil {
		return nil, err
	}
	return with(nil, struct {
		Width  int    `json:"width"`
		Height int    `json:"height"`
		RGBA   []byte `json:"rgba"`
	}{pixels.Rect.Dx(), pixels.Rect.Dy(), pixels.Pix}), nil
}
