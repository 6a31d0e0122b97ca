package replay_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

func TestALineHolds256Frames(t *testing.T) {
	for script, lines := range map[string]int{"": 2, "up": 3, "up*255": 3, "up*256": 3, "up*257": 4, "up*512": 4} {
		eng := played(t, corridor, script)
		file := write(t, eng)
		assert.Equal(t, lines, strings.Count(file, "\n"), script)
		assert.Equal(t, passed(eng), verify(t, file), script)
	}
}

func TestWriteKeepsOnlyTheHistoryThatSurvives(t *testing.T) {
	eng := played(t, corridor, "right*50 left*300")
	eng.Rewind(300)
	play(t, eng, "wait*40 giveup")
	require.NoError(t, eng.Amend(1, 2, parse(t, "down*2")))
	eng.Rewind(11)
	assert.Equal(t, record(t, corridor, "down*2 right*48 wait*30"), write(t, eng))

	require.NoError(t, eng.Seek(91), "writing leaves the future alone")
	assert.Equal(t, room.Dying, eng.Phase())
}

func TestHowARoomFileWasSavedChangesNoByte(t *testing.T) {
	const untidy = "\uFEFF// A comment.\r\n{\"MAP\": [\"@HC\",], \"seed\": null,}\r\n"
	assert.Equal(t, record(t, errand, errandInput), record(t, untidy, errandInput))
}

func TestAnyTextInARoomSurvives(t *testing.T) {
	eng := played(t, `{"name": "<é \u2028 \"\n😀>", "meta": {"input": [1e400, "\\"]}, "map": ["@.C"],
		"entities": [{"kind": "heart", "x": 1, "y": 0, "tag": "\t\u2029\"ü"}]}`, errandInput)
	file := write(t, eng, replay.WithTrace())
	resumed, err := replay.Resume(strings.NewReader(file))
	require.NoError(t, err)
	assert.Equal(t, "<é \u2028 \"\n😀>", resumed.View().Layout().Name())
	assert.Equal(t, file, write(t, resumed, replay.WithTrace()))
}

func TestResumeBringsBackTheWholeHistory(t *testing.T) {
	for name, eng := range map[string]*engine.Engine{"from frame 0": load(t, corridor), "from a snapshot": restored(t, corridor, "right*3")} {
		t.Run(name, func(t *testing.T) {
			play(t, eng, pacing)
			resumed, err := replay.Resume(strings.NewReader(write(t, eng)))
			require.NoError(t, err)
			play(t, eng, "left*9")
			play(t, resumed, "left*9")
			assert.Equal(t, write(t, eng), write(t, resumed))
			for eng.Undo() {
				require.True(t, resumed.Undo())
				require.Equal(t, eng.Hash(), resumed.Hash())
			}
			assert.False(t, resumed.Undo())
		})
	}
}

func TestAnEngineWithoutHistoryWritesItsPresent(t *testing.T) {
	eng := played(t, corridor, pacing, engine.WithoutHistory())
	file := write(t, eng)
	assert.Contains(t, file, `"start":`)
	assert.Equal(t, passed(eng), verify(t, file))
}

func TestAReaderGivesEachFrame(t *testing.T) {
	eng := played(t, corridor, pacing)
	reader, err := replay.NewReader(t.Context(), strings.NewReader(write(t, eng)), replay.Options{})
	require.NoError(t, err)
	eng.Restart()
	for batch := range parse(t, pacing).Batches() {
		require.Equal(t, eng.Hash(), reader.Engine().Hash())
		require.NoError(t, reader.Next())
		require.Equal(t, batch.String(), reader.Batch().String())
		require.NoError(t, eng.Seek(eng.Frame()+1))
	}
	assert.Equal(t, io.EOF, reader.Next())
	assert.Equal(t, io.EOF, reader.Next())
}

// disk notes each write, and fills up after some.
type disk struct {
	writes     []string
	mostWrites int
}

var errDiskFull = errors.New("the disk is full")

func (d *disk) Write(p []byte) (int, error) {
	if len(d.writes) == d.mostWrites {
		return 0, errDiskFull
	}
	d.writes = append(d.writes, string(p))
	return len(p), nil
}

