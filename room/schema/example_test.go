package schema_test

import (
	"fmt"

	"github.com/puzzleroom/puzzleroom/room/schema"
)

// A tile is 2 x 2 cells, and a step is one cell long.
func ExampleCell_Toward() {
	place := schema.Tile{X: 3, Y: 1}.Cell().Toward(schema.Right, 1)
	fmt.Println(place, place.OnTile(), place.Position())
	// Output: {7 2} false {56 16}
}
