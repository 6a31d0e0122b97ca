package solver_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine/solver"
)

// after plays a script in the puzzle's engine, frame by frame.
func (p puzzle) after(t *testing.T, input string) puzzle {
	t.Helper()
	script, err := p.machine.Vocabulary().Parse(input)
	require.NoError(t, err)
	for batch := range script.Batches() {
		_, err := p.eng.Update(batch)
		require.NoError(t, err)
	}
	return p
}

func TestSolvingFromThePresentFrame(t *testing.T) {
	for _, c := range []struct {
		name, rules, row, played string
		want                     solver.Status
		why                      string
	}{
		{"in the middle of a step", "eggerland", "H@.C", "right*3", solver.Solved, ""},
		{"past a one-way arrow", "eggerland", "H@>C", "right*32", solver.Unsolvable, "the heart at 0,0 cannot be reached"},
		{"after a push too many", "sokoban", "@$. |  $.", "right*2", solver.Unsolvable, "the box at 3,0 cannot be pushed to any goal"},
		{"while dying", "eggerland", "@C", "giveup", solver.Unsolvable, "the player is dead"},
		{"once cleared", "sokoban", "@$.", "right", solver.Solved, ""},
	} {
		p := load(t, roomFile(c.rules, strings.Split(c.row, "|"))).after(t, c.played)
		hash := p.eng.Hash()
		result := p.solve(t, plenty, solver.Options{})
		assert.Equal(t, c.want, result.Status, c.name)
		assert.Equal(t, c.why, result.Why, c.name)
		assert.Equal(t, hash, p.eng.Hash(), c.name)
	}
}

func TestUnsolvableSaysWhyAtTheFirstLook(t *testing.T) {
	for why, file := range map[string][]byte{
		"the exit at 2,-1 cannot be reached":                     roomFile("eggerland", []string{"@CT"}, keys{"exit": keys{"x": 2, "y": -1}}),
		"the chest at 2,0 cannot be reached":                     roomFile("eggerland", []string{"@~C"}),
		"the box at 0,0 cannot be pushed to any goal":            roomFile("sokoban", []string{"$ ", "@."}),
		"the boxes cannot each be pushed to a goal of their own": roomFile("sokoban", []string{"@$ $ .#."}),
	} {
		result := load(t, file).solve(t, 1, solver.Options{})
		assert.Equal(t, solver.Unsolvable, result.Status, why)
		assert.Equal(t, why, result.Why)
	}
}

func TestSolvingWithoutACommand(t *testing.T) {
	hammer := keys{"powers": []keys{{"kind": "hammer"}}}
	for _, c := range []struct {
		name    string
		file    []byte
		without commands.Command
		want    solver.Status
	}{
		{"a way round the rock", roomFile("eggerland", []string{"@#C", "..."}, hammer), commands.Power, solver.Solved},
		{"no way round", roomFile("eggerland", []string{"@#C"}, hammer), commands.Power, solver.Unsolvable},
		{"what is pressed counts", roomFile("eggerland", []string{"@C"}, keys{"mutators": []string{"mirrored"}}), commands.Left, solver.Unsolvable},
		{"and not what it is swapped for", roomFile("maze", []string{"F@"}, keys{"mutators": []string{"mirrored"}}), commands.Left, solver.Solved},
		{"a jump", roomFile("maze", []string{"@#F"}), "jump", solver.Unsolvable},
		{"a box that must go right", roomFile("sokoban", []string{"@$."}), commands.Right, solver.Unsolvable},
	} {
		p := load(t, c.file, maze())
		require.Equal(t, solver.Solved, p.status(t), c.name)
		result := p.solve(t, plenty, solver.Options{Without: []commands.Command{c.without}})
		assert.Equal(t, c.want, result.Status, c.name)
		assert.NotContains(t, result.Input.String(), c.without, c.name)
	}
}

func TestAProofIsNotTrustedWithoutACommandThatItNeeds(t *testing.T) {
	rules := hintedMaze()
	p := load(t, roomFile("maze", []string{"@.F"}), rules)
	_, err := solver.Solve(t.Context(), p.eng, solver.Options{Optimal: true, Without: []commands.Command{"jump"}})
	require.ErrorIs(t, err, solver.ErrNotOptimal)
	assert.ErrorContains(t, err, `without "jump"`)
}
