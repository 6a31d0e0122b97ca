package shorten

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// node is a state, and the move that led to it.
type node struct {
	parent   *node
	move     commands.Script
	at       moment
	likeness likeness
	room     room.Snapshot
}

// moves returns those from the start to a node.
func (n *node) moves() (moves []commands.Script) {
	for ; n != nil; n = n.parent {
		moves = append(moves, n.move)
	}
	slices.Reverse(moves)
	return moves
}

func join(parts []commands.Script) (whole commands.Script) {
	for _, run := range slices.Concat(parts...) {
		whole = whole.Append(run.Batch, run.Frames)
	}
	return whole
}

// queue is a heap of nodes, the earliest first.
type queue []*node

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].at < q[j].at }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(n any)        { *q = append(*q, n.(*node)) }

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
