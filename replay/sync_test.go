package replay_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

type hook = func(*state.Frame)

// syncTested records under one new hook and verifies under another, as two processes would.
func syncTested(t *testing.T, script string, newHook func() hook) (plain, synced replay.Verdict) {
	var file strings.Builder
	recorder, err := replay.NewRecorder(&file, load(t, modded, moddedRules(1, newHook())))
	require.NoError(t, err)
	play(t, recorder, script)
	require.NoError(t, recorder.Close())
	return verify(t, file.String(), moddedRules(1, newHook())),
		verifyWith(t, file.String(), replay.Options{Engine: []engine.Option{moddedRules(1, newHook())}, SyncTest: true})
}

func TestTheSyncTestCatchesAHiddenCounter(t *testing.T) {
	// The sync test starts its own history again every 200 frames.
	for _, from := range []room.Frame{1, 2, 37, 200, 201} {
		plain, synced := syncTested(t, "right*210", func() hook {
			var count int32
			return func(f *state.Frame) {
				if f.Frame() >= from {
					count++
					f.SetInt(f.Own(), luck, count)
				}
			}
		})
		assert.Equal(t, replay.OK, plain.Status)
		requireDesyncAt(t, from, synced)
		assert.Contains(t, synced.Message, "sync test")
		assert.Equal(t, []string{"room luck: recorded 1, actual 2"}, diffsOf(synced))
	}
}

func TestTheSyncTestCatchesMapOrder(t *testing.T) {
	// With so many keys and rounds, two plays that agree are past all belief.
	keys := map[int32]bool{}
	for key := range int32(100) {
		keys[key] = true
	}
	_, synced := syncTested(t, "right*30", func() hook {
		return atFrame(23, func(f *state.Frame) {
			var order int32
			for range 10 {
				for key := range keys {
					order = (31*order + key) % 16777213
				}
			}
			f.SetInt(f.Own(), luck, order)
		})
	})
	requireDesyncAt(t, 23, synced)
	assert.Contains(t, synced.Message, "sync test")
	assert.Equal(t, "luck", synced.Diffs[0].Field)
}

func TestTheSyncTestCatchesAFieldLeftOutOfTheSnapshot(t *testing.T) {
	plain, synced := syncTested(t, "right*40", func() hook {
		// The fuse is kept beside each room, not in it. Playing its frames again does it no harm, so only a snapshot loses it.
		lit := map[*room.GameRoom]bool{}
		return func(f *state.Frame) {
			if f.Frame() == 10 {
				lit[f.GameRoom] = true
			}
			if f.Frame() == 30 && lit[f.GameRoom] {
				f.SetInt(f.Own(), luck, 1)
			}
		}
	})
	assert.Equal(t, replay.OK, plain.Status)
	requireDesyncAt(t, 30, synced)
	assert.Contains(t, synced.Message, "from a snapshot")
	assert.Equal(t, []string{"room luck: recorded 1, actual 0"}, diffsOf(synced))
}

func TestTheSyncTestCatchesStateThatSurvivesARewind(t *testing.T) {
	plain, synced := syncTested(t, "right*40", func() hook {
		greeted := map[*room.GameRoom]bool{}
		return atFrame(12, func(f *state.Frame) {
			if !greeted[f.GameRoom] {
				greeted[f.GameRoom] = true
				f.SetInt(f.Own(), luck, 1)
			}
		})
	})
	assert.Equal(t, replay.OK, plain.Status)
	requireDesyncAt(t, 12, synced)
	assert.Contains(t, synced.Message, "after a rewind")
}

func TestTheSyncTestCatchesAFrameThatPlaysOnlyOnce(t *testing.T) {
	_, synced := syncTested(t, "right*9", func() hook {
		done := make(chan struct{})
		return atFrame(5, func(*state.Frame) { close(done) })
	})
	requireDesyncAt(t, 5, synced)
	assert.Contains(t, synced.Message, "close of closed channel")
}

func TestTheSyncTestCatchesAStateThatCannotBeRestored(t *testing.T) {
	_, synced := syncTested(t, "right*5", func() hook {
		return atFrame(5, func(f *state.Frame) { f.SetPhase("undeclared", "") })
	})
	requireDesyncAt(t, 5, synced)
	assert.Contains(t, synced.Message, "does not restore")
}

