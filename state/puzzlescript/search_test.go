package puzzlescript_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/room"
)

func TestSolving(t *testing.T) {
	const push = "[ > player | a ] -> [ > player | > a ]"
	const ripen = "[ d ] -> win; [ c ] -> [ d ]; [ > player ] -> cancel"
	for name, c := range map[string]struct {
		sketch
		want solver.Status
	}{
		"a push":                         {sketch{rules: push, goals: "all t on a", level: "..../pa../...t"}, solver.Solved},
		"a box in a corner":              {sketch{rules: push, goals: "all t on a", level: "a.../p.../...t"}, solver.Unsolvable},
		"an action that no rule reads":   {sketch{rules: ripen, level: "pc"}, solver.Solved},
		"a tick in real time":            {sketch{prelude: "noaction\nrealtime_interval 1", rules: ripen, level: "pc"}, solver.Solved},
		"a tick that no player can send": {sketch{prelude: "noaction", rules: ripen, level: "pc"}, solver.Unsolvable},
		"a restart is no move": {
			sketch{prelude: "run_rules_on_level_start", rules: "[ d ] [ stationary player c ] -> [ u ] [ player ]; [ action player ] -> cancel; " +
				"late [ player t ] -> [ player c ] checkpoint; [ moving player c ] -> cancel", goals: "no d", level: "ptd"}, solver.Unsolvable,
		},
	} {
		e := c.play(t, "")
		result, err := solver.Solve(t.Context(), e, solver.Options{})
		require.NoError(t, err, name)
		require.Equal(t, c.want, result.Status, name)
		require.NoError(t, e.Play(result.Input))
		assert.Equal(t, c.want == solver.Solved, e.Phase() == room.Cleared, name)
	}
}

func TestTheWinConditionsGuideTheSolver(t *testing.T) {
	// Breadth first, three boxes in this hall are millions of states.
	open := strings.Repeat(strings.Repeat(".", 16)+"/", 3)
	s := sketch{
		rules: "[ > player | a ] -> [ > player | > a ]", goals: "all t on a",
		level: open + "p..a.........t../" + open + "..t.........a.../" + open + "...a.........t../" + open,
	}
	result, err := solver.Solve(t.Context(), s.play(t, ""), solver.Options{BudgetStates: 20_000})
	require.NoError(t, err)
	assert.Equal(t, solver.Solved, result.Status)
}
