package room

import (
	"iter"

	"github.com/puzzleroom/puzzleroom/room/internal/slots"
)

// Terrain returns a tile's terrain. All around the map it is the schema's Outside.
func (v View) Terrain(t Tile) Terrain {
	l := v.r.layout
	if !l.inMap(t) {
		return l.tables.outside
	}
	return v.r.terrain[l.tileIndex(t)]
}

// SetTerrain changes a tile. Outside the map it does nothing.
func (r *GameRoom) SetTerrain(t Tile, terrain Terrain) {
	l := r.layout
	next := l.tables.terrain(terrain)
	if next == nil {
		fault("terrain %q is not declared", rune(terrain))
	}
	if !l.inMap(t) || r.Terrain(t) == terrain {
		return
	}
	index := l.tileIndex(t)
	old := l.tables.terrain(r.terrain[index])
	if old.Listed {
		r.tileLists.Flip(int32(l.tables.terrainSets[old.Glyph]), slot(index))
	}
	if next.Listed {
		r.tileLists.Flip(int32(l.tables.terrainSets[terrain]), slot(index))
	}
	r.retally(tileSalt(t)+terrainSalt, old.hash, next.hash)
	r.addToBody(t.Cell(), (lanes(next.Traits)-lanes(old.Traits))*terrainBit)
	r.terrain[index] = terrain
	r.touchTile(t)
}

// TilesOf yields the tiles of one terrain in reading order. Unless the terrain is Listed, it scans the map.
func (v View) TilesOf(terrain Terrain) iter.Seq[Tile] {
	return func(yield func(Tile) bool) {
		if set := v.r.layout.tables.terrainSets[terrain]; set != unlisted && v.r.tileLists.Empty(int32(set)) {
			return
		}
		for index := v.r.nextTileOf(terrain, 0); index != slots.End; index = v.r.nextTileOf(terrain, index+1) {
			if !yield(v.r.layout.tileAt(int32(index))) {
				return
			}
		}
	}
}

func (r *GameRoom) nextTileOf(terrain Terrain, from slot) slot {
	l := r.layout
	if set := l.tables.terrainSets[terrain]; set != unlisted {
		return r.tileLists.Next(int32(set), from)
	}
	for ; int(from) < len(r.terrain); from++ {
		if r.terrain[from] == terrain && l.inMap(l.tileAt(int32(from))) {
			return from
		}
	}
	return slots.End
}
