// Command embed is a whole frontend in small: it plays a room, rewinds, draws, saves and verifies.
package main

import (
	"bytes"
	"context"
	"fmt"
	"log"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	eng, err := engine.New([]byte(`{"map": ["@.H.C"]}`))
	if err != nil {
		return err
	}
	for !eng.Phase().Over() {
		result, err := eng.Update(commands.Batch{commands.Right}) // One frame.
		if err != nil {
			return err
		}
		playSounds(result.Events)
	}
	eng.Rewind(40)
	if err := draw(eng); err != nil {
		return err
	}
	return saveAndVerify(eng)
}

func playSounds(events []state.Event) {
	for _, event := range events {
		if event.Type != "stepped" {
			fmt.Println("frame", event.Frame, event.Type)
		}
	}
}

func draw(eng *engine.Engine) error {
	return eng.Draw(engine.Drawer{
		Entity: func(e room.Entity, _ string) { fmt.Println(e.Kind(), "at", e.Position()) },
		Gauge:  func(g state.Gauge) { fmt.Println(g.Name, g.Value) },
	})
}

func saveAndVerify(eng *engine.Engine) error {
	var file bytes.Buffer
	if err := replay.Write(&file, eng); err != nil {
		return err
	}
	verdict := replay.Verify(context.Background(), &file, replay.Options{})
	fmt.Println(verdict.Status, "at frame", verdict.Frames)
	return nil
}
