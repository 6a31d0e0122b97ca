package library_test

import (
	"github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/cmd/library"
)

// Call this from the init function of a main package.
func ExampleServe() {
	library.Serve(game.Game{Name: "crates", DefaultRules: "sokoban"})
}
