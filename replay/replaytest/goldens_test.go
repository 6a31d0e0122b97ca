package replaytest_test

import (
	"flag"
	"testing"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay/replaytest"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript"
)

var update = flag.Bool("update", false, "rewrite the goldens in testdata/golden")

func TestGoldens(t *testing.T) {
	replaytest.Run(t, "../../testdata/golden", replaytest.Options{Update: *update, Text: true, SyncTest: true})
}

// These are frozen: a later release must read them, and write the same.
func TestFrozenGoldensStillPass(t *testing.T) {
	replaytest.Run(t, "../../testdata/v2/goldens", replaytest.Options{Engine: []engine.Option{engine.WithLanguages(puzzlescript.Language())}})
}
