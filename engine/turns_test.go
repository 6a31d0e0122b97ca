package engine_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const rink = `{"rules": "rink", "map": ["@~~.", "###~", "###$"]}`

func playTurns(t require.TestingT, eng *engine.Engine, text string) {
	script, err := eng.Machine().Vocabulary().Parse(text)
	require.NoError(t, err)
	require.NoError(t, eng.Play(script))
}

func TestAPersonsScriptIsWholeTurns(t *testing.T) {
	for script, frames := range map[string]string{
		"right down":        "right wait*2 down wait",
		"right wait down":   "right wait*2 down wait",
		"right wait*4 down": "right wait*4 down wait",
		"wait*2":            "wait*2",
	} {
		eng := load(t, rink)
		playTurns(t, eng, script)
		assert.Equal(t, frames, eng.Input().String())
		assert.False(t, eng.Busy())
	}
}

func TestUpdateStaysExactWhileBusy(t *testing.T) {
	eng := played(t, rink, "right down")
	assert.Equal(t, room.Frame(2), eng.Frame())
	assert.True(t, eng.Busy())
	assert.Contains(t, string(eng.StateJSON()), `"busy":true`)
	play(t, eng, "wait")
	assert.NotContains(t, string(eng.StateJSON()), `"busy"`)
}

func TestUndoAndRedoGoByWholeTurns(t *testing.T) {
	eng := load(t, rink)
	playTurns(t, eng, "right down")
	var frames []room.Frame
	for eng.Undo() {
		frames = append(frames, eng.Frame())
	}
	require.NoError(t, eng.Seek(0))
	for eng.Redo() {
		frames = append(frames, eng.Frame())
	}
	assert.Equal(t, []room.Frame{3, 0, 3, 5}, frames)
}

func TestARoomThatNeverRestsIsALimit(t *testing.T) {
	rules := rinkRules()
	rules.Name = "restless"
	rules.Busy = func(room.View) bool { return true }
	eng := load(t, `{"rules": "restless", "map": ["@."]}`, engine.WithRules(rules))
	assert.False(t, eng.Busy(), "waits could not start it")
	require.ErrorIs(t, eng.Play(parse(t, "right")), commands.ErrLimit)
	assert.Equal(t, room.Frame(1+100_000), eng.Frame())
}

func TestScoreFollowsTheTimeline(t *testing.T) {
	eng := load(t, rink)
	playTurns(t, eng, "wait*300 up right down wait*300")
	final := engine.Score{Moves: 2, ActiveFrames: 305, Counters: []state.Gauge{{Name: "finds", Value: 1}}}
	assert.Equal(t, final, eng.Score())

	fork := eng.Fork()
	require.NoError(t, eng.Seek(303))
	assert.Equal(t, engine.Score{Moves: 1, ActiveFrames: 3, Counters: []state.Gauge{{Name: "finds"}}}, eng.Score())
	assert.Equal(t, "wait down wait*300", eng.Future().String())
	assert.Equal(t, final, fork.Score())
	require.NoError(t, eng.Seek(605))
	assert.Equal(t, final, eng.Score())
}

func TestEventsOfAnyFramesAreThoseThatPlayGave(t *testing.T) {
	eng := load(t, garden)
	events := play(t, eng, "right*16 sow shoot wait*400 right*30 shoot wait*200")
	require.NoError(t, eng.Seek(100))
	before := outsideOf(eng)
	for _, span := range [][2]room.Frame{{0, 649}, {0, 0}, {1, 1}, {18, 18}, {193, 449}, {449, 649}} {
		want := slices.DeleteFunc(slices.Clone(events), func(e state.Event) bool { return e.Frame < span[0] || e.Frame > span[1] })
		got, err := eng.Events(span[0], span[1])
		require.NoError(t, err)
		assert.Equal(t, want, append([]state.Event{}, got...), span)
	}
	assert.Equal(t, before, outsideOf(eng))
	_, err := eng.Events(649, 650)
	require.ErrorContains(t, err, "runs from 0 to 649")
}

func TestAPanicWhileDrawingIsAnError(t *testing.T) {
	for name, spoil := range map[string]func(*state.Rules){
		"look":   func(r *state.Rules) { r.Kinds[0].Look = func(room.View, room.Entity) string { panic(errCrash) } },
		"hud":    func(r *state.Rules) { r.HUD = func(room.View, []state.Gauge) []state.Gauge { panic(errCrash) } },
		"marks":  func(r *state.Rules) { r.Marks = func(room.View, []state.Mark) []state.Mark { panic(errCrash) } },
		"camera": func(r *state.Rules) { r.Camera = func(room.View) state.Camera { panic(errCrash) } },
	} {
		t.Run(name, func(t *testing.T) {
			rules := rinkRules()
			rules.Name = "spoilt"
			spoil(&rules)
			eng := load(t, `{"rules": "spoilt", "map": ["@."]}`, engine.WithRules(rules))
			require.ErrorAs(t, eng.Draw(engine.Drawer{}), new(*state.PanicError))
			_, err := json.Marshal(eng)
			require.ErrorIs(t, err, errCrash)
			assert.Empty(t, eng.Machine().HUD(eng.View()))

			for _, draw := range []func(){func() { eng.Render(engine.Drawer{}) }, func() { assert.True(t, json.Valid(eng.StateJSON())) }} {
				draw()
				_, err = eng.Update(nil)
				require.ErrorIs(t, err, errCrash)
				play(t, eng, "wait")
			}
		})
	}
}
