package library

import (
	"context"
	"fmt"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/cmd/game"
)

// Call Serve from the init function of a main package. The library's exports then answer for that game.
func ExampleServe() {
	Serve(game.Game{Name: "crates", DefaultRules: "sokoban"})

	// This is what a C program's call of puzzleroom_request does.
	reply := answer(context.Background(), []byte(`{"op":"game"}`))
	fmt.Println(gjson.GetBytes(reply, "name"))
	// Output: crates
}
