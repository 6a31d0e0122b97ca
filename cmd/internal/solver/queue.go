package solver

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
	for ; at > 0 && e.before(heap[(at-1)/2]); at = (at - 1) / 2 {
		heap[at] = heap[(at-1)/2]
	}
	heap[at], *q = e, heap
}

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
		heap[at], at = heap[child], child
	}
	heap[at], *q = last, heap[:size]
	return first.node
}
