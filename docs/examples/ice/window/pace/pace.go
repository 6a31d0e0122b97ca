// Package pace plays an engine's frames slowly enough to watch, and says where each body is on its way between two of them.
// It knows no screen, so that it can be tested without one.
package pace

import (
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
)

// GlideTicks is how many of the window's ticks one frame of the engine takes.
const GlideTicks = 6

// mostQueued keeps a burst of keys from playing on long after it.
const mostQueued = 2

// Pacer drives one engine.
type Pacer struct {
	Engine *engine.Engine
	queued []commands.Command
	// from is where each body was before the engine last moved, and ticksLeft is how much of the glide from there is to come.
	from      map[room.ID]room.Position
	ticksLeft int
}

// Press queues a command, to be played when the room is at rest.
func (p *Pacer) Press(c commands.Command) {
	if len(p.queued) < mostQueued {
		p.queued = append(p.queued, c)
	}
}

// Tick moves the glide on, and once that is over moves the engine by a frame, if there is a reason to.
func (p *Pacer) Tick(rewinding bool) error {
	if p.ticksLeft > 0 {
		p.ticksLeft--
	}
	switch eng := p.Engine; {
	case p.ticksLeft > 0:
	case eng.Frame() > 0 && (rewinding || p.stoppedMidTurn()):
		p.queued = nil
		return p.glide(func() error { return eng.Seek(eng.Frame() - 1) })
	case eng.Busy():
		return p.play(nil)
	case len(p.queued) > 0:
		next := p.queued[0]
		p.queued = p.queued[1:]
		if eng.Machine().Vocabulary().Check(next) == nil { // A click may have been meant for the room before.
			return p.play(commands.Batch{next})
		}
	}
	return nil
}

// stoppedMidTurn says that a rewind was let go of during a slide. It goes on to the turn's start, or the slide would play again.
func (p *Pacer) stoppedMidTurn() bool {
	_, last := p.Engine.Span()
	return p.Engine.Busy() && last > p.Engine.Frame()
}

func (p *Pacer) play(batch commands.Batch) error {
	return p.glide(func() error {
		_, err := p.Engine.Update(batch)
		return err
	})
}

func (p *Pacer) glide(move func() error) error {
	v := p.Engine.View()
	stage := v.Stage()
	p.from = map[room.ID]room.Position{}
	for e := range v.All() {
		p.from[e.ID()] = e.Position()
	}
	p.ticksLeft = GlideTicks
	err := move()
	if p.Engine.View().Stage() != stage {
		p.from = nil // Another room gives the same ids to other bodies.
	}
	return err
}

// Place returns where to draw a body, in px.
func (p *Pacer) Place(e room.Entity) (x, y float64) {
	to := e.Position()
	from, known := p.from[e.ID()]
	if !known {
		from = to
	}
	left := float64(p.ticksLeft) / GlideTicks
	return float64(to.X) + left*float64(from.X-to.X), float64(to.Y) + left*float64(from.Y-to.Y)
}
