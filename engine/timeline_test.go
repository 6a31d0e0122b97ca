package engine_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
)

const (
	armed    = `{"map": ["....S.H", "######C"], "entities": [{"kind": "lolo", "x": 0, "y": 0, "facing": "right", "shots": 3}]}`
	watched  = `{"map": ["@..H", "#M#C"], "timing": {"dying": 5}}`
	toolshed = `{"map": ["@#x.H", "####C"], "powers": [{"kind": "hammer"}, {"kind": "bridge"}]}`
)

// Each of these is state that some engine has left out of its undo log.
func TestGoingBackLeavesNoTrace(t *testing.T) {
	cases := []struct{ name, room, kept, undone, after string }{
		{"progress in mid-step", corridor, "right*3", "right*10", "wait*6"},
		{"a press that is remembered", armed, "right shoot", "wait*10", "wait*10"},
		{"a press that was not yet made", armed, "right", "shoot", "wait*10"},
		{"the id counter", garden, "sow", "reap sow*3", "sow"},
		{"the random generator", garden, "right", "wait*50", "wait*50"},
		{"a spawn", armed, "right", "wait*7 shoot wait*2", "wait*30"},
		{"an entity's end", garden, "right*15", "right*2", "wait left*16"},
		{"a death", watched, "right*15", "right wait*2", "wait*2"},
		{"the room's end", watched, "right*3", "right*30", "wait*5 left*8"},
		{"terrain and inventory", toolshed, "right", "power right*16 power wait*4", "right*4 power right*16"},
		{"a key frame", garden, "right*20 wait*170", "sow wait*400", "left*300"},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			eng, plain := played(t, c.room, c.kept), played(t, c.room, c.kept, engine.WithoutHistory())
			play(t, eng, c.undone)
			require.NotEmpty(t, room.Diff(plain.View(), eng.View()))

			require.NoError(t, eng.Seek(plain.Frame()))
			requireSameRoom(t, plain.View(), eng.View())
			assert.Equal(t, play(t, plain, c.after), play(t, eng, c.after))
			requireSameRoom(t, plain.View(), eng.View())
		})
	}
}

func TestSeekingRepeatsNoEvent(t *testing.T) {
	eng := load(t, garden)
	require.NotEmpty(t, play(t, eng, "right*16"))
	eng.Rewind(10)
	require.NoError(t, eng.Seek(16)) // The heart is taken again on the way.
	assert.Empty(t, play(t, eng, "wait"))
}

func TestRewindStopsAtTheStart(t *testing.T) {
	eng := played(t, corridor, "right*20")
	eng.Rewind(math.MaxUint64)
	requireSameRoom(t, load(t, corridor).View(), eng.View())
}

func TestTheFutureLastsUntilTheNextUpdate(t *testing.T) {
	eng := played(t, corridor, "right*20")
	eng.Rewind(15)
	assert.EqualValues(t, 20, outsideOf(eng).last)
	play(t, eng, "right")
	assert.EqualValues(t, 6, outsideOf(eng).last)
	assert.False(t, eng.Redo())
}

func TestUndoAndRedoGoByMoves(t *testing.T) {
	// The moves start in frames 3, 11 and 24. Walking into the wall is none.
	eng := played(t, armed, "wait*2 right*16 up*5 shoot wait*6")
	assert.Equal(t, []room.Frame{23, 10, 2}, framesWhile(eng, eng.Undo))
	assert.Equal(t, []room.Frame{10, 23, 30}, framesWhile(eng, eng.Redo))

	require.NoError(t, eng.Seek(0))
	assert.Equal(t, []room.Frame{10, 23, 30}, framesWhile(eng, eng.Redo))
}

func framesWhile(eng *engine.Engine, move func() bool) (frames []room.Frame) {
	for move() {
		frames = append(frames, eng.Frame())
	}
	return frames
}

func TestUndoFindsAMoveLongAgo(t *testing.T) {
	eng := played(t, corridor, "wait*63 right wait*1000")
	assert.Equal(t, []room.Frame{63}, framesWhile(eng, eng.Undo))
}

