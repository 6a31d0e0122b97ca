package eggerland

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// A heart hides Lolo from a gaze and stops monsters, until he takes it.
func heart() state.Kind {
	return state.Kind{
		Name: Heart, Glyph: 'H', Traits: room.Opaque | room.Obstacle, Depth: prizeDepth,
		Fields: []room.Field{Shots.Declare(0, mostInFile).Loaded()},
		Spawn:  func(f *state.Frame, _ room.Entity) { f.SetBool(f.Own(), ChestOpen, false) },
		Arrive: takeHeart,
		End:    openChest,
		Look:   func(_ room.View, heart room.Entity) string { return lookIf(heart.Int(Shots) > 0, "shots") },
	}
}

func takeHeart(f *state.Frame, heart room.Entity) {
	f.AddInt(f.Player(), Shots, heart.Int(Shots))
	f.AddInt(f.Own(), Collected, 1)
	f.End(heart)
	f.Emit(HeartTaken, heart)
}
