package puzzlescript_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript"
)

func TestUndoPassesOverTurnsThatEndedAsTheyBegan(t *testing.T) {
	e := sketch{rules: "[ stationary player t ] -> [ left player t ]; late [ player t ] -> again", level: "p.t"}.play(t, "right*3")
	require.Equal(t, ".pt", tops(e.View()))
	end := e.Frame()
	require.True(t, e.Undo())
	assert.Equal(t, "p.t", tops(e.View()))
	require.True(t, e.Redo())
	assert.Equal(t, end, e.Frame())
}

func TestAMessageAtALevelsStartIsShownAfterTheGamesOwn(t *testing.T) {
	s := sketch{prelude: "run_rules_on_level_start", rules: "[ a ] -> [ ] message Prologue", goals: "no b", level: "p.//message One/pa/message End"}
	assert.Contains(t, string(openLevel(t, s.source(), 2).StateJSON()), `"messages":["Prologue"]`)
	assert.Empty(t, playedThrough(t, s.source(), "").Messages())
	assert.Equal(t, []string{"One", "Prologue"}, playedThrough(t, s.source(), "up").Messages())
	assert.Equal(t, []string{"End"}, playedThrough(t, s.source(), "up up").Messages())
}

func TestTheStarterIsAGameWithNoWarnings(t *testing.T) {
	e := playedThrough(t, strings.ReplaceAll(puzzlescript.Language().Starter, "{title}", "Mine"), "right*3")
	assert.Equal(t, room.Cleared, e.Phase())
	assert.Empty(t, e.View().Layout().Warnings())
}
