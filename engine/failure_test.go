package engine_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

func TestAFailedCallChangesNothing(t *testing.T) {
	type call = func(*engine.Engine) error
	update := func(batch ...commands.Command) call {
		return func(eng *engine.Engine) error {
			_, err := eng.Update(batch)
			return err
		}
	}
	amend := func(frame, deleteFrames room.Frame, input commands.Script) call {
		return func(eng *engine.Engine) error { return eng.Amend(frame, deleteFrames, input) }
	}
	restore := func(s engine.Snapshot) call { return func(eng *engine.Engine) error { return eng.Restore(s) } }
	foreign := played(t, `{"rules": "counting", "map": ["@C"]}`, "wait", countingRules(new(int)))

	cases := []struct {
		call     call
		expected string
	}{
		{update(commands.Right, "fly"), `has no command "fly"`},
		{update(slices.Repeat(commands.Batch{commands.Up}, 65)...), "limit of 64 commands"},
		{update(crash), "panicked at frame 301: crashed"},
		{func(eng *engine.Engine) error { return eng.Seek(521) }, "frame 521 is outside the timeline, which runs from 0 to 520"},
		{amend(0, 0, nil), "it must be from 1 to 521"},
		{amend(522, 0, nil), "it must be from 1 to 521"},
		{amend(520, 2, nil), "the timeline ends at 520"},
		{amend(2, math.MaxUint64, nil), "the timeline ends at 520"},
		{amend(1, 0, commands.Script{{Batch: commands.Batch{"fly"}, Frames: 1}}), `has no command "fly"`},
		{amend(1, 0, commands.Script{{Frames: commands.MaxFrames - 519}}), "limit of 100000000 frames"},
		{amend(1, 0, commands.Script{{Frames: 1}, {Frames: math.MaxUint64}}), "limit of 100000000 frames"},
		{amend(10, 5, parse(t, "left*250 crash")), "panicked at frame 260"},
		{amend(295, 1, parse(t, "sow")), "panicked at frame 310"}, // It is the old input that fails now.
		{restore(engine.Snapshot{}), "the snapshot is empty"},
		{restore(snapshotFrom(t, snapshotBytes(t, foreign))), `"counting"`},
	}
	for _, c := range cases {
		t.Run(c.expected, func(t *testing.T) {
			const script = "right*20 wait*280 left*8 wait jinx wait*210"
			eng := played(t, garden, script)
			eng.Rewind(7)
			require.True(t, eng.Undo())
			before := outsideOf(eng)

			require.ErrorContains(t, c.call(eng), c.expected)
			assert.Equal(t, before, outsideOf(eng))
			assert.Equal(t, []room.Frame{513, 520}, framesWhile(eng, eng.Redo))
			requireSameRoom(t, played(t, garden, script).View(), eng.View())
		})
	}
}

func TestAPanicComesBackWithItsCause(t *testing.T) {
	_, err := played(t, garden, "right").Update(commands.Batch{crash})
	var panicked *state.PanicError
	require.ErrorAs(t, err, &panicked)
	require.ErrorIs(t, err, errCrash)
	assert.EqualValues(t, 2, panicked.Frame)
	assert.Contains(t, string(panicked.Stack), "crashHalfWay")
}

func TestWithoutHistoryAPanicStopsPlayUntilARestore(t *testing.T) {
	eng := played(t, garden, "right*5", engine.WithoutHistory())
	saved := eng.Snapshot()
	_, err := eng.Update(commands.Batch{crash})
	require.ErrorIs(t, err, errCrash)
	_, err = eng.Update(nil)
	require.ErrorContains(t, err, "no history to go back to")

	require.NoError(t, eng.Restore(saved))
	play(t, eng, "right*20")
	requireSameRoom(t, played(t, garden, "right*25").View(), eng.View())
}

func TestSeekReportsRulesThatNoLongerPlayAFrame(t *testing.T) {
	failing := false
	fickle := state.Mutator{Name: "fickle", Version: 1, Turn: func(*state.Frame) {
		if failing {
			panic(errCrash)
		}
	}}
	const roomJSON = `{"map": ["@...HC"], "mutators": ["fickle"]}`
	eng := played(t, roomJSON, "right*20", engine.WithMutators(fickle))
	failing = true
	require.ErrorContains(t, eng.Seek(10), "not deterministic")
	_, err := eng.Update(nil)
	require.ErrorIs(t, err, errCrash)

	failing = false
	require.NoError(t, eng.Seek(eng.Frame()), "it is half way through this frame, and has to play it again")
	require.NoError(t, eng.Seek(10))
	requireSameRoom(t, played(t, roomJSON, "right*10", engine.WithMutators(fickle)).View(), eng.View())
}

func TestNewSaysWhereARoomIsWrong(t *testing.T) {
	eng, err := engine.New([]byte("{\"map\": [\"@C\"],\n \"sead\": 1}"), engine.WithFileName("cellar.room.json"))
	assert.Nil(t, eng)
	var loadErr *room.LoadError
	require.ErrorAs(t, err, &loadErr)
	assert.ErrorContains(t, err, "cellar.room.json:2:2")
}

func TestRulesAreKnownOnlyToTheEngineThatWasGivenThem(t *testing.T) {
	load(t, garden)
	_, err := engine.New([]byte(garden))
	assert.ErrorIs(t, err, room.ErrUnsupported)
}
