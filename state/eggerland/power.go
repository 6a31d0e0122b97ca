package eggerland

import (
	"math"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// The powers, which are kinds in Lolo's inventory.
const (
	HammerPower room.Kind = "hammer"
	BridgePower room.Kind = "bridge"
	ArrowPower  room.Kind = "arrow"
)

const (
	powerKind room.EnumField = "kind"
	// powerHearts is how many hearts Lolo must have collected to use a power.
	powerHearts room.IntField = "hearts"
)

func power(name room.Kind) state.Kind {
	return state.Kind{Name: name, SpawnOnly: true, Fields: []room.Field{powerHearts.Declare(0, math.MaxInt32)}}
}

func givePowers(f *state.Frame) {
	for _, listed := range f.Layout().Settings(powersKey) {
		item := f.Spawn(room.Spawn{Kind: room.Kind(listed.Enum(powerKind)), Owner: f.Player(), Carried: true})
		f.SetInt(item, powerHearts, listed.Int(powerHearts))
	}
}

func ready(v room.View, item room.Entity) bool {
	return item.Int(powerHearts) <= v.Own().Int(Collected)
}

func usePower(f *state.Frame, lolo room.Entity) {
	front := lolo.Place().Toward(lolo.Facing(), 2)
	if !front.OnTile() || !f.Layout().Bounds().Contains(front.Tile()) {
		return
	}
	tile := front.Tile()
	old := f.Terrain(tile)
	needed, result := powerFor(f.View, tile)
	for item := range f.Inventory(lolo) {
		if item.Kind() == needed && ready(f.View, item) {
			f.End(item)
			f.SetTerrain(tile, result)
			if old == Lava {
				f.Spawn(room.Spawn{Kind: BurningBridge, Place: front})
			}
			f.MarkMove()
			f.EmitAt(PowerUsed, tile)
			return
		}
	}
}

// powerFor returns the power that works on a tile, or "", and what it makes of the tile.
func powerFor(v room.View, tile room.Tile) (room.Kind, room.Terrain) {
	switch terrain := v.Terrain(tile); {
	case terrain == Rock:
		return HammerPower, Floor
	case (terrain == Water || terrain == Lava) && !occupied(v, tile):
		return BridgePower, Bridge
	case pointing(terrain) != room.NoDirection:
		return ArrowPower, arrow(pointing(terrain).Clockwise())
	}
	return "", Floor
}

func occupied(v room.View, tile room.Tile) bool {
	for e := range v.InZone(room.Zone{X: tile.X, Y: tile.Y, Width: 1, Height: 1}) {
		if e.Has(room.Solid | room.Platform) {
			return true
		}
	}
	return false
}
