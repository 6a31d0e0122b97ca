package library

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/game"
)

func TestCallsAreRefusedUntilAGoodGameIsServed(t *testing.T) {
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
	assert.EqualValues(t, 4, outcome.Phase)
}
