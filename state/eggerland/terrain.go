package eggerland

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// The terrains. Ground is any that is not [room.Solid], and shots stop at any that is a [room.Obstacle].
const (
	Floor         room.Terrain = '.'
	Rock          room.Terrain = '#'
	Tree          room.Terrain = 'T'
	Water         room.Terrain = '~'
	Lava          room.Terrain = 'x'
	Bridge        room.Terrain = '='
	NewBridge     room.Terrain = '%'
	WornBridge    room.Terrain = '&'
	FailingBridge room.Terrain = '!'
	Sand          room.Terrain = ','
	Grass         room.Terrain = '*'
	ArrowUp       room.Terrain = '^'
	ArrowRight    room.Terrain = '>'
	ArrowDown     room.Terrain = 'v'
	ArrowLeft     room.Terrain = '<'
)

func terrains() []room.TerrainSpec {
	return []room.TerrainSpec{
		{Glyph: Floor, Name: "floor"},
		{Glyph: Rock, Name: "rock", Traits: room.Solid | room.Obstacle | room.Opaque},
		{Glyph: Tree, Name: "tree", Traits: room.Solid | room.Obstacle},
		{Glyph: Water, Name: "water", Traits: room.Solid},
		{Glyph: Lava, Name: "lava", Traits: room.Solid},
		{Glyph: Bridge, Name: "bridge"},
		{Glyph: NewBridge, Name: "crumbling-new"},
		{Glyph: WornBridge, Name: "crumbling-worn"},
		{Glyph: FailingBridge, Name: "crumbling-failing", Listed: true},
		{Glyph: Sand, Name: "sand"},
		{Glyph: Grass, Name: "grass"},
		{Glyph: ArrowUp, Name: "arrow-up"},
		{Glyph: ArrowRight, Name: "arrow-right"},
		{Glyph: ArrowDown, Name: "arrow-down"},
		{Glyph: ArrowLeft, Name: "arrow-left"},
	}
}

// arrows spells the four directions, for arrows and for currents, after the glyph for none.
const arrows = ".^>v<"

func arrow(d room.Direction) room.Terrain { return room.Terrain(arrows[d]) }

// pointing returns the direction of an arrow's or a current's glyph.
func pointing(glyph room.Terrain) room.Direction {
	for _, d := range room.Directions() {
		if arrow(d) == glyph {
			return d
		}
	}
	return room.NoDirection
}

func terrainAt(v room.View, c room.Cell) room.Terrain { return v.Terrain(c.Tile()) }

// waterCells counts how many cells of a body at this place are water.
func waterCells(v room.View, place room.Cell) (count int) {
	for _, c := range place.Body() {
		if terrainAt(v, c) == Water {
			count++
		}
	}
	return count
}

// taken reports whether an entity with any of the traits claims a cell of a body at this place.
func taken(v room.View, place room.Cell, traits room.Traits) bool {
	for _, c := range place.Body() {
		if v.Claimed(c, traits) {
			return true
		}
	}
	return false
}

func wearBridge(f *state.Frame, t room.Tile) {
	switch f.Terrain(t) {
	case NewBridge:
		f.SetTerrain(t, WornBridge)
	case WornBridge:
		f.SetTerrain(t, FailingBridge)
	default:
		return
	}
	f.EmitAt(Crumbled, t)
}

func collapseIfBare(f *state.Frame, lolo room.Entity, t room.Tile) {
	if !lolo.Overlaps(t.Cell()) && !taken(f.View, t.Cell(), inTheWay) {
		f.SetTerrain(t, Water)
		f.EmitAt(Collapsed, t)
	}
}
