package shorten_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/solver/shorten"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
	"github.com/puzzleroom/puzzleroom/state/sokoban"
)

func load(t *testing.T, file, input string, options ...engine.Option) (*engine.Engine, commands.Script) {
	t.Helper()
	eng, err := engine.New([]byte(file), options...)
	require.NoError(t, err)
	script, err := commands.Parse(input)
	require.NoError(t, err)
	return eng, script
}

// shortened checks that the result clears the room on its last frame.
func shortened(t *testing.T, eng *engine.Engine, input commands.Script, budgetFrames int64) commands.Script {
	t.Helper()
	shorter, err := shorten.Shorten(t.Context(), eng, input, shorten.Options{BudgetFrames: budgetFrames})
	require.NoError(t, err)
	require.NoError(t, eng.Play(shorter))
	require.Equal(t, room.Cleared, eng.Phase())
	require.Equal(t, shorter.Frames(), eng.Frame())
	return shorter
}

// unsolved gives the solver no way to move, so that only shortcuts can gain.
func unsolved(rules state.Rules) state.Rules {
	rules.Search = state.Search{
		ProvedFor: room.Ref{Name: rules.Name, Version: 1},
		Proof:     func(room.View) state.Plan { return state.Plan{Moves: func(state.Trial) {}} },
	}
	return rules
}

func TestEachSortOfWasteIsCut(t *testing.T) {
	catalog := engine.WithCatalog(state.Catalog{Rules: []state.Rules{unsolved(eggerland.Rules()), unsolved(sokoban.Rules())}})
	for _, c := range []struct {
		name, file, input string
		want              commands.Frame
	}{
		{"none", `{"map": ["@.C"]}`, "right*32", 32},
		{"waits, and input after the end", `{"map": ["@H.C"]}`, "wait*500 right*16 wait*99 right*99", 48},
		{"a way round", `{"map": ["@H.C", "...."]}`, "down*16 right*16 up*16 down*16 right*32 up*16", 48},
		{"the order of the hearts", `{"map": ["H.@..H.C"]}`, "right*48 left*80 right*112", 144},
		{"a push of no use", `{"map": ["C.H@E.."]}`, "right*32 left*80", 48},
		{"bumps and steps back", `{"rules": "sokoban", "map": ["@ $ ."]}`, "up right left down right*3", 3},
	} {
		eng, input := load(t, c.file, c.input, catalog)
		assert.Equal(t, c.want, shortened(t, eng, input, 100_000).Frames(), c.name)
	}
}

func TestSokobanGetsTheFewestMoves(t *testing.T) {
	eng, input := load(t, `{"rules": "sokoban", "map": [".$@$  .", "       "]}`, "right*3 down left*3 up left")
	assert.Equal(t, "left right*4", shortened(t, eng, input, 0).String())
}

func TestWithNoTimeTheInputComesBack(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	eng, input := load(t, `{"map": ["@.C"]}`, "wait*5 right*32")
	same, err := shorten.Shorten(ctx, eng, input, shorten.Options{})
	require.NoError(t, err)
	assert.Equal(t, input, same)
}

func TestWhatIsNoSolutionOrTooLongIsRefused(t *testing.T) {
	for input, want := range map[string]error{"right*31": shorten.ErrNotCleared, "giveup wait*200": shorten.ErrNotCleared, "wait*1000000 right*32": commands.ErrLimit} {
		eng, script := load(t, `{"map": ["@.C"]}`, input)
		_, err := shorten.Shorten(t.Context(), eng, script, shorten.Options{})
		assert.ErrorIs(t, err, want, input)
	}
}

// To be quick it takes five of them, with a small part of what 10 seconds allow. docs/solver.md has the full figure.
func TestATenthComesOffTheLolo3Solutions(t *testing.T) {
	dir := os.Getenv("PUZZLEROOM_DATA")
	if dir == "" {
		t.Skip("PUZZLEROOM_DATA is not set")
	}
	paths, err := filepath.Glob(filepath.Join(dir, "lolo", "lolo3-*.input"))
	require.NoError(t, err)
	require.Len(t, paths, 5)
	read := func(path string) string {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		return string(data)
	}
	var before, after commands.Frame
	for _, path := range paths {
		eng, input := load(t, read(strings.TrimSuffix(path, ".input")+".room.json"), read(path))
		before += input.Frames()
		after += shortened(t, eng, input, 500_000).Frames()
	}
	assert.LessOrEqual(t, 10*after, 9*before)
}
