package gym

import (
	"image"
	"image/draw"
	"slices"

	"github.com/puzzleroom/puzzleroom/cmd/internal/picture"
	"github.com/puzzleroom/puzzleroom/cmd/internal/picture/art"
	"github.com/puzzleroom/puzzleroom/engine"
)

// screen is what drawing keeps from one picture to the next. Only an engine can be drawn, so one follows each episode.
type screen struct {
	// size fits every level, so that all the pictures of a video are alike.
	size      image.Point
	followers map[int]*follower
}

// follower is an engine that has played an episode as far as its last picture.
type follower struct {
	episode
	eng *engine.Engine
}

// Picture draws an environment's present frame in the art that artOf picks. All of a gym's pictures have one size.
func (g *Gym) Picture(index int, artOf func(*engine.Engine) *art.Set) (*image.RGBA, error) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	e, err := g.begun(index)
	if err != nil {
		return nil, err
	}
	if err := g.screen.prepare(g.levels, artOf); err != nil {
		return nil, err
	}
	eng, err := g.screen.follow(index, &e.episode)
	if err != nil {
		return nil, err
	}
	set := artOf(eng)
	frame, err := picture.Pixels(eng, set)
	if err != nil {
		return nil, err
	}
	canvas := image.NewRGBA(image.Rectangle{Max: g.screen.size})
	draw.Draw(canvas, canvas.Rect, image.NewUniform(set.Background()), image.Point{}, draw.Src)
	margin := canvas.Rect.Size().Sub(frame.Rect.Size()).Div(2)
	draw.Draw(canvas, frame.Rect.Add(margin), frame, image.Point{}, draw.Src)
	return canvas, nil
}

func (s *screen) prepare(levels []*level, artOf func(*engine.Engine) *art.Set) error {
	if s.followers != nil {
		return nil
	}
	for _, l := range levels {
		eng, err := engine.Start(l.file, l.number, engine.WithoutHistory())
		if err != nil {
			return err
		}
		frame, err := picture.Pixels(eng, artOf(eng))
		if err != nil {
			return err
		}
		s.size = image.Pt(max(s.size.X, frame.Rect.Dx()), max(s.size.Y, frame.Rect.Dy()))
	}
	s.followers = map[int]*follower{}
	return nil
}

// follow returns an engine at an episode's present frame.
func (s *screen) follow(index int, e *episode) (*engine.Engine, error) {
	f := s.followers[index]
	delete(s.followers, index) // After an error it is of no use.
	if f == nil || !f.leadsTo(e) {
		eng, err := e.startEngine(true, engine.WithoutHistory())
		if err != nil {
			return nil, err
		}
		f = &follower{episode{opening: e.opening, roomSeed: e.roomSeed}, eng}
	}
	unplayed := e.played[len(f.played):]
	if err := e.playInto(f.eng, unplayed); err != nil {
		return nil, err
	}
	f.played = append(f.played, unplayed...)
	s.followers[index] = f
	return f.eng, nil
}

func (e *episode) leadsTo(later *episode) bool {
	shared := later.played[:min(len(e.played), len(later.played))]
	return e.opening == later.opening && e.roomSeed == later.roomSeed && slices.Equal(e.played, shared)
}
