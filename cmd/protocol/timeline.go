package protocol

import (
	"cmp"
	"context"
	"fmt"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

func (c call) seek() (reply, error) { return c.seekTo(c.frame) }

func (c call) rewind() (reply, error) {
	first, _ := c.eng.Span()
	return c.seekTo(c.eng.Frame() - min(c.frames, c.eng.Frame()-first))
}

func (c call) seekTo(frame room.Frame) (reply, error) {
	goBack := c.wayBack()
	if err := c.eng.Seek(frame); err != nil {
		return nil, err
	}
	r, err := c.presentOr(goBack)
	if err == nil {
		c.forgetHops()
	}
	return r, err
}

func (c call) undo() (reply, error) { return c.take(func(eng *engine.Engine) { eng.Undo() }) }

func (c call) redo() (reply, error) { return c.take(func(eng *engine.Engine) { eng.Redo() }) }

func (c call) restart() (reply, error) { return c.take((*engine.Engine).Restart) }

func (c call) take(h hop) (reply, error) {
	goBack := c.wayBack()
	h(c.eng)
	r, err := c.presentOr(goBack)
	if err == nil {
		c.hops = append(c.hops, h)
	}
	return r, err
}

// rewrite changes the timeline of a fork, and keeps that only once the reply is whole.
func (c call) rewrite(change func(*engine.Engine) error) (reply, error) {
	fork := c.eng.Fork()
	fork.SetContext(c.ctx)
	defer fork.SetContext(context.Background())
	if err := change(fork); err != nil {
		return nil, err
	}
	r, err := present(fork)
	if err == nil {
		c.eng = fork
		c.forgetHops()
	}
	return r, err
}

func (c call) amend() (reply, error) {
	var script commands.Script
	scanner := c.scanInput()
	for scanner.Scan() {
		script = script.Append(scanner.Run().Batch, scanner.Run().Frames)
	}
	if err := scanner.Err(); err != nil {
		return nil, err
	}
	return c.rewrite(func(eng *engine.Engine) error { return eng.Amend(c.frame, c.deleteFrames, script) })
}

func (c call) snapshot() (reply, error) {
	data, err := c.eng.Snapshot().MarshalBinary()
	return only("snapshot", data), err
}

func (c call) restore() (reply, error) {
	var snapshot engine.Snapshot
	if err := snapshot.UnmarshalBinary(c.file); err != nil {
		return nil, err
	}
	r, err := c.rewrite(func(eng *engine.Engine) error { return eng.Restore(snapshot) })
	if err == nil {
		c.source = nil // The snapshot may be of another room.
	}
	return r, err
}

func (c call) timelineInput() (reply, error) {
	script := c.eng.Input()
	if c.future {
		for _, run := range c.eng.Future() {
			script = script.Append(run.Batch, run.Frames)
		}
	}
	return only("input", script.String()), nil
}

// events asks for a stretch at a time, so that the limit and the context can stop it.
func (c call) events() (reply, error) {
	const stretchFrames = 1024
	to := c.from
	if c.given["to"] {
		to = c.to
	}
	if first, last := c.eng.Span(); c.from < first || c.from > to || to > last {
		return nil, fmt.Errorf("frames %d to %d are not a stretch of the timeline, which runs from %d to %d", c.from, to, first, last)
	}
	events := []state.Event{}
	for from := c.from; from <= to; from += stretchFrames {
		more, err := c.eng.Events(from, min(to, from+stretchFrames-1))
		if err := cmp.Or(err, context.Cause(c.ctx)); err != nil {
			return nil, err
		}
		events = append(events, more...)
		if len(events) > maxEvents {
			return nil, fmt.Errorf("the frames are past the %w of %d events; ask for fewer", commands.ErrLimit, maxEvents)
		}
	}
	return only("events", events), nil
}
