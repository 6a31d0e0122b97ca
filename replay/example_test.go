package replay_test

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
)

// clearedRoom returns an engine in which Lolo has taken the heart and walked on to the chest.
func clearedRoom() *engine.Engine {
	eng, err := engine.New([]byte(`{"map": ["@HC"]}`))
	if err != nil {
		log.Fatal(err)
	}
	for !eng.Phase().Over() {
		if _, err := eng.Update(commands.Batch{commands.Right}); err != nil {
			log.Fatal(err)
		}
	}
	return eng
}

func ExampleWrite() {
	if err := replay.Write(os.Stdout, clearedRoom()); err != nil {
		log.Fatal(err)
	}
	// Output:
	// {"format":1,"rules":"eggerland","rules_version":1,"room":{"format":1,"rules":"eggerland","rules_version":1,"map":["@HC"]}}
	// {"input":"right*32","checks":"zM6bOx6s9NguvXkshLpfO2jyOdcBV/ndhWlYcHZf+Hl9W9MiyejmvgiltrJuvlprO2TzkO1nIX2QMlE4CAt05fcf0K7gKEty"}
	// {"frames":32,"phase":"cleared","hash":"cd8cf37014cc74e5"}
}

func ExampleVerify() {
	var file strings.Builder
	if err := replay.Write(&file, clearedRoom(), replay.WithTrace()); err != nil {
		log.Fatal(err)
	}
	options := replay.Options{RequireCleared: true, MaxFrames: 10_000}
	verdict := replay.Verify(context.Background(), strings.NewReader(file.String()), options)
	fmt.Println(verdict.Status, verdict.Phase, verdict.Frames)

	edited := strings.Replace(file.String(), "right*32", "right*20 shoot right*11", 1)
	fmt.Println(replay.Verify(context.Background(), strings.NewReader(edited), options).Message)
	// Output:
	// ok cleared 32
	// desync at frame 21: lolo #1 shoot_pressed: recorded false, actual true
}

func ExampleResume() {
	var savedGame bytes.Buffer
	if err := replay.Write(&savedGame, clearedRoom()); err != nil {
		log.Fatal(err)
	}
	eng, err := replay.Resume(&savedGame)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(eng.Frame(), eng.Phase())
	eng.Undo() // The history has come back too.
	fmt.Println(eng.Frame(), eng.Phase())
	// Output:
	// 32 cleared
	// 24 active
}

func ExampleRecorder() {
	eng, err := engine.New([]byte(`{"map": ["@HC"]}`))
	if err != nil {
		log.Fatal(err)
	}
	var file, mended bytes.Buffer
	recorder, err := replay.NewRecorder(&file, eng)
	if err != nil {
		log.Fatal(err)
	}
	for range 600 {
		if _, err := recorder.Update(commands.Batch{commands.Up}); err != nil {
			log.Fatal(err)
		}
	}

	// The game crashes here, before recorder.Close.
	if err := replay.Rerecord(context.Background(), &mended, &file, replay.Options{}); err != nil {
		log.Fatal(err)
	}
	verdict := replay.Verify(context.Background(), &mended, replay.Options{})
	fmt.Println(verdict.Status, verdict.Frames)
	// Output: ok 512
}
