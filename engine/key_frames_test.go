package engine_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/state"
)

// countFrames returns a mutator named "counted", which counts the active frames that are played, seeks' included.
func countFrames(frames *int) engine.Option {
	return engine.WithMutators(state.Mutator{Name: "counted", Version: 1, Turn: func(*state.Frame) { *frames++ }})
}

func TestKeyFramesCloseUpWhenALargeRoomWakes(t *testing.T) {
	rows := append([]string{"@H.#C" + strings.Repeat("#", 55), strings.Repeat("#", 60)}, slices.Repeat([]string{strings.Repeat("K.", 30)}, 40)...)
	file, err := json.Marshal(object{"map": rows, "mutators": []string{"counted"}})
	require.NoError(t, err)
	var frames int
	eng := played(t, string(file), "left*500 right*16 wait*900", countFrames(&frames))
	frames = 0
	eng.Rewind(1)
	assert.LessOrEqual(t, frames, 192)
}
