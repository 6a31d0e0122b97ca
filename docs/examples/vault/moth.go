package vault

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
)

const (
	mothKind room.Kind = "moth"
	mothPace room.Pace = 12
	// patience is how many more times a moth flutters before it hunts.
	patience room.IntField = "patience"
)

// A moth flutters at random until its patience runs out, and then takes the shortest way to Lolo.
func moth() state.Kind {
	return eggerland.Monster(state.Kind{
		Name: mothKind, Glyph: 'm',
		Fields: []room.Field{patience.Declare(0, 999).WithDefault(6).Loaded()},
		Turn:   mothTurn,
	})
}

func mothTurn(f *state.Frame, moth room.Entity) {
	if moth.Int(patience) > 0 {
		f.AddInt(moth, patience, -1)
		eggerland.Charge(f, moth, room.Directions()[f.Random(4)], mothPace)
	} else if steps, _ := f.ShortestWalk(moth.Place(), f.Player().Place(), eggerland.Free); len(steps) > 0 {
		eggerland.Charge(f, moth, steps[0], mothPace)
	}
}
