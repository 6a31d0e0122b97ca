package roomfile_test

import (
	"context"
	"fmt"
	"log"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/room/roomfile"
)

// Parsing describes a file's levels, and builds none of them.
func ExampleParse() {
	input, err := roomfile.Decode("two.game.json", []byte(`{"rooms": [{"name": "Hall", "map": ["@."]}, {"name": "Yard", "map": [".@"]}]}`))
	if err != nil {
		log.Fatal(err)
	}
	maze := roomfile.Declared{Ref: room.Ref{Name: "maze", Version: 1}, Schema: &room.Schema{}}

	file, err := roomfile.Parse(context.Background(), input, roomfile.Known{Default: "maze", Rules: []roomfile.Declared{maze}})
	if err != nil {
		log.Fatal(err)
	}
	for _, level := range file.Levels {
		fmt.Println(level.Number, level.Room.Name, level.Room.Map)
	}
	// Output:
	// 1 Hall [@.]
	// 2 Yard [.@]
}
