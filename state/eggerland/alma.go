package eggerland

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const rolling room.BoolField = "rolling"

// An Alma chases Lolo, and when it is in his row it rolls at him until something stops it.
func alma() state.Kind {
	return Monster(state.Kind{
		Name: Alma, Glyph: 'A', Fields: []room.Field{rolling.Declare()}, Turn: almaTurn,
		Hit: func(f *state.Frame, hit state.Hit) {
			f.SetBool(hit.Target, rolling, false)
			HitMonster(f, hit)
		},
		Look: func(_ room.View, alma room.Entity) string { return lookIf(alma.Bool(rolling), "rolling") },
	})
}

func almaTurn(f *state.Frame, alma room.Entity) {
	wasRolling := alma.Bool(rolling)
	if wasRolling && Charge(f, alma, alma.Facing(), pace(f.View, chasePace)) {
		return
	}
	dx, dy := toLolo(f.View, alma)
	charged := dy == 0 && Charge(f, alma, horizontally(dx), pace(f.View, chasePace))
	if rolls := charged && !alma.AtRest(); rolls != wasRolling {
		f.SetBool(alma, rolling, rolls)
	}
	if !charged {
		Chase(f, alma)
	}
}
