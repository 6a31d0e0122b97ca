package solver

import "slices"

// queue is a binary heap of the nodes that wait, the least rank first and of those the oldest.
// container/heap would allocate for each one.
type queue []entry

type entry struct {
	rank int64
	node nodeID
}

func (e entry) before(other entry) bool {
	return e.rank < other.rank || e.rank == other.rank && e.node < other.node
}

func (q *queue) push(e entry) {
	heap := append(*q, e)
	at := len(heap) - 1
	for at > 0 && e.before(heap[above(at)]) {
		heap[at] = heap[above(at)]
		at = above(at)
	}
	heap[at] = e
	*q = heap
}

func above(at int) int { return (at - 1) / 2 }

func (q *queue) pop() nodeID {
	heap, size := *q, len(*q)-1
	first, last, at := heap[0], heap[size], 0
	for child := 1; child < size; child = 2*at + 1 {
		if child+1 < size && heap[child+1].before(heap[child]) {
			child++
		}
		if !heap[child].before(last) {
			break
		}
		heap[at] = heap[child]
		at = child
	}
	heap[at] = last
	*q = heap[:size]
	return first.node
}

// lanes is a queue for each lane that an estimate has named. They take turns.
type lanes struct {
	byName map[uint64]*queue
	// busy is those that are not empty, and turn the next of them to go.
	busy []*queue
	turn int
}

func (l *lanes) empty() bool { return len(l.busy) == 0 }

func (l *lanes) push(lane uint64, e entry) {
	q := l.byName[lane]
	if q == nil {
		q = new(queue)
		l.byName[lane] = q
	}
	q.push(e)
	if len(*q) == 1 {
		l.busy = append(l.busy, q)
	}
}

func (l *lanes) pop() nodeID {
	l.turn %= len(l.busy)
	q := l.busy[l.turn]
	node := q.pop()
	if len(*q) == 0 {
		l.busy = slices.Delete(l.busy, l.turn, l.turn+1)
	} else {
		l.turn++
	}
	return node
}
