package snakes_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/docs/examples/snakes"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/replay/replaytest"
	"github.com/puzzleroom/puzzleroom/room"
)

var update = flag.Bool("update", false, "write the goldens and the design files")

func TestRooms(t *testing.T) {
	options := []engine.Option{engine.WithRules(snakes.Rules())}
	replaytest.Run(t, "rooms", replaytest.Options{Update: *update, Text: true, SyncTest: true, Engine: options})
}

func TestTheFewestFramesCanBeProved(t *testing.T) {
	file, err := os.ReadFile("rooms/plank.room.json")
	require.NoError(t, err)
	eng, err := engine.New(file, engine.WithRules(snakes.Rules()))
	require.NoError(t, err)
	result, err := solver.Solve(t.Context(), eng, solver.Options{Optimal: true})
	require.NoError(t, err)
	require.NoError(t, eng.Play(result.Input))
	assert.Equal(t, room.Cleared, eng.Phase())
	assert.EqualValues(t, 11, eng.Frame(), "ten moves, and one frame of falling")
}

// Each map's rows are separated by spaces.
func TestEachRule(t *testing.T) {
	for _, c := range []struct {
		rule, before, input, after string
		phase                      room.Phase
		cause                      room.Cause
	}{
		{"segments follow the head", "... oo@ ###", "up", "..@ .oo ###", room.Active, ""},
		{"a snake cannot turn back", "o@ ##", "left", "o@ ##", room.Active, ""},
		{"fruit makes it grow", "o@* ###", "right", "oo@ ###", room.Active, ""},
		{"fruit holds it up", "o@. #*. ...", "right", ".o@ #*. ...", room.Active, ""},
		{"it falls as one", "o@. #.. ###", "right", "... #o@ ###", room.Active, ""},
		{"it pushes a wide crate", "o@cc. #####", "right", ".o@cc #####", room.Active, ""},
		{"and another snake", "o@@o. #####", "right", ".o@@o #####", room.Active, ""},
		{"a crate rests on thorns", "o@c. ###^ ####", "right", ".o@c ###^ ####", room.Active, ""},
		{"a crate is lost below the map", "o@c. ###.", "right", ".o@. ###.", room.Active, ""},
		{"thorns kill", "o@^ ###", "right", ".o@ ###", room.Failed, "pricked"},
		{"so does a fall off the map", "o@. #..", "right", "... #..", room.Failed, "fell"},
		{"the hole is shut while fruit is left", "o@H* ####", "right", ".o@* ####", room.Active, ""},
		{"one snake leaves by it", "o@H.@o ######", "right", "..H.@o ######", room.Active, ""},
		{"and the last clears the room", "o@H.@o ######", "right left:2*2", "..H... ######", room.Cleared, ""},
	} {
		rows, err := json.Marshal(strings.Fields(c.before))
		require.NoError(t, err)
		file := fmt.Appendf(nil, `{"rules": "snakes", "map": %s}`, rows)
		eng, err := engine.New(file, engine.WithRules(snakes.Rules()), engine.WithStrictReads())
		require.NoError(t, err)
		script, err := eng.Machine().Vocabulary().Parse(c.input)
		require.NoError(t, err)
		require.NoError(t, eng.Play(script))
		assert.Equal(t, c.after, strings.Join(eng.View().Board(), " "), c.rule)
		assert.Equal(t, c.phase, eng.Phase(), c.rule)
		assert.Equal(t, c.cause, eng.View().Cause(), c.rule)
	}
}