func TestUndoAfterRestartLosesNothing(t *testing.T) {
	eng := played(t, garden, "right*40")
	eng.Rewind(3)
	before := outsideOf(eng)
	eng.Restart()
	eng.Restart()
	assert.False(t, eng.Undo())
	requireSameRoom(t, load(t, garden).View(), eng.View())

	assert.True(t, eng.Redo())
	before.jumps += 2
	assert.Equal(t, before, outsideOf(eng))
}

func TestUpdateAfterTheEndChangesNothing(t *testing.T) {
	eng := played(t, `{"map": ["@C"]}`, "right*16")
	before := outsideOf(eng)
	result, err := eng.Update(commands.Batch{commands.Left})
	require.NoError(t, err)
	assert.Equal(t, room.Cleared, result.Phase)
	assert.Empty(t, result.Events)
	assert.Equal(t, before, outsideOf(eng))
}

func TestHistoryKeepsItsOwnCopyOfABatch(t *testing.T) {
	eng, batch := load(t, corridor), commands.Batch{commands.Right}
	_, err := eng.Update(batch)
	require.NoError(t, err)
	batch[0], eng.Input()[0].Batch[0] = commands.Left, commands.Up
	assert.Equal(t, "right", eng.Input().String())
}

func TestHistoryTellsManyBatchesApart(t *testing.T) {
	var script commands.Script
	all := []commands.Command{commands.Up, commands.Down, commands.Left, commands.Right, commands.Shoot, commands.Power}
	for i := range 2 * len(all) * len(all) {
		script = script.Append(commands.Batch{all[i%len(all)], all[i/len(all)%len(all)]}, 1)
	}
	assert.Equal(t, script, played(t, corridor, script.String()).Input())
}

func TestForksShareNothing(t *testing.T) {
	const common = "right*30 sow wait*400"
	eng := played(t, garden, common+" left*100")
	eng.Rewind(100) // So each has room to append where the other would.
	fork := eng.Fork()
	play(t, eng, "reap left*20 wait*400")
	play(t, fork, "wait*9 sow right*411")

	for each, rest := range map[*engine.Engine]string{eng: " reap left*20 wait*300", fork: " wait*9 sow right*311"} {
		each.Rewind(100)
		plain := played(t, garden, common+rest)
		requireSameRoom(t, plain.View(), each.View())
		assert.Equal(t, framesWhile(plain, plain.Undo), framesWhile(each, each.Undo))
	}
}

// countingRules count the frames that are played, to show what a seek costs.
func countingRules(frames *int) engine.Option {
	rules := eggerland.Rules()
	playFrame := rules.Play
	rules.Name, rules.Play = "counting", func(f *state.Frame) {
		*frames++
		playFrame(f)
	}
	return engine.WithRules(rules)
}

func TestKeyFramesThinOutUnderTheBudget(t *testing.T) {
	const roomJSON, script = `{"rules": "counting", "map": ["@#A.....", "H#.....C"]}`, "down wait*19999"
	dearestSeek := func(options ...engine.Option) (dearest int) {
		var frames int
		eng := played(t, roomJSON, script, append(options, countingRules(&frames))...)
		require.Equal(t, script, eng.Input().String())
		for eng.Frame() > 0 {
			frames = 0
			eng.Rewind(997)
			dearest = max(dearest, frames)
		}
		return dearest
	}
	ample, tight, none := dearestSeek(), dearestSeek(engine.WithHistoryBudget(8<<10)), dearestSeek(engine.WithHistoryBudget(0))
	assert.LessOrEqual(t, ample, 192)
	assert.Greater(t, tight, 192)
	assert.Less(t, tight, 5000, "the key frames that are left should be spread out")
	assert.Equal(t, 20000-997, none)
}

func TestWithoutHistoryTheTimelineIsThePresent(t *testing.T) {
	eng := played(t, corridor, "right*20", engine.WithoutHistory())
	before := outsideOf(eng)
	assert.Equal(t, outside{state: before.state, indexes: before.indexes, first: 20, last: 20}, before)

	eng.Rewind(5)
	eng.Restart()
	assert.False(t, eng.Undo())
	assert.False(t, eng.Redo())
	require.NoError(t, eng.Seek(20))
	require.Error(t, eng.Seek(19))
	require.ErrorContains(t, eng.Amend(20, 1, nil), "keeps no history")
	assert.Equal(t, before, outsideOf(eng))
	assert.Equal(t, before, outsideOf(eng.Fork()))
}
