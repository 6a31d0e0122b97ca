// Package pushes plans and judges Sokoban positions for the solver. It plays nothing: the rules do that.
package pushes

import (
	"iter"
	"slices"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state/internal/hints"
)

// Board is a level's walls and goals, and one position on them.
// Its squares are the tiles in reading order, within two rings of wall.
type Board struct {
	width      int32
	offsets    [room.Left + 1]int32
	wall, goal []bool
	// nearest is the fewest pushes from each square to any goal, and toGoal to each, on an empty board.
	nearest []int32
	toGoal  [][]int32

	player int32
	boxes  []int32
	hasBox []bool

	// reached is the squares that the player can walk to, nearest first. It is empty until it is asked for.
	reached []int32
	cameBy  []room.Direction
	// held marks the boxes that a test for freezing treats as walls.
	held    []bool
	given   []int32
	matcher matcher
}

const margin = 2

// NewBoard returns a level without player or boxes.
func NewBoard(bounds room.Zone, isWall, isGoal func(room.Tile) bool) *Board {
	width := bounds.Width + 2*margin
	size := width * (bounds.Height + 2*margin)
	b := &Board{
		width: width, offsets: [...]int32{room.Up: -width, room.Right: 1, room.Down: width, room.Left: -1},
		wall: make([]bool, size), goal: make([]bool, size), hasBox: make([]bool, size), held: make([]bool, size),
		cameBy: make([]room.Direction, size),
	}
	var goals []int32
	for square := range size {
		t := room.Tile{X: square%width - margin, Y: square/width - margin}
		b.wall[square] = !bounds.Contains(t) || isWall(t)
		b.goal[square] = !b.wall[square] && isGoal(t)
		if b.goal[square] {
			goals = append(goals, square)
		}
	}
	b.measure(goals, true)
	return b
}

func (b *Board) square(t room.Tile) int32 { return (t.Y+margin)*b.width + t.X + margin }

// Set puts the player and the boxes on the board.
func (b *Board) Set(player room.Tile, boxes []room.Tile) {
	b.given = b.given[:0]
	for _, t := range boxes {
		b.given = append(b.given, b.square(t))
	}
	b.place(b.square(player), b.given)
}

func (b *Board) place(player int32, boxes []int32) {
	if b.player == player && slices.Equal(b.boxes, boxes) {
		return
	}
	for _, square := range b.boxes {
		b.hasBox[square] = false
	}
	for _, square := range b.reached {
		b.cameBy[square] = room.NoDirection
	}
	b.player = player
	b.boxes = append(b.boxes[:0], boxes...)
	b.reached = b.reached[:0]
	for _, square := range boxes {
		b.hasBox[square] = true
	}
}

// Key is a digest of the position, in which the boxes are alike.
func (b *Board) Key() uint64 { return b.boxesKey() + hints.Mix(1, b.player) }

// RegionKey also leaves out where the player is among the squares that he can walk to.
func (b *Board) RegionKey() uint64 { return b.boxesKey() + hints.Mix(1, b.region()) }

func (b *Board) boxesKey() (key uint64) {
	for _, square := range b.boxes {
		key += hints.Mix(0, square)
	}
	return key
}

func (b *Board) region() int32 { return slices.Min(b.reach()) }

// Staleness counts the position among those of its class. It is high if the player and each box have often been where they are.
func (b *Board) Staleness(counts hints.Counts, class uint64) int32 {
	class = hints.Mix(class, 0)
	rarest := counts.Add(hints.Mix(class, -b.region()))
	for _, square := range b.boxes {
		rarest = min(rarest, counts.Add(hints.Mix(class, square)))
	}
	return hints.Log(rarest)
}

func (b *Board) open(square int32) bool { return !b.wall[square] && !b.hasBox[square] }

func (b *Board) reach() []int32 {
	if len(b.reached) > 0 {
		return b.reached
	}
	b.cameBy[b.player] = room.Up
	b.reached = append(b.reached, b.player)
	for i := 0; i < len(b.reached); i++ {
		for d := room.Up; d <= room.Left; d++ {
			if next := b.reached[i] + b.offsets[d]; b.cameBy[next] == room.NoDirection && b.open(next) {
				b.cameBy[next] = d
				b.reached = append(b.reached, next)
			}
		}
	}
	return b.reached
}

// List is the memory of [Board.Pushes].
type List struct {
	cameBy []room.Direction
	pushes []push
	steps  []room.Direction
}

type push struct {
	from int32
	d    room.Direction
}

// Pushes yields the steps of a shortest walk and a push, for each push that is not plainly fatal.
// The board may be set anew meanwhile.
func (b *Board) Pushes(list *List) iter.Seq[[]room.Direction] {
	list.pushes = list.pushes[:0]
	for _, from := range b.reach() {
		for d := room.Up; d <= room.Left; d++ {
			if box := from + b.offsets[d]; b.hasBox[box] && b.survives(box, box+b.offsets[d]) {
				list.pushes = append(list.pushes, push{from, d})
			}
		}
	}
	list.cameBy = append(list.cameBy[:0], b.cameBy...)
	player := b.player
	return func(yield func([]room.Direction) bool) {
		for _, p := range list.pushes {
			list.steps = append(list.steps[:0], p.d)
			for at := p.from; at != player; at -= b.offsets[list.cameBy[at]] {
				list.steps = append(list.steps, list.cameBy[at])
			}
			slices.Reverse(list.steps)
			if !yield(list.steps) {
				return
			}
		}
	}
}
