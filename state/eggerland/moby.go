package eggerland

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// A Moby sucks Lolo in when it sees him ahead. That happens on Lolo's turn.
func moby() state.Kind { return Monster(state.Kind{Name: Moby, Glyph: 'Y'}) }

// pulledByMoby reports whether a Moby holds Lolo, and pulls him if the way is free.
func pulledByMoby(f *state.Frame, lolo room.Entity) bool {
	mobys := f.Count(Moby)
	if mobys == 0 {
		return false
	}
	moby := holdingMoby(f.View, lolo, mobys)
	if !moby.Exists() {
		return false
	}
	if d := moby.Facing().Reverse(); freeForLolo(f.View, lolo.Place(), d) {
		f.Step(lolo, d, walkPace)
		f.Emit(Pulled, lolo)
	}
	return true
}

// holdingMoby returns the first of the room's Mobys that sees Lolo ahead. It may not exist.
func holdingMoby(v room.View, lolo room.Entity, mobys int) room.Entity {
	holds := func(e room.Entity) bool {
		return v.Sees(e, lolo, 0) == e.Facing() && e.Kind() == Moby && e.Mode() == Awake
	}
	if lines, ok := sightLinesAmong(v, lolo, mobys); ok {
		return lines.first(v, holds)
	}
	return firstOf(v.OfKind(Moby), holds)
}
