package eggerland

import "github.com/puzzleroom/puzzleroom/room"

// inTheWay is a solid, a heart or the chest.
const inTheWay = room.Solid | room.Obstacle

// Free reports whether a monster at this place could step along d: onto ground that is not grass, and that no solid,
// heart or chest claims. Lolo does not count. It suits [room.View.ShortestWalk].
func Free(v room.View, place room.Cell, d room.Direction) bool {
	first, second := place.Strip(d)
	return !v.Blocked(first, inTheWay) && !v.Blocked(second, inTheWay) &&
		terrainAt(v, first) != Grass && terrainAt(v, second) != Grass
}

func loloInStrip(v room.View, place room.Cell, d room.Direction) bool {
	// He is nearly always too far off to claim it.
	if lolo := v.Player().Place(); abs(lolo.X-place.X) > 3 || abs(lolo.Y-place.Y) > 3 {
		return false
	}
	first, second := place.Strip(d)
	return v.Player().Claims(first) || v.Player().Claims(second)
}

// freeOfLolo is Free for the monsters that do Lolo no harm.
func freeOfLolo(v room.View, place room.Cell, d room.Direction) bool {
	return Free(v, place, d) && !loloInStrip(v, place, d)
}

func freeForLolo(v room.View, place room.Cell, d room.Direction) bool {
	first, second := place.Strip(d)
	return !v.Claimed(first, room.Solid) && !v.Claimed(second, room.Solid) && bearsLolo(v, first, d) && bearsLolo(v, second, d)
}

// bearsLolo reports whether a cell's terrain passes for Lolo's step along d.
func bearsLolo(v room.View, c room.Cell, d room.Direction) bool {
	terrain := terrainAt(v, c)
	switch {
	case v.Layout().TerrainTraits(terrain)&room.Solid == 0:
		return terrain != arrow(d.Reverse())
	case terrain == Water:
		raft, ok := raftOn(v, c)
		return ok && raft.AtRest()
	}
	return !v.Layout().Bounds().Contains(c.Tile()) && isOpenExit(v, c.Tile())
}

func raftOn(v room.View, c room.Cell) (room.Entity, bool) {
	for e := range v.Claiming(c) {
		if e.Has(room.Platform) {
			return e, true
		}
	}
	return room.Entity{}, false
}

func freeForPushed(v room.View, pushed room.Entity, d room.Direction) bool {
	passes := func(c room.Cell) bool {
		if terrainAt(v, c) == Water {
			return pushed.Mode() == Egg && !v.Claimed(c, inTheWay) && !hasRaft(v)
		}
		return !v.Blocked(c, inTheWay)
	}
	first, second := pushed.Place().Strip(d)
	return passes(first) && passes(second)
}

func hasRaft(v room.View) bool {
	for e := range v.Active() {
		if e.Mode() == Raft {
			return true
		}
	}
	return false
}

func freeForRaft(v room.View, place room.Cell, d room.Direction) bool {
	first, second := place.Strip(d)
	return terrainAt(v, first) == Water && terrainAt(v, second) == Water &&
		!v.Claimed(first, room.Solid) && !v.Claimed(second, room.Solid)
}
