package ice_test

import (
	"flag"
	"testing"

	"example.com/ice"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay/replaytest"
)

var update = flag.Bool("update", false, "write the goldens")

func TestGoldens(t *testing.T) {
	rules := engine.WithRules(ice.Rules())
	replaytest.Run(t, "rooms", replaytest.Options{Update: *update, Text: true, SyncTest: true, Engine: []engine.Option{rules}})
}
