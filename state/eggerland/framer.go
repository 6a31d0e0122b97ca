package eggerland

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// solid is what a framer and a monster on its feet have in common.
const solid = room.Solid | room.Opaque | room.Obstacle

// A framer is a block that Lolo pushes.
func framer() state.Kind {
	return state.Kind{Name: Framer, Glyph: 'E', Traits: solid | room.Pushable}
}
