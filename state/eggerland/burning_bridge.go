package eggerland

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// A bridge on lava burns for a while, and then the tile is lava again.
func burningBridge() state.Kind {
	return state.Kind{
		Name: BurningBridge, SpawnOnly: true, Depth: groundDepth,
		Fields: []room.Field{Timer.Declare(0, mostInFile)},
		Spawn:  func(f *state.Frame, fire room.Entity) { f.SetInt(fire, Timer, timing(f.View, burnFrames)) },
		Turn:   burn,
	}
}

func burn(f *state.Frame, fire room.Entity) {
	if !countDown(f, fire) {
		return
	}
	f.SetTerrain(fire.Place().Tile(), Lava)
	f.EmitAt(Collapsed, fire.Place().Tile())
	f.End(fire)
	if f.Player().Overlaps(fire.Place()) {
		f.Hit(state.Hit{Source: fire, Target: f.Player(), Cause: Burned})
	}
}

// countDown takes 1 from the timer, which stops at 0, and reports whether it is there.
func countDown(f *state.Frame, e room.Entity) bool { return f.AddInt(e, Timer, -1) == 0 }
