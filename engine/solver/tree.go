package solver

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// nodeID numbers a tree's nodes in the order met.
type nodeID int32

const (
	noNode   nodeID = -1
	rootNode nodeID = 0
)

// node is a state, and the move that led to it.
type node struct {
	// packed is dropped once the node's moves have been tried, or a shorter way to its state is known.
	packed room.Snapshot
	parent nodeID
	frames uint32
	// moveEnd is where its move ends in its page's moves. It starts where the one before ends.
	moveEnd uint32
	cleared bool
	waiting bool
}

// tree holds nodes in pages, so that growing never copies them.
type tree struct {
	pages []*page
	size  nodeID
	bytes int64
}

const pageNodes = 1024

type page struct {
	nodes [pageNodes]node
	moves []byte
}

// nodeBytes is a node with its shares of the queue and of the map of keys, when those have just grown.
// Like every figure in the budget it is the same on all platforms.
const nodeBytes = 112

func (t *tree) at(id nodeID) *node { return &t.pages[id/pageNodes].nodes[id%pageNodes] }

// add appends a node that is reached by the move so far.
func (t *tree) add(n node, move *moveLog) nodeID {
	if t.size%pageNodes == 0 {
		t.pages = append(t.pages, new(page))
	}
	last := t.pages[len(t.pages)-1]
	before := len(last.moves)
	last.moves = move.appendMove(last.moves)
	n.moveEnd, n.waiting = uint32(len(last.moves)), true
	*t.at(t.size) = n
	t.bytes += nodeBytes + n.packed.Bytes() + int64(len(last.moves)-before)
	t.size++
	return t.size - 1
}

// take returns a node's state, and forgets it.
func (t *tree) take(id nodeID) room.Snapshot {
	n := t.at(id)
	packed := n.packed
	if n.waiting {
		t.bytes -= packed.Bytes()
	}
	n.packed, n.waiting = room.Snapshot{}, false
	return packed
}

func (t *tree) move(id nodeID) []byte {
	var start uint32
	if id%pageNodes > 0 {
		start = t.at(id - 1).moveEnd
	}
	return t.pages[id/pageNodes].moves[start:t.at(id).moveEnd]
}

// input returns the moves from the root to a node.
func (t *tree) input(id nodeID, log *moveLog) commands.Script {
	var path []nodeID
	for ; id != rootNode; id = t.at(id).parent {
		path = append(path, id)
	}
	var script commands.Script
	for _, id := range slices.Backward(path) {
		script = log.appendDecoded(script, t.move(id))
	}
	return script
}
