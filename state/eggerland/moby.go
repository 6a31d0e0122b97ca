package eggerland

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// A Moby sucks Lolo in when it sees him ahead. That happens on Lolo's turn.
func moby() state.Kind { return Monster(state.Kind{Name: Moby, Glyph: 'Y'}) }

// pulledByMoby reports whether a Moby holds Lolo, and pulls him if the way is free.
func pulledByMoby(f *state.Frame, lolo room.Entity) bool {
	for moby := range f.OfKind(Moby) {
		if moby.Mode() != Awake || f.Sees(moby, lolo, 0) != moby.Facing() {
			continue
		}
		if d := moby.Facing().Reverse(); freeForLolo(f.View, lolo.Place(), d) {
			f.Step(lolo, d, walkPace)
			f.Emit(Pulled, lolo)
		}
		return true
	}
	return false
}
