package pushes

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state/internal/hints"
)

// Endgames is a growing table of positions that are known to be won. It pulls the boxes off their goals, toward
// where they started. That finds the order in which a tight store must be filled, to which a forward search is blind.
type Endgames struct {
	// board has the starting squares for goals, and measures in pulls.
	board    *Board
	startKey uint64
	// pushesLeft is by [Board.RegionKey].
	pushesLeft map[uint64]int32
	// positions holds, for each, its pushes left, the player's square and the boxes' squares.
	positions []int32
	// waiting holds offsets into positions, by rank. Those before lowest are empty.
	waiting [][]int32
	lowest  int
	counts  hints.Counts
	pulls   []push
	boxes   []int32
}

// mostNumbers and mostPositions keep the table under about 64 MiB.
const (
	mostNumbers   = 1 << 22
	mostPositions = 1 << 19
)

// NewEndgames starts a table for the position on a board, which it leaves alone.
func NewEndgames(start *Board) *Endgames {
	e := &Endgames{startKey: start.RegionKey(), pushesLeft: map[uint64]int32{}, counts: hints.NewCounts(18)}
	if len(start.toGoal) != len(start.boxes) {
		return e // The level is too big to be worth it.
	}
	size := len(start.wall)
	e.board = &Board{
		width: start.width, offsets: start.offsets, wall: start.wall, hasBox: make([]bool, size), cameBy: make([]room.Direction, size),
	}
	e.board.measure(start.boxes, false)
	var goals []int32
	for square := range int32(size) {
		if start.goal[square] {
			goals = append(goals, square)
		}
	}
	// The last push leaves the player beside a goal.
	for _, goal := range goals {
		for _, offset := range start.offsets[room.Up:] {
			if beside := goal + offset; !start.wall[beside] && !start.goal[beside] {
				e.add(beside, goals, 0)
			}
		}
	}
	return e
}

// PushesLeft returns the length of some solution of the position on a board, if the table has one.
func (e *Endgames) PushesLeft(b *Board) (int32, bool) {
	left, known := e.pushesLeft[b.RegionKey()]
	return left, known
}

// Grow adds what is one pull away from the most promising position, until the table is full or holds the start.
func (e *Endgames) Grow() {
	for e.lowest < len(e.waiting) && len(e.waiting[e.lowest]) == 0 {
		e.lowest++
	}
	_, done := e.pushesLeft[e.startKey]
	if done || e.lowest == len(e.waiting) || len(e.positions) > mostNumbers || len(e.pushesLeft) > mostPositions {
		return
	}
	b, at := e.board, e.waiting[e.lowest][0]
	e.waiting[e.lowest] = e.waiting[e.lowest][1:]
	left := e.positions[at]
	e.boxes = append(e.boxes[:0], e.positions[at+2:][:len(b.toGoal)]...)
	b.place(e.positions[at+1], e.boxes)
	e.pulls = e.pulls[:0]
	for _, to := range b.reach() {
		for d := room.Up; d <= room.Left; d++ {
			if from := to - b.offsets[d]; b.hasBox[to+b.offsets[d]] && b.open(from) && b.nearest[to] != never {
				e.pulls = append(e.pulls, push{from, d})
			}
		}
	}
	for _, p := range e.pulls {
		offset := b.offsets[p.d]
		box := &e.boxes[slices.Index(e.boxes, p.from+2*offset)]
		*box -= offset
		e.add(p.from, e.boxes, left+1)
		*box += offset
	}
}

func (e *Endgames) add(player int32, boxes []int32, left int32) {
	e.board.place(player, boxes)
	key := e.board.RegionKey()
	if _, known := e.pushesLeft[key]; known {
		return
	}
	e.pushesLeft[key] = left
	pulls, possible := e.board.PushesLeft()
	if !possible {
		return
	}
	const pullCost, mostRank = 2, 1 << 14
	rank := int(min(pullCost*pulls+e.board.Staleness(e.counts, uint64(pulls)), mostRank))
	for len(e.waiting) <= rank {
		e.waiting = append(e.waiting, nil)
	}
	e.waiting[rank] = append(e.waiting[rank], int32(len(e.positions)))
	e.lowest = min(e.lowest, rank)
	e.positions = append(append(e.positions, left, player), boxes...)
}
