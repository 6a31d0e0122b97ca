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
	fmt.Println(replaytest.Check(context.Background(), dir, replaytest.Options{Update: true}))

	// Someone plants a tree.
	save("hall.room.json", `{"map": ["@H.C", "..T."]}`)
	err = replaytest.Check(context.Background(), dir, replaytest.Options{})
	fmt.Println(strings.ReplaceAll(err.Error(), dir+string(filepath.Separator), ""))
	// Output:
	// <nil>
	// hall: hall.replay: desync at frame 1: tile 2,1 terrain: recorded floor, actual tree
	//
	//   tile 2,1 terrain: recorded floor, actual tree
	//
	//   recorded   actual
	//   @H.C       @H.C
	//   ....     | ..T.
	//
	// if that is meant, run with Options.Update
}
