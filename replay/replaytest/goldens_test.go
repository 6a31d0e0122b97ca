package replaytest_test

import (
	"flag"
	"testing"

	"github.com/puzzleroom/puzzleroom/replay/replaytest"
)

var update = flag.Bool("update", false, "rewrite the goldens in testdata/golden")

func TestGoldens(t *testing.T) {
	replaytest.Run(t, "../../testdata/golden", replaytest.Options{Update: *update, SyncTest: true})
}
