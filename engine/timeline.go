package engine

import (
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// beginTimeline starts the history at the present, of which origin may already be a copy.
func (e *Engine) beginTimeline(origin *room.Snapshot) {
	if e.config.noHistory {
		return
	}
	if origin == nil {
		origin = new(room.Snapshot)
		e.frame.Save(origin)
	}
	e.history = newHistory(origin, e.View(), e.config.budgetBytes)
}

// Span returns the timeline's first and last frames. The last lies ahead of the present after a rewind.
func (e *Engine) Span() (first, last room.Frame) {
	if e.history == nil {
		return e.Frame(), e.Frame()
	}
	return e.history.inputs.first, e.history.inputs.last
}

// Input returns the input that leads from the timeline's first frame to the present.
func (e *Engine) Input() commands.Script {
	if e.history == nil {
		return nil
	}
	return e.history.inputs.script(e.history.inputs.first, e.Frame())
}

// Seek goes to any frame of the timeline, and emits no event. The future is kept until the next Update.
func (e *Engine) Seek(frame room.Frame) error {
	if first, last := e.Span(); frame < first || frame > last {
		return fmt.Errorf("frame %d is outside the timeline, which runs from %d to %d", frame, first, last)
	}
	if e.history != nil {
		e.history.returns = e.history.returns[:0]
		e.jump(frame)
	}
	return e.broken
}

// Rewind goes back some frames, or as far as the timeline does.
func (e *Engine) Rewind(frames room.Frame) {
	first, _ := e.Span()
	_ = e.Seek(e.Frame() - min(frames, e.Frame()-first)) // In range; and the next Update reports a broken engine.
}

// Undo goes to just before the last frame in which the player started a move, and reports whether there was one.
func (e *Engine) Undo() bool {
	if e.history == nil {
		return false
	}
	start, found := e.history.moves.lastUpTo(e.Frame())
	if found {
		e.leaveFor(start - 1)
	}
	return found
}

// Restart goes to the timeline's first frame. Redo takes it back.
func (e *Engine) Restart() {
	if first, _ := e.Span(); first != e.Frame() {
		e.leaveFor(first)
	}
}

func (e *Engine) leaveFor(frame room.Frame) {
	e.history.returns = append(e.history.returns, e.Frame())
	e.jump(frame)
}

// Redo takes back an Undo or a Restart. After a Seek or a Rewind it goes forward by one move.
// It reports whether there was a future to go to.
func (e *Engine) Redo() bool {
	_, target := e.Span()
	if target == e.Frame() {
		return false
	}
	h := e.history
	if last := len(h.returns) - 1; last >= 0 {
		target, h.returns = h.returns[last], h.returns[:last]
	} else if move, found := h.moves.firstAfter(e.Frame()); found {
		if next, found := h.moves.firstAfter(move); found {
			target = next - 1
		}
	}
	e.jump(target)
	return true
}

func (e *Engine) jump(frame room.Frame) {
	if frame != e.Frame() || e.broken != nil {
		e.jumps++
		e.travel(frame)
	}
}

// travel plays to a frame from the key frame before it, or from the present if that is nearer.
func (e *Engine) travel(frame room.Frame) {
	if key := e.history.keys.latestUpTo(frame); e.broken != nil || frame < e.Frame() || key.frame > e.Frame() {
		e.frame.Unpack(key.room)
		e.broken = nil
	}
	for batch, frames := range e.history.inputs.between(e.Frame(), frame) {
		for range frames {
			if err := e.machine.Update(e.frame, batch); err != nil {
				e.broken = fmt.Errorf("the rules are not deterministic: a frame that played before now fails: %w", err)
				return
			}
		}
	}
}

// Amend replaces some frames of input, starting with the input that leads to frame, and plays the timeline again
// from there. A present that is the last frame, or lies after the replaced ones, moves with the input that led to it.
// Any other keeps its number, as far as the new input reaches. Input past the room's end is dropped.
// It emits no event, and after an error the engine is as it was.
func (e *Engine) Amend(frame, deleteFrames room.Frame, input commands.Script) error {
	if err := e.checkAmendment(frame, deleteFrames, input); err != nil {
		return err
	}
	_, last := e.Span()
	inputs, returns := &e.history.inputs, slices.Clone(e.history.returns)
	kept, present := frame-1, e.Frame()
	old := inputs.script(kept, last)
	if err := e.replaceAfter(kept, slices.Concat(input, inputs.script(kept+deleteFrames, last))); err != nil {
		_ = e.replaceAfter(kept, old) // It played before; if it no longer does, the next Update says so.
		e.travel(present)
		e.history.returns = returns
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

func (e *Engine) replaceAfter(frame room.Frame, input commands.Script) error {
	e.travel(frame)
	e.history.dropAfter(frame)
	for batch := range input.Batches() {
		if result, err := e.Update(batch); err != nil || result.Phase.Over() {
			return err
		}
	}
	return nil
}
