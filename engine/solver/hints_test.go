package solver_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// hintedMaze is the example in docs/solver.md.
func hintedMaze() state.Rules {
	rules := maze()
	plan := func(room.View) state.Plan { return state.Plan{Estimate: framesToFlag} }
	rules.Search = state.Search{
		Guide: plan,
		Proof: plan, Shortest: true, ProvedFor: room.Ref{Name: "maze", Version: 1},
	}
	return rules
}

// framesToFlag never guesses too high, since no frame takes the player more than 4 cells.
func framesToFlag(v room.View) state.Estimate {
	for flag := range v.OfKind("flag") {
		dx, dy := flag.Place().X-v.Player().Place().X, flag.Place().Y-v.Player().Place().Y
		return state.Estimate{Cost: (max(dx, -dx) + max(dy, -dy)) / 4}
	}
	return state.Estimate{Hopeless: true}
}

func TestHintsSaveStatesAndAllowOptimal(t *testing.T) {
	rows := slices.Repeat([]string{strings.Repeat(".", 41)}, 41)
	rows[0], rows[40] = "@"+rows[0][1:], rows[40][1:]+"F"
	file := roomFile("maze", rows)
	plain := load(t, file, maze()).solve(t, plenty, solver.Options{})
	hinted := load(t, file, hintedMaze()).solve(t, plenty, solver.Options{})
	assert.Equal(t, []solver.Status{solver.Solved, solver.Solved}, []solver.Status{plain.Status, hinted.Status})
	assert.Less(t, 4*hinted.States, plain.States)

	best := load(t, file, hintedMaze()).solve(t, plenty, solver.Options{Optimal: true})
	assert.Equal(t, room.Frame(40), best.Input.Frames())
}
