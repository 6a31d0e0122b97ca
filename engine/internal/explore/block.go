package explore

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// block is some positions that follow each other, and what their moves came to.
type block struct {
	rooms deltas
	// played is sent to when the worker has filled in the rest.
	played chan struct{}
	worker *worker

	// results has an edge for each move of each room, unless the worker was halted part of the way.
	// Their labels are numbered as the worker numbers them, and they lead to no position yet.
	results []edge
	// reached has the room that each pending result leads to, and keys has that room's key.
	reached deltas
	keys    []uint64
	// newLabels are those that the worker met for the first time, in the order of their results.
	newLabels []newLabel
	// beforeDraw counts the results before the rules first drew a random number.
	beforeDraw int

	// fault is the rules' error in the move after the last result.
	fault error
	// facingsRead has the kinds whose facing that move has read, although it was taken not to matter.
	facingsRead room.KindSet
}

// What a result can lead to, beside won.
const (
	// nowhere is a move that loses, or changes nothing.
	nowhere Position = unseen - 1 - iota
	// endless is a turn that never ends.
	endless
	// pending is a move to the block's next reached room.
	pending
)

type newLabel struct {
	key   uint64
	fired []state.Mechanic
}

// reset empties the block, and keeps its memory.
func (b *block) reset() {
	*b = block{
		rooms: b.rooms.emptied(), played: b.played, results: b.results[:0],
		reached: b.reached.emptied(), keys: b.keys[:0], newLabels: b.newLabels[:0],
	}
}

// deltas is a list of rooms, each as its differences from the first position.
type deltas struct {
	bytes []byte
	ends  []int
}

func (d *deltas) emptied() deltas { return deltas{d.bytes[:0], d.ends[:0]} }

func (d *deltas) len() int { return len(d.ends) }

func (d *deltas) add(delta []byte) { d.extendTo(append(d.bytes, delta...)) }

// extendTo takes the list's own bytes, with one more room appended to them.
func (d *deltas) extendTo(bytes []byte) { d.bytes, d.ends = bytes, append(d.ends, len(bytes)) }

func (d *deltas) at(index int) []byte {
	if index == 0 {
		return d.bytes[:d.ends[0]]
	}
	return d.bytes[d.ends[index-1]:d.ends[index]]
}
