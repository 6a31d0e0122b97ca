package state_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

func movesOf(t *testing.T, g game) string {
	t.Helper()
	moves, all := g.machine.Moves()
	require.True(t, all)
	return strings.Trim(fmt.Sprint(moves), "[]")
}

func TestMovesAreWhatAPlayerCanChoose(t *testing.T) {
	rules := yard()
	assert.Equal(t, "up right down left shoot power wait", movesOf(t, start(t, "@.", rules)))

	rules.Seats = 2
	rules.Ignores, rules.IgnoresWaits = []commands.Command{commands.Up, commands.Down, commands.Shoot, commands.Power}, true
	rules.Commands = []state.Command{
		{Name: "poke", Points: true}, {Name: "goto", Unsearched: true}, {Name: "reset", Restarts: true},
		{Name: "dig", Off: true}, {Name: "cheat", ScriptOnly: true},
	}
	g := start(t, "@@", rules)
	assert.Equal(t, "right right:2 left left:2 poke:0:0 poke:1:0", movesOf(t, g))

	var names []commands.Command
	for _, control := range g.machine.Controls() {
		names = append(names, control.Name)
	}
	assert.Equal(t, []commands.Command{"right", "left", "giveup", "poke", "goto", "reset"}, names)

	require.NoError(t, g.machine.CheckPlayable(commands.Batch{"up", "dig", "reset", "goto", "poke:0:0"}))
	err := g.machine.CheckPlayable(commands.Batch{"left", "cheat"})
	require.ErrorIs(t, err, state.ErrUnplayable)
	assert.ErrorContains(t, err, `"cheat"`)
}

func TestWhatIsIgnoredIsNotInherited(t *testing.T) {
	known, unknown := state.Mutator{Name: "known", Version: 1}, state.Mutator{Name: "unknown", Version: 1}
	rules := yard()
	rules.Ignores, rules.IgnoresWaits = []commands.Command{commands.Shoot, commands.Power}, true
	rules.Search = state.Search{ProvedFor: room.Ref{Name: "yard", Version: 1}, ProvedUnder: []room.Ref{{Name: "known", Version: 1}}}
	assert.Equal(t, "up right down left", movesOf(t, start(t, "@", rules, known)))
	assert.Equal(t, "up right down left shoot power wait", movesOf(t, start(t, "@", rules, known, unknown)))
	rules.Name = "garden"
	assert.Equal(t, "up right down left shoot power wait", movesOf(t, start(t, "@", rules)))
}

func TestTooManyMovesAreCutShort(t *testing.T) {
	rules := yard()
	rules.Commands = []state.Command{{Name: "dial", Args: []commands.Arg{{Name: "n", Max: 1 << 30}}}}
	moves, all := start(t, "@", rules).machine.Moves()
	assert.False(t, all)
	assert.LessOrEqual(t, len(moves), state.MaxMoves)
}
