package eggerland

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Charge has a monster take a step along d if that is [Free], and reports whether it was.
// If Lolo claims a cell of the strip, it kills him instead, and does not turn.
func Charge(f *state.Frame, monster room.Entity, d room.Direction, pace room.Pace) bool {
	free := d != room.NoDirection && Free(f.View, monster.Place(), d)
	if free {
		lunge(f, monster, d, pace)
	}
	return free
}

// Chase has a monster [Charge] after Lolo as a Skull does, at the room's chase pace.
func Chase(f *state.Frame, monster room.Entity) {
	if d := chaseWay(f.View, monster, Free); d != room.NoDirection {
		lunge(f, monster, d, pace(f.View, chasePace))
	}
}

// lunge takes a step that is known to be free.
func lunge(f *state.Frame, monster room.Entity, d room.Direction, pace room.Pace) {
	if loloInStrip(f.View, monster.Place(), d) {
		kill(f, monster)
	} else {
		stride(f, monster, d, pace)
	}
}

func stride(f *state.Frame, monster room.Entity, d room.Direction, pace room.Pace) {
	f.Face(monster, d)
	f.Step(monster, d, pace)
}

// chaseWay returns the first free step among these: toward Lolo, straight on, any way but back, and back.
func chaseWay(v room.View, monster room.Entity, free func(room.View, room.Cell, room.Direction) bool) room.Direction {
	dx, dy := toLolo(v, monster)
	first, second := horizontally(dx), vertically(dy)
	if abs(dy) > abs(dx) {
		first, second = second, first
	}
	place, ahead, back := monster.Place(), monster.Facing(), monster.Facing().Reverse()
	var tried [room.Left + 1]bool
	tried[back] = true
	for _, d := range [...]room.Direction{first, second, ahead, room.Up, room.Right, room.Down, room.Left} {
		if !tried[d] && free(v, place, d) {
			return d
		}
		tried[d] = true
	}
	if free(v, place, back) {
		return back
	}
	return room.NoDirection
}

// toLolo returns Lolo's place minus the monster's, in cells.
func toLolo(v room.View, monster room.Entity) (dx, dy int32) {
	to, from := v.Player().Place(), monster.Place()
	return to.X - from.X, to.Y - from.Y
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
