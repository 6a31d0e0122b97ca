package eggerland

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// A Skull chases Lolo once no heart is left.
func skull() state.Kind {
	return Monster(state.Kind{
		Name: Skull, Glyph: 'K', Groups: []room.Group{dormant}, Look: dormantLook,
		Turn: func(f *state.Frame, skull room.Entity) {
			if stirs(f, skull) {
				Chase(f, skull)
			}
		},
	})
}
