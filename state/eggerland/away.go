package eggerland

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

func rememberHome(f *state.Frame, monster room.Entity) {
	f.SetInt(monster, homeX, monster.Position().X)
	f.SetInt(monster, homeY, monster.Position().Y)
	f.SetEnum(monster, homeFacing, monster.Facing().String())
}

func home(monster room.Entity) room.Cell {
	return room.Cell{X: monster.Int(homeX) / room.CellPx, Y: monster.Int(homeY) / room.CellPx}
}

func sendAway(f *state.Frame, monster room.Entity) {
	become(f, monster, Away, timing(f.View, respawnFrames))
	f.MoveTo(monster, home(monster))
	f.Face(monster, directionIn(monster, homeFacing))
}

func awayTurn(f *state.Frame, monster room.Entity) {
	if !countDown(f, monster) {
		return
	}
	place, ok := respawnPlace(f.View, monster)
	switch {
	case !ok:
		f.End(monster)
		f.Emit(Vanished, monster)
	case !f.Player().Overlaps(place):
		f.MoveTo(monster, place)
		become(f, monster, Awake, 0)
		f.Emit(Respawned, monster)
	}
}

func respawnPlace(v room.View, monster room.Entity) (room.Cell, bool) {
	if vacant(v, home(monster)) {
		return home(monster), true
	}
	for _, warp := range v.Layout().Settings(warpsKey) {
		if vacant(v, warp.Tile().Cell()) {
			return warp.Tile().Cell(), true
		}
	}
	return room.Cell{}, false
}

func vacant(v room.View, place room.Cell) bool {
	for _, c := range place.Body() {
		if v.Blocked(c, inTheWay) {
			return false
		}
	}
	return true
}
