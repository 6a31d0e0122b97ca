// Package ice is a puzzle of sliding.
package ice

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Rules returns the rule set.
func Rules() state.Rules {
	return state.Rules{
		Name: "ice", Version: 1, TurnBased: true,
		Terrain: []room.TerrainSpec{
			{Glyph: '.', Name: "snow"},
			{Glyph: '~', Name: "ice"},
			{Glyph: '#', Name: "wall", Traits: room.Solid},
			{Glyph: 'x', Name: "rug"},
		},
		Outside: '#',
		Kinds:   []state.Kind{{Name: "hero", Glyph: '@', Player: true, Traits: room.Solid}},
		Play:    state.Walking{Moved: slideOn, Finish: finish}.Play,
	}
}

// Whatever moves onto ice goes on, for as long as it is on ice and the way is open.
func slideOn(f *state.Frame, e room.Entity, d room.Direction) {
	for f.Terrain(e.Place().Tile()) == '~' {
		if !(state.Walking{}).Move(f, e, d) {
			return
		}
	}
}

func finish(f *state.Frame) {
	if f.Terrain(f.Player().Place().Tile()) == 'x' {
		f.Clear()
	}
}
