package eggerland

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

func eggTurn(f *state.Frame, egg room.Entity) {
	if !countDown(f, egg) || !egg.AtRest() {
		return
	}
	if waterCells(f.View, egg.Place()) > 0 {
		f.Emit(Sank, egg)
		sendAway(f, egg)
		return
	}
	become(f, egg, Awake, 0)
	f.Emit(Hatched, egg)
}

// eggArrives need not ask whether Lolo pushed it: no other step takes an egg onto water.
func eggArrives(f *state.Frame, egg room.Entity) {
	if waterCells(f.View, egg.Place()) == len(egg.Place().Body()) {
		become(f, egg, Raft, timing(f.View, sinkFrames))
		f.Emit(Splashed, egg)
	}
}
