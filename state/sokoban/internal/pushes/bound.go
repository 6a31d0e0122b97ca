package pushes

import (
	"math"
	"slices"

	"github.com/puzzleroom/puzzleroom/room"
)

// never is more pushes than any one box can need.
const never = 1 << 24

// measure fills the tables of distances, for a player who pushes or one who pulls.
// Those for each goal are left out where matching would be too slow or large.
func (b *Board) measure(goals []int32, pushing bool) {
	const mostGoals, mostEntries = 64, 1 << 22
	b.nearest = b.distances(goals, pushing)
	if len(goals) <= mostGoals && len(goals)*len(b.wall) <= mostEntries {
		for i := range goals {
			b.toGoal = append(b.toGoal, b.distances(goals[i:i+1], pushing))
		}
	}
}

// distances returns the fewest pushes or pulls from each square to one of some goals.
func (b *Board) distances(goals []int32, pushing bool) []int32 {
	moves, queue := slices.Repeat([]int32{never}, len(b.wall)), slices.Clone(goals)
	for _, goal := range goals {
		moves[goal] = 0
	}
	for i := 0; i < len(queue); i++ {
		for _, offset := range b.offsets[room.Up:] {
			from, footing := queue[i]+offset, queue[i]-offset
			if pushing {
				footing = from + offset
			}
			if moves[from] == never && !b.wall[from] && !b.wall[footing] {
				moves[from] = moves[queue[i]] + 1
				queue = append(queue, from)
			}
		}
	}
	return moves
}

// Dead reports whether a box on a tile could reach no goal, even on an empty board.
func (b *Board) Dead(t room.Tile) bool { return b.nearest[b.square(t)] == never }

// PushesToGoal returns the fewest pushes from a tile to a goal on an empty board.
// For a dead tile it returns the board's width plus its height.
func (b *Board) PushesToGoal(t room.Tile) int32 {
	if b.Dead(t) {
		return b.width + int32(len(b.wall))/b.width
	}
	return b.nearest[b.square(t)]
}

// PushesLeft returns a lower bound on the pushes that put every box on a goal, or false if none do.
func (b *Board) PushesLeft() (int32, bool) {
	var total int64
	for _, box := range b.boxes {
		if b.nearest[box] == never {
			return 0, false
		}
		total += int64(b.nearest[box])
	}
	if len(b.toGoal) != len(b.boxes) {
		return int32(min(total, never)), true
	}
	return b.matcher.cheapest(b.boxes, b.toGoal)
}

// StepsToBox returns a lower bound on the steps before the next push.
func (b *Board) StepsToBox() int32 {
	steps := int32(never)
	for _, box := range b.boxes {
		dx, dy := box%b.width-b.player%b.width, box/b.width-b.player/b.width
		steps = min(steps, max(dx, -dx)+max(dy, -dy)-1)
	}
	return steps
}

// matcher gives each box a goal of its own by the Hungarian method. Boxes and goals count from 1.
type matcher struct {
	boxPrice []int32
	goals    []matchedGoal
}

type matchedGoal struct {
	price, slack int32
	box, via     int
	inTree       bool
}

func (m *matcher) cheapest(boxes []int32, toGoal [][]int32) (int32, bool) {
	m.boxPrice = append(m.boxPrice[:0], make([]int32, len(boxes)+1)...)
	m.goals = append(m.goals[:0], make([]matchedGoal, len(boxes)+1)...)
	for box := range boxes {
		m.place(box+1, boxes, toGoal)
		if -m.goals[0].price >= never {
			return 0, false
		}
	}
	return -m.goals[0].price, true
}

// place adds a box to the matching along the cheapest augmenting path. Goal 0 stands for where that starts.
func (m *matcher) place(box int, boxes []int32, toGoal [][]int32) {
	goals := m.goals
	for i := range goals {
		goals[i].slack, goals[i].inTree = math.MaxInt32, false
	}
	at := 0
	goals[0].box = box
	for goals[at].box != 0 {
		at = m.grow(at, boxes[goals[at].box-1], toGoal)
	}
	for ; at != 0; at = goals[at].via {
		goals[at].box = goals[goals[at].via].box
	}
}

// grow takes a goal, whose box is on a square, into the tree, and returns the next one to take.
func (m *matcher) grow(at int, square int32, toGoal [][]int32) (next int) {
	goals, least := m.goals, int32(math.MaxInt32)
	goals[at].inTree = true
	boxPrice := m.boxPrice[goals[at].box]
	for i := 1; i < len(goals); i++ {
		if g := &goals[i]; !g.inTree {
			if slack := toGoal[i-1][square] - boxPrice - g.price; slack < g.slack {
				g.slack, g.via = slack, at
			}
			if g.slack < least {
				least, next = g.slack, i
			}
		}
	}
	for i := range goals {
		if g := &goals[i]; g.inTree {
			m.boxPrice[g.box] += least
			g.price -= least
		} else {
			g.slack -= least
		}
	}
	return next
}
