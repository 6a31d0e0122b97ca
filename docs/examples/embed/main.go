// Command embed is a whole frontend in small: it plays a room, rewinds, draws, saves and verifies.
package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log"
	"time"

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
	upload := bytes.NewReader(file.Bytes())
	verdict := replay.Verify(context.Background(), &file, replay.Options{})
	fmt.Println(verdict.Status, "at frame", verdict.Frames)
	rank(eng, upload)
	return nil
}

// rank verifies a replay as a leaderboard would.
func rank(eng *engine.Engine, upload io.Reader) {
	var rooms replay.Rooms
	rooms.Add("errand.room.json", 0, eng)
	verdict := replay.Verify(context.Background(), upload, replay.Options{
		Rooms: &rooms, RequireCleared: true,
		MaxFrames: 216_000, MaxBytes: 1 << 20, Timeout: 5 * time.Second,
	})
	fmt.Println("as an upload:", verdict.Status)
}
