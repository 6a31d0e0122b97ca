package gym

import (
	"math/bits"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// Spaces is what all of a gym's levels have between them.
type Spaces struct {
	// Actions are the moves, as a script writes them.
	Actions []string `json:"actions"`
	// An observation has a byte for each plane, row and column, in that order. Height and Width are those of the largest levels.
	Planes []string `json:"planes"`
	Height int      `json:"height"`
	Width  int      `json:"width"`
}

func (s *Spaces) observationBytes() int { return len(s.Planes) * s.Height * s.Width }

// subject is what one plane shows. A terrain and a kind of one name have a plane each.
type subject struct{ terrain, kind, object string }

// numbering gives each distinct value a number, from 0, in the order in which they come.
type numbering[T comparable] map[T]int

func (n numbering[T]) of(value T) int {
	number, known := n[value]
	if !known {
		number = len(n)
		n[value] = number
	}
	return number
}

// joinSpaces also tells each level where its own moves and planes are among them.
func joinSpaces(levels []*level) Spaces {
	var s Spaces
	starts := make([]room.View, len(levels))
	for i, l := range levels {
		starts[i] = l.opening.start.Room().View
		bounds := starts[i].Layout().Bounds()
		s.Height, s.Width = max(s.Height, int(bounds.Height)), max(s.Width, int(bounds.Width))
	}
	subjects := numbering[subject]{}
	for i, l := range levels {
		l.planes = newPlaneMap(l, starts[i].Layout(), s.Width, func(shown subject) int { return subjects.of(shown) * s.Height * s.Width })
	}
	s.Planes = make([]string, len(subjects))
	for shown, number := range subjects {
		s.Planes[number] = shown.terrain + shown.kind + shown.object
		if _, isKindToo := subjects[subject{kind: shown.terrain}]; isKindToo {
			s.Planes[number] += "-terrain"
		}
	}
	s.Actions = joinMoves(levels)
	return s
}

func joinMoves(levels []*level) []string {
	actions := numbering[string]{}
	for _, l := range levels {
		moves, _ := l.opening.machine.Moves()
		for _, move := range moves {
			actions.of(move.String())
		}
	}
	for _, l := range levels {
		l.moves = make([]commands.Batch, len(actions))
		moves, _ := l.opening.machine.Moves()
		for _, move := range moves {
			l.moves[actions[move.String()]] = move
		}
	}
	names := make([]string, len(actions))
	for name, number := range actions {
		names[number] = name
	}
	return names
}

// planeMap says where in an observation each of a level's planes begins.
type planeMap struct {
	// terrains is nil for a board whose terrain is the same everywhere.
	terrains *[256]int
	kinds    []int
	objects  []int
	rowBytes int
	// tiles has the place, within a plane, of each bit of a board.
	tiles []int32
}

func newPlaneMap(l *level, layout *room.Layout, rowBytes int, offsetOf func(subject) int) planeMap {
	m, rules := planeMap{rowBytes: rowBytes}, l.opening.machine.Rules()
	if len(layout.Objects()) == 0 || len(rules.Terrain) > 1 {
		m.terrains = new([256]int)
		for _, terrain := range rules.Terrain {
			m.terrains[terrain.Glyph] = offsetOf(subject{terrain: terrain.Name})
		}
	}
	for _, kind := range rules.Kinds {
		m.kinds = append(m.kinds, offsetOf(subject{kind: string(kind.Name)}))
	}
	for _, object := range layout.Objects() {
		m.objects = append(m.objects, offsetOf(subject{object: object}))
	}
	if bounds := layout.Bounds(); len(m.objects) > 0 {
		for x := range bounds.Width {
			for y := range bounds.Height {
				m.tiles = append(m.tiles, y*int32(rowBytes)+x)
			}
		}
	}
	return m
}

// draw sets the bytes of an observation that is all zero.
func (m *planeMap) draw(observation []byte, v room.View) {
	if m.terrains != nil {
		m.drawTerrain(observation, v)
	}
	if len(m.kinds) > 0 {
		m.drawEntities(observation, v)
	}
	if len(m.objects) > 0 {
		m.drawObjects(observation, v.Planes(0))
	}
}

func (m *planeMap) placeOf(t room.Tile) int { return int(t.Y)*m.rowBytes + int(t.X) }

func (m *planeMap) drawTerrain(observation []byte, v room.View) {
	bounds := v.Layout().Bounds()
	for y := range bounds.Height {
		for x := range bounds.Width {
			t := room.Tile{X: x, Y: y}
			observation[m.terrains[v.Terrain(t)]+m.placeOf(t)] = 1
		}
	}
}

// drawEntities marks each tile that a body covers, so that one between two tiles shows on both.
func (m *planeMap) drawEntities(observation []byte, v room.View) {
	bounds := v.Layout().Bounds()
	for e := range v.All() {
		if e.Carried() || e.Has(room.Absent) {
			continue
		}
		for _, cell := range e.Place().Body() {
			if t := cell.Tile(); bounds.Contains(t) {
				observation[m.kinds[e.KindIndex()]+m.placeOf(t)] = 1
			}
		}
	}
}

func (m *planeMap) drawObjects(observation []byte, board []uint64) {
	const wordBits = 64
	words := len(board) / len(m.objects)
	for object, offset := range m.objects {
		plane := observation[offset:]
		for word, tiles := range board[object*words:][:words] {
			for ; tiles != 0; tiles &= tiles - 1 {
				plane[m.tiles[word*wordBits+bits.TrailingZeros64(tiles)]] = 1
			}
		}
	}
}