func TestTheSyncTestPassesSoundRules(t *testing.T) {
	plain, synced := syncTested(t, "wait*3 right*100 left*150 giveup wait*9", func() hook {
		return func(f *state.Frame) { f.AddInt(f.Own(), luck, f.Random(9)) }
	})
	assert.Equal(t, replay.OK, synced.Status, synced.Message)
	assert.Equal(t, plain, synced)

	eng := restored(t, errand, "right*3")
	play(t, eng, errandInput)
	assert.Equal(t, passed(eng), verifyWith(t, write(t, eng), replay.Options{SyncTest: true}))
}

// These faults outlast the rewind of a few frames, and show in no new room. The last of each comes after the opening frames.
func TestTheSyncTestCatchesWhatOnlyItsCostlyChecksCan(t *testing.T) {
	for _, from := range []room.Frame{20, 163} {
		_, synced := syncTested(t, "right*190", func() hook {
			lit := map[*room.Layout]bool{}
			return func(f *state.Frame) {
				if f.Frame() == from {
					lit[f.Layout()] = true
				}
				if f.Frame() == from+15 && lit[f.Layout()] {
					f.SetInt(f.Own(), luck, 1)
				}
			}
		})
		requireDesyncAt(t, from+15, synced)

		_, synced = syncTested(t, "right*190", func() hook {
			var later bool
			return func(f *state.Frame) {
				if f.Frame() == 3 && later {
					f.SetInt(f.Own(), luck, 1)
				}
				later = later || f.Frame() == from
			}
		})
		assert.Equal(t, replay.Desync, synced.Status)
		assert.Contains(t, synced.Message, "after a rewind")
	}
}

func TestTheSyncTestCatchesHiddenStateOfOneFrameHoweverLate(t *testing.T) {
	for _, from := range []room.Frame{97, 98, 110} {
		_, synced := syncTested(t, "right*120", func() hook {
			lit := map[*room.Layout]bool{}
			return func(f *state.Frame) {
				if f.Frame() == from+1 && lit[f.Layout()] {
					f.SetInt(f.Own(), luck, 1)
				}
				lit[f.Layout()] = f.Frame() == from
			}
		})
		requireDesyncAt(t, from+1, synced)
	}
}

func TestTheSyncTestCatchesLateFaultsAtTheirFrame(t *testing.T) {
	_, synced := syncTested(t, "right*99", func() hook {
		return atFrame(99, func(f *state.Frame) { f.SetPhase("undeclared", "") })
	})
	requireDesyncAt(t, 99, synced)

	file := write(t, played(t, modded, "right*99", moddedRules(1, doNothing)))
	astray := moddedRules(1, atFrame(77, func(f *state.Frame) { f.SetPhase("undeclared", "") }))
	assert.Contains(t, verifyWith(t, file, replay.Options{Engine: []engine.Option{astray}, SyncTest: true}).Message, "frame 77: sync test")

	_, synced = syncTested(t, "right*99", func() hook {
		lit := map[*room.GameRoom]bool{}
		return func(f *state.Frame) {
			if lit[f.GameRoom] && f.Frame() == 84 {
				f.SetInt(f.Own(), luck, 1)
			}
			lit[f.GameRoom] = lit[f.GameRoom] || f.Frame() == 83
		}
	})
	requireDesyncAt(t, 84, synced)
}

func TestTheSyncTestReportsASlipInReading(t *testing.T) {
	plain, synced := syncTested(t, "right*99", func() hook {
		return atFrame(77, func(f *state.Frame) { f.Own().Int("lcuk") })
	})
	assert.Equal(t, replay.OK, plain.Status)
	requireDesyncAt(t, 77, synced)
	assert.Contains(t, synced.Message, `the int field "lcuk", which nothing declares; did you mean "luck"?`)
}

func TestTheSyncTestCrossesRoomsAndDeaths(t *testing.T) {
	eng := load(t, `{"rooms": [`+errand+`, {"rules": "sokoban", "map": ["@$."]}, `+errand+`]}`)
	script := parse(t, "giveup "+errandInput+" right wait*300 "+errandInput)
	err := eng.Play(script)
	require.NoError(t, err)
	v := verifyWith(t, write(t, eng), replay.Options{SyncTest: true})
	assert.Equal(t, replay.OK, v.Status, v.Message)
	assert.Greater(t, v.Frames, room.Frame(300))
}
