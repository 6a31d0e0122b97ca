package room_test

import (
	"context"
	"fmt"
	"log"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
)

func mustLoad(file string) *room.GameRoom {
	_, r, err := state.Catalog{Rules: []state.Rules{eggerland.Rules()}}.Load(context.Background(), "room.json", []byte(file))
	if err != nil {
		log.Fatal(err)
	}
	return r
}

// A file's faults come together, each with its place and its likely mend.
func ExampleLoadError() {
	catalog := state.Catalog{Rules: []state.Rules{eggerland.Rules()}}
	_, _, err := catalog.Load(context.Background(), "room.json", []byte(`{
  "map": ["@.c"],
  "entities": [{"kind": "medussa", "x": 1, "y": 0}]
}`))
	fmt.Println(err)
	// Output:
	// room.json:2:14: map[0]: unknown glyph 'c'; did you mean 'C'?
	// room.json:3:25: entities[0].kind: unknown kind "medussa"; did you mean "medusa"?
}

// Lolo sees over the tree, but not through the rock.
func ExampleView_VisibleFrom() {
	r := mustLoad(`{"map": ["C#@TH",
	                        "..S.."]}`)
	for e := range r.VisibleFrom(r.Player()) {
		fmt.Println(e.Kind(), r.Sees(r.Player(), e, 0))
	}
	// Output:
	// heart right
	// snakey down
}

// A step is half a tile. Of the two ways round the rock, the one that starts upward wins.
func ExampleView_ShortestWalk() {
	r := mustLoad(`{"map": ["...",
	                        "@#.",
	                        "...",
	                        "##C"], "points": [{"name": "goal", "x": 2, "y": 1}]}`)
	goal, _ := r.Layout().Point("goal")
	fmt.Println(r.ShortestWalk(r.Player().Place(), goal.Cell(), eggerland.Free))
	// Output: [up up right right right right down down] true
}

func ExampleGameRoom_Spend() {
	r := mustLoad(`{"map": ["@C"], "powers": [{"kind": "hammer"}, {"kind": "bridge"}]}`)
	fmt.Println(r.Spend(r.Player(), eggerland.HammerPower), r.Spend(r.Player(), eggerland.HammerPower))
	for item := range r.Inventory(r.Player()) {
		fmt.Println(item.Kind())
	}
	// Output:
	// true false
	// bridge
}

func ExampleDiff() {
	before := mustLoad(`{"map": ["@.C~"]}`)
	after := before.Clone()
	after.MoveTo(after.Player(), room.Tile{X: 1}.Cell())
	after.SetTerrain(room.Tile{X: 3}, eggerland.Bridge)
	for _, d := range room.Diff(before.View, after.View) {
		fmt.Println(d)
	}
	// Output:
	// tile 3,0 terrain: recorded water, actual bridge
	// lolo #1 x: recorded 0, actual 16
}
