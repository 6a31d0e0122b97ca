package solver_test

import (
	"context"
	"encoding/json"
	"flag"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// TestMain seeds the property tests. The flag -rapid.seed picks another seed, and 0 a random one.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// keys are those of a room file.
type keys map[string]any

func roomFile(rules string, rows []string, more ...keys) []byte {
	file := keys{"rules": rules, "map": rows}
	for _, k := range more {
		maps.Copy(file, k)
	}
	text, err := json.Marshal(file)
	if err != nil {
		panic(err)
	}
	return text
}

// puzzle is a loaded room.
type puzzle struct {
	eng     *engine.Engine
	machine *state.Machine
	start   room.View
}

// load knows the built-in rule sets and mutators, and some rules that may replace one of them.
func load(t require.TestingT, file []byte, own ...state.Rules) puzzle {
	catalog := engine.Catalog(engine.WithMutators(ghost()))
	for _, rules := range own {
		catalog.Rules = append(slices.DeleteFunc(catalog.Rules, func(r state.Rules) bool { return r.Name == rules.Name }), rules)
	}
	eng, err := engine.New(file, engine.WithCatalog(catalog))
	require.NoError(t, err)
	return puzzle{eng, eng.Machine(), eng.View()}
}

// solve gives up after some states, so that no test depends on the clock. It checks any solution that it returns.
func (p puzzle) solve(t require.TestingT, mostStates int64, options solver.Options) solver.Result {
	options.BudgetStates = mostStates
	result, err := solver.Solve(context.Background(), p.eng, options)
	require.NoError(t, err)
	if result.Status == solver.Solved {
		end := p.play(t, result.Input)
		require.Equal(t, room.Cleared, end.Phase())
		require.Equal(t, p.start.Frame()+result.Input.Frames(), end.Frame())
	}
	return result
}

// plenty is more states than any small room needs.
const plenty = 2_000_000

func (p puzzle) status(t require.TestingT) solver.Status {
	return p.solve(t, plenty, solver.Options{}).Status
}

func (p puzzle) play(t require.TestingT, input commands.Script) room.View {
	f := state.NewRunner(p.start.Clone())
	for batch := range input.Batches() {
		require.NoError(t, p.machine.Update(f, batch))
	}
	return f.View
}
