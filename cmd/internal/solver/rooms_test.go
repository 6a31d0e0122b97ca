package solver_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/internal/collection"
	"github.com/puzzleroom/puzzleroom/cmd/internal/rooms"
	"github.com/puzzleroom/puzzleroom/cmd/internal/solver"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

func TestEachBuiltInRoomIsSolvedAtOnceOrHasAStoredSolution(t *testing.T) {
	t.Parallel()
	var hard []string
	for _, r := range rooms.All() {
		if !solvesWithin(t, r.JSON, 40_000) {
			stored, err := commands.Parse(r.Solution)
			require.NoError(t, err)
			assert.Equal(t, room.Cleared, load(t, r.JSON).play(t, stored).Phase(), r.Name)
			hard = append(hard, r.Name)
		}
	}
	assert.LessOrEqual(t, len(hard), 5, hard)
}

func TestSmallImpossibleRoomsAreUnsolvable(t *testing.T) {
	for name, file := range map[string][]byte{
		"walled-in heart":     roomFile("eggerland", []string{"@.E..A.#H", ".E...E.##", "..h..S..C"}),
		"watched chest":       roomFile("eggerland", []string{"@..H..", "......", "M....C"}),
		"one way":             roomFile("eggerland", []string{"C.@>H"}),
		"framer in the way":   roomFile("eggerland", []string{"@.E.C"}),
		"one bridge too few":  roomFile("eggerland", []string{"@~.~C"}, keys{"powers": []keys{{"kind": "bridge"}}}),
		"door behind a rock":  roomFile("eggerland", []string{"@C#"}, keys{"exit": keys{"x": 3, "y": 0}}),
		"skull in the way":    roomFile("eggerland", []string{"@H..K.C"}),
		"too little time":     roomFile("eggerland", []string{"@..C"}, keys{"mutators": []string{"time-limit"}, "time_limit": keys{"frames": 47}}),
		"box in a corner":     roomFile("sokoban", []string{"$ ", "@."}),
		"boxes side by side":  roomFile("sokoban", []string{". $$ .", "@     "}),
		"player out of reach": roomFile("sokoban", []string{"@# $."}),
	} {
		assert.Equal(t, solver.Unsolvable, load(t, file).status(t), name)
	}
}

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
	c, err := collection.Read(read(t, reference(t, "sokoban/microban.txt")))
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
	levels, solved := microban(t), 0
	lines := strings.Split(strings.TrimSpace(string(read(t, reference(t, "sokoban/microban-fewest-moves.tsv")))), "\n")[1:]
	for _, line := range lines {
		var level int
		var fewest room.Frame
		_, err := fmt.Sscan(line, &level, &fewest)
		require.NoError(t, err)
		if result := load(t, levels[level-1].RoomJSON()).solve(t, 8_000, solver.Options{Optimal: true}); result.Status != solver.GaveUp {
			assert.Equal(t, fewest, result.Input.Frames(), "level %d", level)
			solved++
		}
	}
	assert.GreaterOrEqual(t, solved, len(lines)/2)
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

// solvesWithin is for a room that is known to have a solution.
func solvesWithin(t *testing.T, file []byte, mostStates int64) bool {
	t.Helper()
	p := load(t, file)
	status := p.solve(t, mostStates, solver.Options{}).Status
	assert.NotEqual(t, solver.Unsolvable, status, p.start.Layout().Name())
	return status == solver.Solved
}
