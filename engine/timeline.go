package engine

import (
	"fmt"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// beginTimeline starts the history at the present, of which origin may already be a copy.
func (e *Engine) beginTimeline(origin *room.Snapshot) {
	e.machine = e.machine.For(e.View())
	e.progress = progress{between: e.Phase() == room.Between && e.frame.Stage() != 0}
	rules := e.machine.Rules()
	e.ordinary = e.frame.Stage() == 0 && rules.Busy == nil
	e.tally.countFor(rules.Counters)
	if e.config.noHistory {
		return
	}
	if origin == nil {
		origin = new(room.Snapshot)
		e.frame.Save(origin)
	}
	e.history = newHistory(origin, e.View(), e.progress, e.config.budgetBytes)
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

// Future returns the input that leads from the present to the timeline's last frame, as a rewind has kept it.
func (e *Engine) Future() commands.Script {
	if e.history == nil {
		return nil
	}
	return e.history.inputs.script(e.Frame(), e.history.inputs.last)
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
// In a game of turns it goes on past moves that ended as they began, since to undo one of those would change nothing.
func (e *Engine) Undo() bool {
	if e.history == nil {
		return false
	}
	start, found := e.history.moves.lastUpTo(e.Frame())
	if !found {
		return false
	}
	left := e.View().Key()
	e.leaveFor(start - 1)
	for e.machine.Rules().TurnBased && e.broken == nil && e.View().Key() == left {
		start, found = e.history.moves.lastUpTo(e.Frame())
		if !found {
			break
		}
		e.travel(start - 1)
	}
	return true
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
		target = h.returns[last]
		h.returns = h.returns[:last]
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
	key := e.history.keys.latestUpTo(frame)
	if e.broken != nil || frame < e.Frame() || key.frame > e.Frame() {
		e.frame.Restore(&key.room)
		e.machine = e.machine.For(e.View())
		e.progress = key.copied()
		e.broken = nil
	}
	for batch, frames := range e.history.inputs.between(e.Frame(), frame) {
		for range frames {
			if err := e.machine.Update(e.frame, batch); err != nil {
				e.broken = notDeterministic(err)
				return
			}
			e.note(batch)
		}
	}
}

func notDeterministic(err error) error {
	return fmt.Errorf("the rules are not deterministic: a frame that played before now fails: %w", err)
}
