package engine_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
)

func playedForExplaining(t *testing.T, file, input string) *engine.Engine {
	t.Helper()
	eng, err := engine.New([]byte(file))
	require.NoError(t, err)
	script, err := eng.Machine().Vocabulary().Parse(input)
	require.NoError(t, err)
	require.NoError(t, eng.Play(script))
	return eng
}

func told(move engine.Explanation) string {
	if move.Opening {
		return fmt.Sprintf("stage %d at %d", move.Stage, move.First)
	}
	return fmt.Sprintf("%v %d-%d %v", move.Batch, move.First, move.Last, move.Fired)
}

func explained(t *testing.T, eng *engine.Engine, from room.Frame) (moves []string) {
	t.Helper()
	for move, err := range eng.Explain(from, eng.Frame()) {
		require.NoError(t, err)
		moves = append(moves, told(move))
	}
	return moves
}

func TestExplainFollowsAGameFromStageToStage(t *testing.T) {
	const level = `{"rules": "sokoban", "map": ["@ $."]}`
	eng := playedForExplaining(t, `{"rooms": [`+level+`,`+level+`]}`, "right*2 up right")
	all := []string{
		"stage 1 at 0", "right 1-1 [event:stepped:player]", "right 2-2 [event:pushed:box event:placed:box event:stepped:player]",
		"stage 2 at 3", "up 4-4 []", "right 5-5 [event:stepped:player]",
	}
	assert.Equal(t, all, explained(t, eng, 0))
	for frame, want := range all {
		assert.Equal(t, all[frame:], explained(t, eng, room.Frame(frame)))
		past := eng.Fork()
		require.NoError(t, past.Seek(room.Frame(frame)))
		last, err := past.LastMove()
		require.NoError(t, err)
		assert.Equal(t, want, told(last))
	}
}

func TestInRealTimeAMoveIsAWholeStep(t *testing.T) {
	eng := playedForExplaining(t, `{"map": ["@H..C"]}`, "right*16 wait*500")
	last, err := eng.LastMove()
	require.NoError(t, err)
	assert.Equal(t, "right 9-16 [event:stepped:lolo event:heart-taken:heart event:chest-opened:chest]", told(last))
}
