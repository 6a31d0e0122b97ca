package library

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/room"
)

func TestCallsAreRefusedUntilAGoodGameIsServed(t *testing.T) {
	keepUnserved(t)
	const load = `{"op":"load","room":{"map":["#@$.#"]}}`
	assert.Contains(t, string(answer(t.Context(), []byte(load))), `{"ok":false,"error":"the library has no game`)

	Serve(game.Game{DefaultRules: "sokobn"})
	assert.Contains(t, string(answer(t.Context(), []byte(load))), `did you mean \"sokoban\"?`)
	_, err := step(1, 0)
	require.ErrorContains(t, err, "sokobn")

	Serve(game.Game{DefaultRules: "sokoban"})
	answer(t.Context(), []byte(load))
	outcome, err := step(1, 8)
	require.NoError(t, err)
	assert.EqualValues(t, 4, phaseNumber(outcome.Phase))
}

func TestButtonsAndPhasesKeepTheirNumbers(t *testing.T) {
	serveCorridor(t)
	for _, frame := range []struct {
		buttons buttonBits
		phase   int32
	}{{0, 0}, {1, 1}, {2 | 16, 1}, {4 | 8 | 32, 1}, {64, 2}} {
		outcome, err := step(1, frame.buttons)
		require.NoError(t, err)
		assert.Equal(t, frame.phase, phaseNumber(outcome.Phase))
	}
	_, err := step(1, 128)
	require.ErrorContains(t, err, "0x80")
	input := gjson.GetBytes(answer(t.Context(), []byte(`{"op":"input","engine":1}`)), "input").Str
	assert.Equal(t, []string{"wait", "up", "down+shoot", "left+right+power", "giveup"}, strings.Fields(input))
	assert.EqualValues(t, -1, phaseNumber(room.Between))
}

func TestAStepAllocatesOnlyForHistory(t *testing.T) {
	serveCorridor(t)
	assert.Less(t, testing.AllocsPerRun(1, func() {
		for range 1000 {
			_, _ = step(1, 1)
		}
	}), 100.0)
}

// keepUnserved leaves the library with no game when the test ends.
func keepUnserved(t *testing.T) {
	t.Helper()
	unserved := errNoSession
	t.Cleanup(func() { session, errNoSession = nil, unserved })
}

// serveCorridor loads engine 1.
func serveCorridor(t *testing.T) {
	t.Helper()
	keepUnserved(t)
	Serve(game.Game{})
	require.Contains(t, string(answer(t.Context(), []byte(`{"op":"load","room":{"map":["@..HC"]}}`))), `"ok":true`)
}
