package replaytest_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/puzzleroom/puzzleroom/replay/replaytest"
)

// In a test, replaytest.Run(t, dir, options) does the same, with a subtest for each golden.
func Example() {
	dir, err := os.MkdirTemp("", "goldens")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	save := func(name, text string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			log.Fatal(err)
		}
	}
	save("hall.room.json", `{"map": ["@H.C", "...."]}`)
	save("hall.input", "right*48")
	fmt.Println(replaytest.Check(context.Background(), dir, replaytest.Options{Update: true, Text: true}))

	// Someone plants a tree in the way.
	save("hall.room.json", `{"map": ["@HTC", "...."]}`)
	err = replaytest.Check(context.Background(), dir, replaytest.Options{})
	fmt.Println(strings.ReplaceAll(err.Error(), dir+string(filepath.Separator), ""))
	// Output:
	// <nil>
	// hall: outcome changed: was cleared at frame 48, now active at frame 48
	// hall.golden: first wrong at frame 0, where the room starts; play goes another way from frame 17
	//
	//   tile 2,0 terrain: recorded floor, actual tree
	//
	//   recorded   actual
	//   @H.C     | @HTC
	//   ....       ....
	//
	// if that is meant, run with Options.Update
}
