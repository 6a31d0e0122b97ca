package eggerland

import "github.com/puzzleroom/puzzleroom/state"

// A Snakey only stands in the way.
func snakey() state.Kind { return Monster(state.Kind{Name: Snakey, Glyph: 'S'}) }
