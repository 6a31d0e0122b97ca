package analysis_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/room"
)

func TestTheMoveAtWhichAPlayWasLost(t *testing.T) {
	yard := sketch(t, "", push, "...../PC.../...M./.....")
	game, err := engine.New([]byte(`{"rooms": [{"rules": "sokoban", "map": ["@$."]}, {"rules": "sokoban", "map": ["@$  ", "    ", "  . "]}]}`))
	require.NoError(t, err)
	for name, c := range map[string]struct {
		eng       *engine.Engine
		input     string
		positions int64
		lostAt    int
		frame     room.Frame
	}{
		"it can still be won":     {eng: yard, input: "right*2"},
		"it is won":               {eng: yard, input: "right*2 up right down"},
		"against the wall":        {eng: yard, input: "left right*3 up down", lostAt: 4, frame: 3},
		"only the last try":       {eng: yard, input: "right*3 restart down right up left", lostAt: 3, frame: 6},
		"a restart mends it":      {eng: yard, input: "right*3 restart"},
		"settled by the solver":   {eng: yard, input: "left right*3 up down", positions: 2, lostAt: 4, frame: 3},
		"lost from the start":     {eng: game, input: "right right"},
		"by giving up":            {eng: roomOf(t, "sokoban", "@ $."), input: "right giveup", lostAt: 2, frame: 1},
		"past an arrow, in steps": {eng: roomOf(t, "eggerland", "H@>.C"), input: "right*48", lostAt: 3, frame: 16},
	} {
		played := after(t, c.eng, script(t, c.eng, c.input))
		r, err := analysis.AnalyzePlay(t.Context(), played, analysis.Options{Positions: c.positions})
		require.NoError(t, err, name)
		assert.Equal(t, c.lostAt, r.LostAt, name)
		assert.Equal(t, c.frame, r.LostAfterFrame, name)
		if c.eng != game {
			assert.Equal(t, analyze(t, c.eng, analysis.Options{Positions: c.positions}).Input, r.Input, name)
		}
	}
}

func TestAPlayOfAGameIsOfItsLastLevel(t *testing.T) {
	game, err := engine.New([]byte(`{"rooms": [{"rules": "sokoban", "map": ["@$."]}, {"rules": "sokoban", "map": ["@$. ", " $ ."]}]}`))
	require.NoError(t, err)
	r, err := analysis.AnalyzePlay(t.Context(), after(t, game, script(t, game, "right right*2 giveup up right*2 left")), analysis.Options{})
	require.NoError(t, err)
	assert.Equal(t, 3, r.LostAt)
	assert.Equal(t, 5, r.Moves)
}
