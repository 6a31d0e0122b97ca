package goldens_test

import (
	"flag"
	"testing"

	"github.com/puzzleroom/puzzleroom/replay/replaytest"
)

var (
	update = flag.Bool("update", false, "write the goldens")
	force  = flag.Bool("force", false, "even those of scripts that no longer clear their rooms")
)

func TestGoldens(t *testing.T) {
	replaytest.Run(t, "testdata", replaytest.Options{Text: true, Update: *update, Force: *force})
}
