package replay_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript"
	"github.com/puzzleroom/puzzleroom/state/sokoban"
)

func TestARankingTakesOnlyWhatAPlayerCanSend(t *testing.T) {
	first := []engine.Option{engine.WithLanguages(puzzlescript.Language()), engine.WithLevel(1)}
	const turnBased, realTime = "noaction\nnorestart\n" + guard, "noaction\nnorestart\nrealtime_interval 1\n" + guard
	allowing := func(source string) replay.Options {
		rooms := new(replay.Rooms)
		rooms.Add("guard.txt", 1, load(t, source, first...))
		return replay.Options{Rooms: rooms}
	}
	for name, c := range map[string]struct {
		source, script string
		options        replay.Options
		status         replay.Status
	}{
		"with no ranking":               {turnBased, "tick right*2", replay.Options{}, replay.OK},
		"in an allowed room":            {turnBased, "tick right*2", allowing(turnBased), replay.Invalid},
		"by its id":                     {turnBased, "tick right*2", replay.Options{AllowRoom: func(string) bool { return true }}, replay.Invalid},
		"that must be cleared":          {turnBased, "tick right*2", replay.Options{RequireCleared: true}, replay.Invalid},
		"beside another command":        {turnBased, "action+tick right*2", allowing(turnBased), replay.Invalid},
		"in a copy made real-time":      {realTime, "tick right*2", allowing(turnBased), replay.Invalid},
		"in a game that is real-time":   {realTime, "tick right*2", allowing(realTime), replay.OK},
		"keys that the game turned off": {turnBased, "action restart shoot wait", allowing(turnBased), replay.OK},
	} {
		eng := load(t, c.source, first...)
		script, err := eng.Machine().Vocabulary().Parse(c.script)
		require.NoError(t, err, name)
		require.NoError(t, eng.Play(script), name)
		c.options.Engine = first
		v := verifyWith(t, write(t, eng), c.options)
		assert.Equal(t, c.status, v.Status, "%s: %s", name, v.Message)
		if c.status == replay.Invalid {
			assert.Contains(t, v.Message, `frame 1: the command "tick"`, name)
		}
	}
}

func TestEachStageSaysWhatAPlayerCanSendInIt(t *testing.T) {
	finishing := func(name string, scriptOnly bool) state.Rules {
		rules := sokoban.Rules()
		rules.Name = name
		rules.Commands = []state.Command{{Name: "finish", Keyless: true, ScriptOnly: scriptOnly, Do: func(f *state.Frame) { f.Clear() }}}
		return rules
	}
	options := []engine.Option{engine.WithRules(finishing("open", false), finishing("closed", true))}
	eng := load(t, `{"rooms": [{"rules": "open", "map": ["@$."]}, {"rules": "closed", "map": ["@$."]}]}`, options...)
	script, err := eng.Machine().Vocabulary().Parse("finish*3")
	require.NoError(t, err)
	for batch := range script.Batches() {
		_, err := eng.Update(batch)
		require.NoError(t, err)
	}
	assert.Equal(t, room.Cleared, eng.Phase())
	assert.Contains(t, verifyWith(t, write(t, eng), replay.Options{Engine: options, RequireCleared: true}).Message, `frame 3: the command "finish"`)
}
