package shorten_test

import (
	"context"
	"fmt"
	"log"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/solver/shorten"
)

func ExampleShorten() {
	eng, err := engine.New([]byte(`{"rules": "sokoban", "map": ["@ $ ."]}`))
	if err != nil {
		log.Fatal(err)
	}
	wandering, err := commands.Parse("right left right*3")
	if err != nil {
		log.Fatal(err)
	}

	shorter, err := shorten.Shorten(context.Background(), eng, wandering, shorten.Options{BudgetFrames: 10_000})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(shorter)
	// Output: right*3
}
