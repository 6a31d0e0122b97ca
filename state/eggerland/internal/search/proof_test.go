package search_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
)

// proofAfter returns the proof for a map with | between its rows, and the state that a script leads to.
func proofAfter(t *testing.T, rows, input string) (state.Plan, room.View) {
	t.Helper()
	eng, err := engine.New(fmt.Appendf(nil, `{"map": ["%s"]}`, strings.ReplaceAll(rows, "|", `","`)))
	require.NoError(t, err)
	plan := eggerland.Rules().Search.Proof(eng.View())
	script, err := commands.Parse(input)
	require.NoError(t, err)
	require.NoError(t, eng.Play(script))
	require.False(t, eng.Phase().Over())
	return plan, eng.View()
}

func TestTheProofTellsApartAllThatPlayReads(t *testing.T) {
	for _, c := range []struct {
		name, rows, first, second string
		same                      bool
	}{
		{"an egg's timer", "@hSC", "right*16 shoot wait*9", "right*16 shoot wait*10", false},
		{"facing, with a shot to aim", "@h.C", "right*16 up", "right*16 down", false},
		{"facing, with none", "@H.C", "right*16 up", "right*16 down", true},
		{"a bridge's wear", "@%.C", "left", "right*16 left*16", false},
		{"a press that is pending", "@h.C", "right*23 shoot", "right*24", false},
		{"time alone", "@H.C", "left", "left wait*99", true},
	} {
		plan, first := proofAfter(t, c.rows, c.first)
		_, second := proofAfter(t, c.rows, c.second)
		assert.Equal(t, c.same, plan.Key(first) == plan.Key(second), c.name)
	}
}

func TestTheProofErrsOnlyTowardHope(t *testing.T) {
	const gaze = "|##.#|##M#"
	for _, c := range []struct {
		name, rows, input string
		hopeless          bool
	}{
		{"a gaze across the way", ".@.C" + gaze, "", true},
		{"a Leeper might block it", "L@.C" + gaze, "", false},
		{"a Snakey cannot", "S@.C" + gaze, "", true},
		{"unless there is a shot", "S@.C|#h.#|##M#", "", false},
		{"a Snakey in the way", "@....SC", "", true},
		{"the last shot is still in the air", "@h....SC", "right*16 up+shoot wait*9 right+shoot", false},
		{"the last shot has missed", "@h....SC", "right*16 up+shoot wait*9 up+shoot wait*9", true},
	} {
		plan, v := proofAfter(t, c.rows, c.input)
		assert.Equal(t, c.hopeless, plan.Estimate(v).Hopeless, c.name)
	}
}
