package relaxed

import (
	"math/bits"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state/internal/hints"
)

// spot numbers a cell, or the place whose top left cell it is, in reading order within a margin of wall.
type spot = int32

// marginCells holds a door, and the strips around it.
const marginCells = 4

// Model is the looser game on one map. It holds one scene at a time, and its work on it.
type Model struct {
	bounds  room.Zone
	width   int32
	offsets [room.Left + 1]int32
	// strips are the two cells that a step newly claims, relative to its place.
	strips  [room.Left + 1][2]int32
	current []room.Direction
	warps   []spot

	scene     *Scene
	groundKey uint64
	ground    []Ground
	// holder is 1 more than the index in things of what claims a cell, or 0.
	holder []int32
	things []thing

	pushMaps *hints.Table[[]uint8]
	work
}

type thing struct {
	Thing
	at spot
	// loose says that it can be pushed some way, if need be after a shot and after other things have been.
	loose bool
	// gone says that it can be picked up or shot away.
	gone bool
	// pushes is its distance to each place, if it is loose.
	pushes []uint8
	busy   bool
}

// NewModel returns the model of a map with some currents.
func NewModel(bounds room.Zone, current func(room.Tile) room.Direction) *Model {
	width := 2*bounds.Width + 2*marginCells
	size := width * (2*bounds.Height + 2*marginCells)
	const cacheBits = 23
	m := &Model{
		bounds: bounds, width: width, offsets: [...]int32{room.Up: -width, room.Right: 1, room.Down: width, room.Left: -1},
		current: make([]room.Direction, size), ground: make([]Ground, size), holder: make([]int32, size),
		pushMaps: hints.NewTable[[]uint8](cacheBits - bits.Len32(uint32(size))), work: newWork(size),
	}
	for _, d := range room.Directions() {
		first, second := room.Cell{}.Strip(d)
		m.strips[d] = [...]int32{first.Y*width + first.X, second.Y*width + second.X}
	}
	for at := range size {
		m.ground[at], m.current[at] = Wall, current(m.cell(at).Tile())
	}
	return m
}

// AddWarp adds a place where a monster comes back if its home is taken.
func (m *Model) AddWarp(t room.Tile) { m.warps = append(m.warps, m.spot(t.Cell())) }

func (m *Model) spot(c room.Cell) spot { return (c.Y+marginCells)*m.width + c.X + marginCells }

func (m *Model) cell(at spot) room.Cell {
	return room.Cell{X: at%m.width - marginCells, Y: at/m.width - marginCells}
}

func (m *Model) body(at spot) [4]spot { return [...]spot{at, at + 1, at + m.width, at + m.width + 1} }

func (m *Model) strip(at spot, d room.Direction) [2]spot {
	return [...]spot{at + m.strips[d][0], at + m.strips[d][1]}
}

// Set makes a scene the model's, which must not change while it is in use.
func (m *Model) Set(scene *Scene) {
	if m.scene == nil || m.groundKey != scene.GroundKey {
		m.setGround(scene)
	}
	m.scene = scene
	m.things = m.things[:0]
	clear(m.holder)
	for _, t := range scene.Things {
		m.things = append(m.things, thing{Thing: t, at: m.spot(t.Place)})
		if t.Role < Raft {
			m.claim(m.spot(t.Place), int32(len(m.things)))
		}
	}
}

func (m *Model) claim(at spot, holder int32) {
	for _, c := range m.body(at) {
		m.holder[c] = holder
	}
}

func (m *Model) setGround(scene *Scene) {
	m.groundKey = scene.GroundKey
	for i, g := range scene.Ground {
		tile := room.Tile{X: int32(i) % m.bounds.Width, Y: int32(i) / m.bounds.Width}
		for _, c := range m.body(m.spot(tile.Cell())) {
			m.ground[c] = g
		}
	}
	if !m.bounds.Contains(scene.Goal.Tile()) {
		for _, c := range m.body(m.spot(scene.Goal)) {
			m.ground[c] = Floor
		}
	}
}

// held returns what claims a cell, or nil.
func (m *Model) held(c spot) *thing {
	if m.holder[c] == 0 {
		return nil
	}
	return &m.things[m.holder[c]-1]
}

func (m *Model) solid(c spot) bool { return m.holder[c] != 0 && m.things[m.holder[c]-1].Role < Heart }

func (m *Model) afloat(at spot) bool {
	return m.ground[at] == Water && m.ground[at+1] == Water && m.ground[at+m.width] == Water && m.ground[at+m.width+1] == Water
}
