package eggerland

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// A Rocky wanders, rushes down Lolo's column to shove him, and stands still when he is near.
func rocky() state.Kind { return Monster(state.Kind{Name: Rocky, Glyph: 'R', Turn: rockyTurn}) }

func rockyTurn(f *state.Frame, rocky room.Entity) {
	const nearCells = 6
	switch dx, dy := toLolo(f.View, rocky); {
	case dx == 0 && abs(dy) == 2:
		shove(f, rocky, vertically(dy))
	case dx == 0 && freeOfLolo(f.View, rocky.Place(), vertically(dy)):
		stride(f, rocky, vertically(dy), walkPace)
	case touches(dx, dy), abs(dy) <= 1 && abs(dx) <= nearCells:
	default:
		wander(f, rocky)
	}
}

func shove(f *state.Frame, rocky room.Entity, d room.Direction) {
	lolo := f.Player()
	f.Face(rocky, d)
	if lolo.AtRest() && freeForLolo(f.View, lolo.Place(), d) && Free(f.View, rocky.Place(), d) {
		f.Step(lolo, d, walkPace)
		f.Step(rocky, d, walkPace)
		f.Emit(Shoved, lolo)
	}
}

func wander(f *state.Frame, rocky room.Entity) {
	ahead := rocky.Facing()
	for _, d := range [...]room.Direction{ahead, ahead.Clockwise(), ahead.Clockwise().Reverse(), ahead.Reverse()} {
		if freeOfLolo(f.View, rocky.Place(), d) {
			stride(f, rocky, d, slowPace)
			return
		}
	}
}
