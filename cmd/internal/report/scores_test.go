package report_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/state"
)

func TestACounterNeverHidesAnotherKey(t *testing.T) {
	score := engine.Score{
		Moves: 3, ActiveFrames: 4, Splits: []engine.Split{{Stage: 1, Frame: 2}},
		Counters: []state.Gauge{{Name: "pushes", Value: 1}, {Name: "frames", Value: 2}},
	}
	assert.JSONEq(t,
		`{"frames":9, "moves":3, "active_frames":4, "pushes":1, "counter_frames":2, "splits":[{"stage":1,"frame":2,"deaths":0}]}`,
		string(report.AddScore([]byte(`{"frames":9}`), &score)))
}
