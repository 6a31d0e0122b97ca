package engine_test

import (
	"fmt"
	"log"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

func Example() {
	eng, err := engine.New([]byte(`{"map": ["@HC"]}`))
	if err != nil {
		log.Fatal(err)
	}
	for !eng.Phase().Over() {
		result, err := eng.Update(commands.Batch{commands.Right}) // One frame.
		if err != nil {
			log.Fatal(err)
		}
		for _, event := range result.Events {
			fmt.Println(event.Frame, event.Kind, event.Type)
		}
	}
	// Output:
	// 1 lolo started
	// 1 lolo stepped
	// 9 lolo stepped
	// 16 heart heart-taken
	// 16 chest chest-opened
	// 17 lolo stepped
	// 25 lolo stepped
	// 32 chest jewel-taken
	// 32 lolo cleared
}

func ExampleNew_faultyRoom() {
	_, err := engine.New([]byte(`{"map": ["@HC"], "sead": 7}`), engine.WithFileName("cellar.room.json"))
	fmt.Println(err)
	// Output: cellar.room.json:1:18: sead: unknown key "sead"; did you mean "seed"?
}

// walkRight returns an engine in which Lolo has walked right for some frames, at 1 px a frame.
func walkRight(frames int) *engine.Engine {
	eng, err := engine.New([]byte(`{"map": ["@..HC"]}`))
	if err != nil {
		log.Fatal(err)
	}
	for range frames {
		if _, err := eng.Update(commands.Batch{commands.Right}); err != nil {
			log.Fatal(err)
		}
	}
	return eng
}

func ExampleEngine_Rewind() {
	eng := walkRight(64)
	fmt.Println(eng.Frame(), eng.Phase())
	eng.Rewind(24)
	fmt.Println(eng.Frame(), eng.Phase())
	// Output:
	// 64 cleared
	// 40 active
}

func ExampleEngine_Undo() {
	eng := walkRight(20) // Two steps of 8 frames, and half of a third.
	eng.Undo()
	fmt.Println(eng.Frame())
	eng.Undo()
	fmt.Println(eng.Frame())
	eng.Redo()
	fmt.Println(eng.Frame())
	// Output:
	// 16
	// 8
	// 16
}

func ExampleEngine_Amend() {
	eng := walkRight(24)
	// Word comes late that the player turned round in frame 17.
	if err := eng.Amend(17, 8, commands.Script{{Batch: commands.Batch{commands.Left}, Frames: 8}}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(eng.Input())
	fmt.Println("frame", eng.Frame(), "x", eng.View().Player().Position().X)
	// Output:
	// right*16 left*8
	// frame 24 x 8
}

func ExampleEngine_Fork() {
	eng := walkRight(16)
	whatIf := eng.Fork()
	if _, err := whatIf.Update(commands.Batch{commands.GiveUp}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(eng.Phase(), whatIf.Phase())
	// Output: active dying
}

func ExampleEngine_Snapshot() {
	eng := walkRight(21)
	file, err := eng.Snapshot().MarshalBinary()
	if err != nil {
		log.Fatal(err)
	}

	// Later, or elsewhere. The file holds the room too.
	var saved engine.Snapshot
	if err := saved.UnmarshalBinary(file); err != nil {
		log.Fatal(err)
	}
	restored, err := engine.FromSnapshot(saved)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(restored.Frame(), restored.Hash() == eng.Hash())
	// Output: 21 true
}

func ExampleEngine_Render() {
	walkRight(5).Render(engine.Drawer{
		Entity: func(e room.Entity, _ string) { fmt.Println(e.Kind(), "at", e.Position().X) },
		Gauge:  func(g state.Gauge) { fmt.Println(g.Name, g.Value) },
	})
	// Output:
	// heart at 48
	// chest at 64
	// lolo at 5
	// hearts 1
	// shots 0
}
