package eggerland

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Drawing order. Framers and monsters are at 0.
const (
	groundDepth = -2
	prizeDepth  = -1
	playerDepth = 1
	flyingDepth = 2
)

func lookIf(condition bool, look string) string {
	if condition {
		return look
	}
	return ""
}

// shellLook warns that an egg is about to hatch, or a raft to sink.
func shellLook(monster room.Entity) string {
	const warningFrames = 90
	return lookIf((monster.Mode() == Egg || monster.Mode() == Raft) && monster.Int(Timer) <= warningFrames, "cracking")
}

// hud shows the hearts left, the shots, and for each power that Lolo carries how many he can use now.
func hud(v room.View, gauges []state.Gauge) []state.Gauge {
	lolo := v.Player()
	gauges = append(gauges,
		state.Gauge{Name: "hearts", Value: int64(v.Count(Heart))},
		state.Gauge{Name: "shots", Value: int64(lolo.Int(Shots))})
	for _, kind := range [...]room.Kind{HammerPower, BridgePower, ArrowPower} {
		gauge := state.Gauge{Name: string(kind)}
		for item := range v.OfKind(kind) {
			if ready(v, item) {
				gauge.Value++
			}
		}
		if v.Count(kind) > 0 {
			gauges = append(gauges, gauge)
		}
	}
	return gauges
}

func marks(v room.View, marks []state.Mark) []state.Mark {
	eachCurrent(v, func(t room.Tile, d room.Direction) {
		if v.Terrain(t) == Water {
			marks = append(marks, state.Mark{Name: "current-" + d.String(), Tile: t})
		}
	})
	for _, warp := range v.Layout().Settings(warpsKey) {
		marks = append(marks, state.Mark{Name: "warp", Tile: warp.Tile()})
	}
	if t, ok := exit(v); ok {
		name := "door"
		if v.Layout().Bounds().Contains(t) {
			name = "stairs"
		}
		marks = append(marks, state.Mark{Name: name + lookIf(v.Own().Bool(ExitOpen), "-open"), Tile: t})
	}
	return marks
}
