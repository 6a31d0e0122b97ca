package game_test

import (
	"fmt"
	"log"

	"github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/sokoban"
)

func ExampleGame_Options() {
	rules := sokoban.Rules()
	rules.Name = "crates"
	crates := game.Game{Name: "crates", Rules: []state.Rules{rules}}

	eng, err := engine.New([]byte(`{"map": ["#@$.#"]}`), crates.Options()...)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(eng.View().Layout().Rules().Name)
	// Output: crates
}

func ExampleGame_Sprites() {
	sprites, err := game.Game{}.Sprites()
	if err != nil {
		log.Fatal(err)
	}
	water := sprites.Terrain("water")
	fmt.Println(water.Bounds(), water == sprites.Terrain("water"), water == sprites.Terrain("lava"))
	// Output: (0,0)-(16,16) true false
}
