package vault

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const shields room.IntField = "shields"

// The shield mutator turns the first hit on Lolo back on whatever dealt it.
func shield() state.Mutator {
	return state.Mutator{
		Name: "shield", Version: 1,
		Fields: []room.Field{shields.Declare(0, 1).WithDefault(1)},
		Hit: func(f *state.Frame, hit state.Hit) (state.Hit, bool) {
			if f.IsPlayer(hit.Target) && f.Own().Int(shields) > 0 {
				f.AddInt(f.Own(), shields, -1)
				hit.Source, hit.Target = hit.Target, hit.Source
			}
			return hit, true
		},
		HUD: func(v room.View, gauges []state.Gauge) []state.Gauge {
			return append(gauges, state.Gauge{Name: "shields", Value: int64(v.Own().Int(shields))})
		},
	}
}
