package eggerland

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// A Leeper chases Lolo, and sleeps for good where it first touches him.
func leeper() state.Kind { return Monster(state.Kind{Name: Leeper, Glyph: 'L', Turn: leeperTurn}) }

func leeperTurn(f *state.Frame, leeper room.Entity) {
	if touches(toLolo(f.View, leeper)) {
		f.SetMode(leeper, Asleep)
		f.Idle(leeper)
		f.Emit(FellAsleep, leeper)
		return
	}
	if d := chaseWay(f.View, leeper, freeOfLolo); d != room.NoDirection {
		stride(f, leeper, d, pace(f.View, chasePace))
	}
}
