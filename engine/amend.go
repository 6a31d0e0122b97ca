package engine

import (
	"context"
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// Amend replaces some frames of input, starting with the input that leads to frame, and plays the timeline again
// from there. A present that is the last frame, or lies after the replaced ones, moves with the input that led to it.
// Any other keeps its number, as far as the new input reaches. Input past the room's end is dropped.
// It gives up if the engine's context ends. It emits no event, and after an error the engine is as it was.
func (e *Engine) Amend(frame, deleteFrames room.Frame, input commands.Script) error {
	if err := e.checkAmendment(frame, deleteFrames, input); err != nil {
		return err
	}
	_, last := e.Span()
	kept, present, jumps := frame-1, e.Frame(), e.jumps
	returns := slices.Clone(e.history.returns)
	old := e.history.inputs.script(kept, last)
	amended := slices.Concat(input, e.history.inputs.script(kept+deleteFrames, last))
	if err := e.replaceAfter(e.config.loading, kept, amended); err != nil {
		_ = e.replaceAfter(context.Background(), kept, old) // It played before; if it no longer does, the next Update says so.
		e.travel(present)
		e.history.returns = returns
		e.jumps = jumps
		return err
	}
	switch {
	case present == last, present > kept && present >= kept+deleteFrames:
		present = present - deleteFrames + input.Frames()
	case present > kept:
		present = min(present, kept+input.Frames())
	}
	e.jumps++
	e.travel(min(present, e.Frame()))
	return e.broken
}

func (e *Engine) checkAmendment(frame, deleteFrames room.Frame, input commands.Script) error {
	first, last := e.Span()
	switch {
	case e.history == nil:
		return fmt.Errorf("cannot amend frame %d: the engine keeps no history", frame)
	case frame <= first || frame > last+1:
		return fmt.Errorf("cannot amend frame %d: it must be from %d to %d", frame, first+1, last+1)
	case deleteFrames > last+1-frame:
		return fmt.Errorf("cannot delete %d frames from frame %d on: the timeline ends at %d", deleteFrames, frame, last)
	}
	left := commands.MaxFrames - (last - deleteFrames)
	for _, run := range input {
		if run.Frames > left {
			return fmt.Errorf("the timeline would pass the %w of %d frames", commands.ErrLimit, commands.MaxFrames)
		}
		left -= run.Frames
		if err := e.machine.CheckBatch(run.Batch); err != nil {
			return err
		}
	}
	return nil
}

func (e *Engine) replaceAfter(ctx context.Context, frame room.Frame, input commands.Script) error {
	e.travel(frame)
	e.history.dropAfter(frame)
	for batch := range input.Batches() {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		result, err := e.Update(batch)
		if err != nil || result.Phase.Over() {
			return err
		}
	}
	return nil
}
