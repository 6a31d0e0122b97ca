package vault

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// A whistle sets the moths within three tiles fluttering again.
func whistle() state.Command {
	return state.Command{Name: "whistle", Do: func(f *state.Frame) {
		f.MarkMove()
		for e := range f.WithinRadius(f.Player().Position(), 3*room.TilePx) {
			if e.Kind() == mothKind {
				f.SetInt(e, patience, 8)
			}
		}
	}}
}
