package search

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// NodeID numbers a tree's nodes in the order in which they were added.
type NodeID uint32

// Root is a tree's first node.
const Root NodeID = 0

// Node is a state that a search has reached.
type Node struct {
	// Room is dropped once the node has been taken.
	Room   room.Snapshot
	Parent NodeID
	// Cost is the length of the way from the root, in frames or in moves.
	Cost uint32
	// Cleared says that the way is a solution.
	Cleared bool

	taken bool
	// moveEnd is where its move ends in the tree's moves. It starts where that of the node before ends.
	moveEnd uint32
}

// Tree holds the nodes of a best-first search, the move that led to each, and the latest node for each key.
// The zero Tree is empty.
type Tree struct {
	nodes List[Node]
	moves List[byte]
	table Table
	// latest has a node for each position of the table.
	latest List[NodeID]
	bytes  int64
	move   []byte
}

// nodeBytes is a node with its shares of the queue and of the table, when those have just grown.
// Like every figure in a budget, it is the same on all platforms.
const nodeBytes = 112

// Len returns the number of nodes.
func (t *Tree) Len() int { return int(t.nodes.Len()) }

// Bytes returns about how much memory the tree and its queue hold.
func (t *Tree) Bytes() int64 { return t.bytes }

// Full reports whether the tree has run out of numbers, whatever the memory.
func (t *Tree) Full() bool { return t.nodes.Len() >= MaxPositions || t.moves.Len() >= 1<<31 }

// At returns a node, which is valid until the next Add.
func (t *Tree) At(id NodeID) *Node { return t.nodes.At(uint32(id)) }

// Add appends a node that is reached from its parent by the move in a log.
func (t *Tree) Add(n Node, log *Log) NodeID {
	t.move = log.appendMove(t.move[:0])
	for _, b := range t.move {
		t.moves.Append(b)
	}
	n.moveEnd = t.moves.Len()
	t.nodes.Append(n)
	t.bytes += nodeBytes + n.Room.Bytes() + int64(len(t.move))
	return NodeID(t.nodes.Len() - 1)
}

// Find returns the node that a key was last given to.
func (t *Tree) Find(key uint64) (NodeID, bool) {
	position, met := t.table.Find(key)
	if !met {
		return 0, false
	}
	return *t.latest.At(uint32(position)), true
}

// SetKey gives a key to a node. A node that had it before is taken, as it need no longer be searched.
func (t *Tree) SetKey(key uint64, id NodeID) {
	position, isNew := t.table.Add(key)
	if isNew {
		t.latest.Append(id)
		return
	}
	latest := t.latest.At(uint32(position))
	t.Take(*latest)
	*latest = id
}

// Take returns a node's room and forgets it. It returns false if the node has been taken before.
func (t *Tree) Take(id NodeID) (room.Snapshot, bool) {
	n := t.At(id)
	if n.taken {
		return room.Snapshot{}, false
	}
	packed := n.Room
	t.bytes -= packed.Bytes()
	n.Room, n.taken = room.Snapshot{}, true
	return packed, true
}

// Input returns the moves from the root to a node. The log must be the one that they were added with.
func (t *Tree) Input(id NodeID, log *Log) commands.Script {
	var path []NodeID
	for ; id != Root; id = t.At(id).Parent {
		path = append(path, id)
	}
	var encoded []byte
	for _, id := range slices.Backward(path) {
		for at := t.At(id - 1).moveEnd; at < t.At(id).moveEnd; at++ {
			encoded = append(encoded, *t.moves.At(at))
		}
	}
	return log.appendDecoded(nil, encoded)
}
