package engine_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
)

func TestAmendGivesUpWithTheEnginesContext(t *testing.T) {
	eng, err := engine.New([]byte(`{"map": ["@...HC"]}`))
	require.NoError(t, err)
	require.NoError(t, eng.Amend(1, 0, parse(t, "right*8")))
	ended, end := context.WithCancel(t.Context())
	end()
	eng.SetContext(ended)
	require.ErrorIs(t, eng.Amend(1, 8, parse(t, "left")), context.Canceled)
	assert.Equal(t, "right*8", eng.Input().String())
}

func TestAmendSplicesInput(t *testing.T) {
	cases := []struct {
		name                   string
		present, frame, delete room.Frame
		input                  string
		expectedInput          string
		expectedPresent        room.Frame
	}{
		{"replace", 30, 11, 2, "left*2", "right*10 left*2 wait*8 right*10", 30},
		{"insert", 30, 1, 0, "sow*3", "sow*3 right*10 wait*10 right*10", 33},
		{"delete", 30, 11, 10, "", "right*20", 20},
		{"delete everything", 30, 1, 30, "", "", 0},
		{"append", 30, 31, 0, "left*4", "right*10 wait*10 right*10 left*4", 34},
		{"behind a rewound present", 25, 11, 10, "left", "right*10 left right*10", 16},
		{"ahead of the present", 5, 11, 10, "left", "right*10 left right*10", 5},
		{"just ahead of the present", 10, 11, 0, "left*3", "right*10 left*3 wait*10 right*10", 10},
		{"around the present", 15, 11, 10, "left*10", "right*10 left*10 right*10", 15},
		{"around the present, with less", 15, 11, 10, "left*2", "right*10 left*2 right*10", 12},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			eng := played(t, garden, "right*10 wait*10 right*10")
			require.NoError(t, eng.Seek(c.present))
			jumps := eng.Jumps()
			require.NoError(t, eng.Amend(c.frame, c.delete, parse(t, c.input)))
			assert.Equal(t, c.expectedPresent, eng.Frame())
			assert.Greater(t, eng.Jumps(), jumps)

			require.NoError(t, eng.Seek(outsideOf(eng).last))
			assert.Equal(t, c.expectedInput, eng.Input().String())
			requireSameRoom(t, played(t, garden, c.expectedInput).View(), eng.View())
		})
	}
}

func TestAmendDropsTheKeyFramesAfterIt(t *testing.T) {
	// The edits lie on both sides of the key frame at 192.
	for _, frame := range []room.Frame{2, 191, 192, 193, 194} {
		eng := played(t, garden, "up wait*999")
		require.NoError(t, eng.Amend(frame, 1, parse(t, "sow")))
		plain := load(t, garden)
		for batch := range eng.Input().Batches() {
			_, err := plain.Update(batch)
			require.NoError(t, err)
			if plain.Frame()%96 == 0 {
				eng.Restart()
				require.NoError(t, eng.Seek(plain.Frame()))
				requireSameRoom(t, plain.View(), eng.View())
			}
		}
	}
}

func TestAmendDropsInputPastTheRoomsEnd(t *testing.T) {
	eng := played(t, `{"map": ["@C"]}`, "wait*100")
	require.NoError(t, eng.Amend(5, 0, parse(t, "right*99999000")))
	assert.Equal(t, room.Cleared, eng.Phase())
	assert.Equal(t, "wait*4 right*16", eng.Input().String())
	assert.False(t, eng.Redo())
}

func TestAmendCanTakeADeathBack(t *testing.T) {
	eng := played(t, watched, "right*30")
	require.Equal(t, room.Failed, eng.Phase())
	require.NoError(t, eng.Amend(9, 8, parse(t, "left*13")))
	assert.Equal(t, room.Active, eng.Phase())
}
