package eggerland

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Charge has a monster take a step along d if that is [Free], and reports whether it was.
// If Lolo claims a cell of the strip, it kills him instead, and does not turn.
func Charge(f *state.Frame, monster room.Entity, d room.Direction, pace room.Pace) bool {
	switch {
	case !Free(f.View, monster.Place(), d):
		return false
	case loloInStrip(f.View, monster.Place(), d):
		kill(f, monster)
	default:
		stride(f, monster, d, pace)
	}
	return true
}

// Chase has a monster [Charge] after Lolo as a Skull does, at the room's chase pace.
func Chase(f *state.Frame, monster room.Entity) {
	pace := pace(f.View, chasePace)
	for _, d := range chaseOrder(f.View, monster) {
		if d != room.NoDirection && Charge(f, monster, d, pace) {
			return
		}
	}
}

func stride(f *state.Frame, monster room.Entity, d room.Direction, pace room.Pace) {
	f.Face(monster, d)
	f.Step(monster, d, pace)
}

// chaseOrder returns the steps to try, with gaps: toward Lolo, straight on, any way but back, and back.
func chaseOrder(v room.View, monster room.Entity) [8]room.Direction {
	dx, dy := toLolo(v, monster)
	first, second := horizontally(dx), vertically(dy)
	if abs(dy) > abs(dx) {
		first, second = second, first
	}
	back := monster.Facing().Reverse()
	order := [...]room.Direction{first, second, monster.Facing(), room.Up, room.Right, room.Down, room.Left, back}
	for i, d := range order[:len(order)-1] {
		if d == back {
			order[i] = room.NoDirection
		}
	}
	return order
}

// toLolo returns Lolo's place minus the monster's, in cells.
func toLolo(v room.View, monster room.Entity) (dx, dy int32) {
	lolo := v.Player().Place()
	return lolo.X - monster.Place().X, lolo.Y - monster.Place().Y
}

func touches(dx, dy int32) bool {
	return abs(dx) == 2 && abs(dy) <= 1 || abs(dy) == 2 && abs(dx) <= 1
}

func horizontally(dx int32) room.Direction {
	if dx < 0 {
		return room.Left
	}
	return room.Right
}

func vertically(dy int32) room.Direction {
	if dy < 0 {
		return room.Up
	}
	return room.Down
}
