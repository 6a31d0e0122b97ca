package room_test

import (
	"fmt"

	"github.com/puzzleroom/puzzleroom/room"
)

// A tile is 2 x 2 cells, and a step is one cell long.
func ExampleCell_Toward() {
	place := room.Tile{X: 3, Y: 1}.Cell().Toward(room.Right, 1)
	fmt.Println(place, place.OnTile(), place.Position())
	// Output: {7 2} false {56 16}
}

func ExampleTile_Next() {
	tile := room.Tile{X: 3, Y: 1}
	fmt.Println(tile.Next(room.Right), tile.Next(room.Up), tile.Next(room.NoDirection))
	// Output: {4 1} {3 0} {3 1}
}
