package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// tunnelRules have a camera that follows the player along the top row, and loses them below it.
func tunnelRules() engine.Option {
	return engine.WithRules(state.Rules{
		Name: "tunnel", Version: 1, TurnBased: true, Outside: '#',
		Terrain: []room.TerrainSpec{{Glyph: '.', Name: "floor"}, {Glyph: '#', Name: "wall", Traits: room.Solid}},
		Kinds:   []state.Kind{{Name: "mole", Glyph: '@', Player: true}},
		Play:    state.Walking{}.Play,
		Camera: func(v room.View) state.Camera {
			at := v.Player().Place().Tile()
			if at.Y > 0 {
				return state.Camera{Lost: true}
			}
			return state.Camera{Window: room.Zone{X: at.X, Width: 1, Height: 1}}
		},
	})
}

const tunnel = `{"rules": "tunnel", "map": ["@...", "...."]}`

func windowColumn(t *testing.T, eng *engine.Engine) int32 {
	t.Helper()
	scene, err := eng.Scene()
	require.NoError(t, err)
	require.EqualValues(t, 1, scene.Camera.Window.Width)
	return scene.Camera.Window.X
}

func TestALostCameraStaysWhereItWasHoweverTheFrameIsReached(t *testing.T) {
	eng := load(t, tunnel, tunnelRules())
	wanted := map[room.Frame]int32{}
	for _, step := range []struct {
		script string
		column int32
	}{{"right", 1}, {"down", 1}, {"right*2", 1}, {"up left down", 2}, {"left wait*50000", 2}, {"up", 1}} {
		play(t, eng, step.script)
		assert.Equal(t, step.column, windowColumn(t, eng), step.script)
		wanted[eng.Frame()] = step.column
	}
	for frame, column := range wanted {
		require.NoError(t, eng.Seek(frame))
		assert.Equal(t, column, windowColumn(t, eng), "frame %d", frame)
	}
}

func TestWithoutHistoryALostCameraStaysWhereItWasLastShown(t *testing.T) {
	eng := played(t, tunnel, "right*2", tunnelRules(), engine.WithoutHistory())
	assert.EqualValues(t, 2, windowColumn(t, eng))
	play(t, eng, "down left")
	assert.EqualValues(t, 2, windowColumn(t, eng))
}

func TestACameraThatNeverHadAnythingToFollowIsAsTheRulesGiveIt(t *testing.T) {
	for _, script := range []string{"", "right*2"} {
		scene, err := played(t, `{"rules": "tunnel", "map": ["....", "@..."]}`, script, tunnelRules()).Scene()
		require.NoError(t, err)
		assert.Equal(t, state.Camera{Lost: true}, scene.Camera)
	}
}