func TestARecorderWritesEachLineOnceItIsWhole(t *testing.T) {
	for _, options := range [][]replay.WriteOption{nil, {replay.WithTrace()}} {
		lines, out := linesOf(record(t, corridor, "right*300 left*300", options...)), &disk{mostWrites: 99}
		recorder, err := replay.NewRecorder(out, played(t, corridor, "right*300"), options...)
		require.NoError(t, err)
		play(t, recorder, "left*211")
		assert.Equal(t, lines[:2], out.writes)
		play(t, recorder, "left")
		assert.Equal(t, lines[:3], out.writes)

		play(t, recorder, "left*88")
		crashed := verify(t, strings.Join(out.writes, ""))
		assert.Equal(t, replay.Truncated, crashed.Status)
		assert.EqualValues(t, 512, crashed.Frames)

		require.NoError(t, recorder.Close())
		require.ErrorContains(t, recorder.Close(), "closed")
		_, err = recorder.Update(nil)
		require.ErrorContains(t, err, "closed")
		assert.Equal(t, lines[:5], out.writes)
	}
}

func TestARecorderLeavesOutWhatWasNotPlayed(t *testing.T) {
	var file strings.Builder
	recorder, err := replay.NewRecorder(&file, load(t, errand))
	require.NoError(t, err)
	_, err = recorder.Update(commands.Batch{"fly"})
	require.Error(t, err)
	play(t, recorder, errandInput+" left*300")
	require.NoError(t, recorder.Close())
	assert.Equal(t, record(t, errand, errandInput), file.String())
}

func TestEveryFailedWriteIsAnError(t *testing.T) {
	eng := played(t, corridor, pacing)
	for writes := range 5 {
		require.ErrorIs(t, replay.Write(&disk{mostWrites: writes}, eng), errDiskFull)
	}
	require.NoError(t, replay.Write(&disk{mostWrites: 5}, eng))

	reader, closedPipe := io.Pipe()
	require.NoError(t, reader.Close())
	require.ErrorIs(t, replay.Write(closedPipe, eng), io.ErrClosedPipe)
}

func TestARecorderNeverWritesPastAGap(t *testing.T) {
	eng, out := load(t, corridor), &disk{mostWrites: 1}
	recorder, err := replay.NewRecorder(out, eng)
	require.NoError(t, err)
	play(t, recorder, "right*255")
	_, err = recorder.Update(nil)
	require.ErrorIs(t, err, errDiskFull)

	out.mostWrites = 99
	_, err = recorder.Update(nil)
	require.ErrorIs(t, err, errDiskFull)
	require.ErrorIs(t, recorder.Close(), errDiskFull)
	assert.Len(t, out.writes, 1)
	assert.EqualValues(t, 256, eng.Frame())
}

func TestARecorderRefusesAnEngineThatMovedWithoutIt(t *testing.T) {
	for name, move := range map[string]func(*engine.Engine){
		"update":  func(eng *engine.Engine) { play(t, eng, "wait") },
		"rewind":  func(eng *engine.Engine) { eng.Rewind(1); play(t, eng, "shoot") },
		"amend":   func(eng *engine.Engine) { require.NoError(t, eng.Amend(1, 1, parse(t, "up"))) },
		"restore": func(eng *engine.Engine) { require.NoError(t, eng.Restore(played(t, errand, "wait*9").Snapshot())) },
	} {
		eng := load(t, corridor)
		recorder, err := replay.NewRecorder(io.Discard, eng)
		require.NoError(t, err)
		play(t, recorder, "right*9")
		move(eng)
		require.ErrorContains(t, recorder.Close(), "moved without the recorder", name)
	}
}

func TestWriteRefusesAHistoryThatPlaysDifferently(t *testing.T) {
	var count int32
	eng := played(t, modded, "right*9", moddedRules(1, func(f *state.Frame) {
		count++
		f.SetInt(f.Own(), luck, count)
	}))
	assert.ErrorContains(t, replay.Write(io.Discard, eng), "not deterministic")
}
