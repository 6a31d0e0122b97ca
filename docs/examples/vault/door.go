package vault

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const (
	keyKind  room.Kind       = "key"
	unlocked state.EventType = "unlocked"
)

// Lolo picks a key up by walking onto it.
func key() state.Kind {
	return state.Kind{
		Name: keyKind, Glyph: 'k', Depth: -1,
		Arrive: func(f *state.Frame, key room.Entity) { f.Give(f.Player(), key) },
	}
}

// A door takes a key to open.
func door() state.Kind {
	return state.Kind{
		Name: "door", Glyph: '+', Traits: room.Solid | room.Opaque,
		Bump: func(f *state.Frame, door room.Entity) {
			if f.Spend(f.Player(), keyKind) {
				f.End(door)
				f.Emit(unlocked, door)
			}
		},
	}
}
