package replay_test

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
)

func addLuck(amount int32) func(*state.Frame) {
	return func(f *state.Frame) { f.AddInt(f.Own(), luck, amount) }
}

func TestEachReplayGetsItsOwnVersionOfTheRules(t *testing.T) {
	one, two := moddedRules(1, addLuck(1)), moddedRules(2, addLuck(2))
	older := played(t, modded, "right*10", two, one)
	newer := played(t, edit(t, modded, "{", `{"rules_version": 2, `), "right*10", one, two)
	require.EqualValues(t, 10, older.View().Own().Int(luck))
	require.EqualValues(t, 20, newer.View().Own().Int(luck))

	assert.Equal(t, passed(older), verify(t, write(t, older), one, two))
	assert.Equal(t, passed(newer), verify(t, write(t, newer), two, one))
	assert.Equal(t, replay.Unsupported, verify(t, write(t, older), two).Status)
	assert.Equal(t, replay.Unsupported, verify(t, write(t, newer), one).Status)
}

func TestAReplayNamesItsMutators(t *testing.T) {
	charm := func(version int32) state.Mutator {
		return state.Mutator{Name: "charm", Version: version, Fields: []room.Field{luck.Declare(0, 999)}, Turn: addLuck(version)}
	}
	both := engine.WithMutators(charm(1), charm(2))
	eng := played(t, `{"map": ["@HC"], "mutators": ["mirrored", {"name": "charm", "version": 2}]}`, "left*32", both)
	require.Equal(t, room.Cleared, eng.Phase())
	file := write(t, eng)
	assert.Contains(t, file, `"rules_version":1,"mutators":[{"name":"mirrored","version":1},{"name":"charm","version":2}],"room"`)
	assert.Contains(t, file, `"input":"left*32"`, "the input is kept as it was given")

	assert.Equal(t, passed(eng), verify(t, file, both))
	assert.Equal(t, replay.Unsupported, verify(t, file, engine.WithMutators(charm(1))).Status)
}

func TestAReplayHoldsARuleSetsOwnCommands(t *testing.T) {
	rules := eggerland.Rules()
	rules.Name = "modded"
	rules.Commands = []state.Command{{Name: "spin", Do: func(f *state.Frame) { f.Face(f.Player(), room.Up) }}}
	eng := load(t, modded, engine.WithRules(rules))
	_, err := eng.Update(commands.Batch{"spin", commands.Shoot})
	require.NoError(t, err)
	assert.Equal(t, passed(eng), verify(t, write(t, eng), engine.WithRules(rules)))
}

func TestAPanicInAHookIsAVerdict(t *testing.T) {
	file := write(t, played(t, modded, pacing, moddedRules(1, doNothing)), replay.WithTrace())
	for name, hook := range map[string]func(*state.Frame){
		"a text":               func(*state.Frame) { panic("oops") },
		"a fault at run time":  func(f *state.Frame) { _ = f.Batch()[9] },
		"an undeclared field":  func(f *state.Frame) { f.SetInt(f.Own(), "karma", 1) },
		"the end of some file": func(*state.Frame) { panic(fmt.Errorf("reading the sprites: %w", io.EOF)) },
	} {
		t.Run(name, func(t *testing.T) {
			options := replay.Options{Engine: []engine.Option{moddedRules(1, atFrame(30, hook))}}
			v := verifyWith(t, file, options)
			assert.Equal(t, replay.Invalid, v.Status)
			assert.Contains(t, v.Message, "panicked at frame 30")

			_, err := replay.Resume(strings.NewReader(file), options.Engine...)
			require.ErrorContains(t, err, "panicked at frame 30")
			require.ErrorContains(t, replay.Rerecord(t.Context(), io.Discard, strings.NewReader(file), options), "panicked at frame 30")
		})
	}
}

func TestAPanicWhileTheRoomLoadsIsAVerdict(t *testing.T) {
	file := write(t, played(t, modded, "up", moddedRules(1, doNothing)))
	for _, spoil := range []func(*state.Rules){
		func(r *state.Rules) { r.Setup = func(*state.Frame) { panic(io.EOF) } },
		func(r *state.Rules) { r.Check = func(room.View, *room.Report) { panic(io.EOF) } },
	} {
		rules := eggerland.Rules()
		rules.Name = "modded"
		spoil(&rules)
		v := verify(t, file, engine.WithRules(rules))
		assert.Equal(t, replay.Invalid, v.Status)
		assert.Contains(t, v.Message, "panicked")
	}
}

func TestVerifyingAgainGivesTheSameVerdict(t *testing.T) {
	options := replay.Options{Engine: make([]engine.Option, 1, 8)} // Room to append to, which no call may use.
	options.Engine[0] = moddedRules(1, func(f *state.Frame) { f.AddInt(f.Own(), luck, f.Random(9)) })
	good := write(t, played(t, modded, pacing, options.Engine...), replay.WithTrace())
	files := []string{good, edit(t, good, "left*56", "down*56"), good[:len(good)/2], record(t, errand, errandInput)}
	var first []replay.Verdict
	for _, file := range files {
		first = append(first, verifyWith(t, file, options))
	}
	assert.Equal(t, []replay.Status{replay.OK, replay.Desync, replay.Truncated}, []replay.Status{first[0].Status, first[1].Status, first[2].Status})

	var group sync.WaitGroup
	for i := range 3 * len(files) {
		group.Go(func() { assert.Equal(t, first[i%len(files)], verifyWith(t, files[i%len(files)], options)) })
	}
	group.Wait()
}
