package eggerland_test

import (
	"fmt"
	"log"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
)

// Lolo takes a heart that gives shots, turns Snakey into an egg, and crosses the water on it.
func Example() {
	eng, err := engine.New([]byte(`{"map": ["@hS~C"]}`))
	if err != nil {
		log.Fatal(err)
	}
	script, err := commands.Parse("right*16 shoot wait right*48")
	if err != nil {
		log.Fatal(err)
	}
	for batch := range script.Batches() {
		result, err := eng.Update(batch)
		if err != nil {
			log.Fatal(err)
		}
		for _, event := range result.Events {
			if event.Type != eggerland.Stepped && event.Type != eggerland.Pushed {
				fmt.Println(event.Frame, event.Kind, event.Type)
			}
		}
	}
	// Output:
	// 1 lolo started
	// 16 heart heart-taken
	// 16 chest chest-opened
	// 17 shot fired
	// 18 snakey egged
	// 34 snakey splashed
	// 66 chest jewel-taken
	// 66 lolo cleared
}
