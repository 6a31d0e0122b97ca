package puzzlescript_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript"
)

func TestSolving(t *testing.T) {
	const push = "[ > player | a ] -> [ > player | > a ]"
	const ripen = "[ d ] -> win; [ c ] -> [ d ]; [ > player ] -> cancel"
	noTick := commands.Batch{puzzlescript.Tick}
	for name, c := range map[string]struct {
		sketch
		without commands.Batch
		want    solver.Status
	}{
		"a push":                       {sketch{rules: push, goals: "all t on a", level: "..../pa../...t"}, nil, solver.Solved},
		"a box in a corner":            {sketch{rules: push, goals: "all t on a", level: "a.../p.../...t"}, nil, solver.Unsolvable},
		"an action that no rule reads": {sketch{rules: ripen, level: "pc"}, noTick, solver.Solved},
		"a tick":                       {sketch{prelude: "noaction", rules: ripen, level: "pc"}, nil, solver.Solved},
		"only a tick":                  {sketch{prelude: "noaction", rules: ripen, level: "pc"}, noTick, solver.Unsolvable},
		"a restart that is part of it": {
			sketch{prelude: "run_rules_on_level_start", rules: "[ d ] [ stationary player c ] -> [ u ] [ player ]; [ action player ] -> cancel; " +
				"late [ player t ] -> [ player c ] checkpoint; [ moving player c ] -> cancel", goals: "no d", level: "ptd"}, noTick, solver.Solved,
		},
	} {
		e := c.play(t, "")
		result, err := solver.Solve(t.Context(), e, solver.Options{Without: c.without})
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
