// Package solvertest holds the solver to its figures, on rooms that the library cannot import or read.
package solvertest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/collection"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/room"
)

func reference(t *testing.T, name string) string {
	t.Helper()
	dir := os.Getenv("PUZZLEROOM_DATA")
	if dir == "" {
		t.Skip("PUZZLEROOM_DATA is not set")
	}
	return filepath.Join(dir, name)
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}

func microban(t *testing.T) []collection.Level {
	t.Helper()
	c, err := collection.Read(t.Context(), charset.Read(read(t, reference(t, "sokoban/microban.txt"))))
	require.NoError(t, err)
	return c.Levels
}

// The tests on reference data cut each search short, to be quick. docs/solver.md has the commands for the full figures.

func TestMicrobansTightStoresAreSolved(t *testing.T) {
	t.Parallel()
	levels := microban(t)
	for _, level := range []int{93, 98, 99, 109, 111, 122} {
		assert.True(t, solvesWithin(t, levels[level-1].RoomJSON(), 100_000), "level %d", level)
	}
}

func TestMicrobanInTheFewestMoves(t *testing.T) {
	t.Parallel()
	const quickLevels = 33
	levels := microban(t)
	lines := strings.Split(strings.TrimSpace(string(read(t, reference(t, "sokoban/microban-fewest-moves.tsv")))), "\n")[1:]
	for _, line := range lines[:quickLevels] {
		var level int
		var fewest room.Frame
		_, err := fmt.Sscan(line, &level, &fewest)
		require.NoError(t, err)
		for _, optimal := range []bool{false, true} {
			result := solve(t, levels[level-1].RoomJSON(), solver.Options{Optimal: optimal, BudgetStates: 200_000})
			assert.True(t, result.Shortest, "level %d", level)
			assert.Equal(t, fewest, result.Input.Frames(), "level %d", level)
		}
	}
}

func TestTheFirstRoomsOfLolo3AreSolved(t *testing.T) {
	t.Parallel()
	paths, err := filepath.Glob(reference(t, "lolo/lolo3-*.room.json"))
	require.NoError(t, err)
	solved := 0
	for _, path := range paths {
		if solvesWithin(t, read(t, path), 30_000) {
			solved++
		}
	}
	assert.GreaterOrEqual(t, solved, 8)
}

// solve is for a room that is known to have a solution.
func solve(t *testing.T, file []byte, options solver.Options) solver.Result {
	t.Helper()
	eng, err := engine.New(file)
	require.NoError(t, err)
	result, err := solver.Solve(t.Context(), eng, options)
	require.NoError(t, err)
	assert.NotEqual(t, solver.Unsolvable, result.Status, eng.View().Layout().Name())
	return result
}

func solvesWithin(t *testing.T, file []byte, states int64) bool {
	t.Helper()
	return solve(t, file, solver.Options{BudgetStates: states, AnySolution: true}).Status == solver.Solved
}
