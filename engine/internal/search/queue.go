package search

import "slices"

// heap is a binary heap of nodes, the least rank first and of those the oldest.
// container/heap would allocate for each one.
type heap []entry

type entry struct {
	rank int64
	node NodeID
}

func (e entry) before(other entry) bool {
	return e.rank < other.rank || e.rank == other.rank && e.node < other.node
}

func (h *heap) push(e entry) {
	entries := append(*h, e)
	at := len(entries) - 1
	for at > 0 && e.before(entries[above(at)]) {
		entries[at] = entries[above(at)]
		at = above(at)
	}
	entries[at] = e
	*h = entries
}

func above(at int) int { return (at - 1) / 2 }

func (h *heap) pop() NodeID {
	entries, size := *h, len(*h)-1
	first, last, at := entries[0], entries[size], 0
	for child := 1; child < size; child = 2*at + 1 {
		if child+1 < size && entries[child+1].before(entries[child]) {
			child++
		}
		if !entries[child].before(last) {
			break
		}
		entries[at] = entries[child]
		at = child
	}
	entries[at] = last
	*h = entries[:size]
	return first.node
}

// Queue holds the nodes that wait to be searched, in lanes that take turns. The zero Queue is empty.
type Queue struct {
	lanes map[uint64]*heap
	// busy is the lanes that are not empty, and turn the next of them to go.
	busy []*heap
	turn int
}

// Empty reports whether no node waits.
func (q *Queue) Empty() bool { return len(q.busy) == 0 }

// Push adds a node to a lane.
func (q *Queue) Push(lane uint64, rank int64, node NodeID) {
	if q.lanes == nil {
		q.lanes = map[uint64]*heap{}
	}
	h := q.lanes[lane]
	if h == nil {
		h = new(heap)
		q.lanes[lane] = h
	}
	h.push(entry{rank, node})
	if len(*h) == 1 {
		q.busy = append(q.busy, h)
	}
}

// Pop removes the node of least rank from the lane whose turn it is. Of equal ranks it takes the oldest.
func (q *Queue) Pop() NodeID {
	q.turn %= len(q.busy)
	h := q.busy[q.turn]
	node := h.pop()
	if len(*h) == 0 {
		q.busy = slices.Delete(q.busy, q.turn, q.turn+1)
	} else {
		q.turn++
	}
	return node
}
