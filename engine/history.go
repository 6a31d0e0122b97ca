package engine

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// history is one timeline. Its input is the truth, and the rest is derived by playing that.
type history struct {
	inputs inputLog
	keys   keyFrames
	moves  frameSet
	// returns are the frames that Undo and Restart left, for Redo.
	returns []room.Frame
}

func newHistory(origin *room.Snapshot, v room.View, p progress, budgetBytes int64) *history {
	return &history{
		inputs: inputLog{first: v.Frame(), last: v.Frame()},
		keys:   newKeyFrames(origin, v, p, budgetBytes),
		moves:  frameSet{first: v.Frame()},
	}
}

// record adds the frame that was just played. A try begins with a key frame, so that no seek swaps more than one room in.
func (h *history) record(f *state.Runner, batch commands.Batch, p *progress, beganTry bool) {
	frame := f.Frame()
	if frame <= h.inputs.last {
		h.dropAfter(frame - 1)
	}
	h.inputs.add(batch)
	if f.Moved() {
		h.moves.add(frame)
	}
	if beganTry || h.keys.isDue(frame, p.work) {
		h.keys.add(f.View, *p)
	}
}

func (h *history) dropAfter(frame room.Frame) {
	h.inputs.dropAfter(frame)
	h.keys.dropAfter(frame)
	h.moves.dropAfter(frame)
	h.returns = h.returns[:0]
}

func (h *history) clone() *history {
	c := *h
	c.inputs = h.inputs.clone()
	c.keys.list = slices.Clone(h.keys.list)
	c.moves.words = slices.Clone(h.moves.words)
	c.returns = slices.Clone(h.returns)
	return &c
}
