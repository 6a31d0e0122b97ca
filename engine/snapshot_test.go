package engine_test

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
)

func TestASnapshotOutlivesPlay(t *testing.T) {
	eng := played(t, garden, "right*19 sow")
	saved, file := eng.Snapshot(), snapshotBytes(t, eng)
	for range 2 {
		play(t, eng, "reap shoot right*300")
		require.NoError(t, eng.Restore(saved))
	}
	later, err := saved.MarshalBinary()
	require.NoError(t, err)
	assert.Equal(t, file, later)
}

func TestASnapshotKeepsItsOwnCopyOfItsBytes(t *testing.T) {
	eng := played(t, corridor, "right*3")
	given := snapshotBytes(t, eng)
	saved := snapshotFrom(t, given)
	taken, err := saved.MarshalBinary()
	require.NoError(t, err)
	require.Equal(t, given, taken)
	clear(given)
	clear(taken)
	assert.NoError(t, eng.Restore(saved))
}

func TestRestoreRebuildsEveryIndex(t *testing.T) {
	const script = "right*19 sow shoot wait*7"
	const tagged = `{"rules": "garden", "map": ["@h....H", "#######", "m.....C"], "powers": [{"kind": "hammer"}],
		"entities": [{"kind": "snakey", "x": 4, "y": 0, "tag": "guard"}]}`
	source := played(t, tagged, script)
	forms := map[string]engine.Snapshot{"in memory": source.Snapshot(), "as a file": snapshotFrom(t, snapshotBytes(t, source))}
	for form, saved := range forms {
		for target, eng := range map[string]*engine.Engine{
			"an earlier frame": load(t, tagged),
			"a later frame":    played(t, tagged, script+" reap wait*20 shoot wait*30 sow*3 down+power"),
			"another room":     played(t, busy, "right*40"),
			"other rules":      played(t, `{"rules": "sokoban", "map": ["@$ ."]}`, "right"),
		} {
			t.Run(form+" into "+target, func(t *testing.T) {
				plain := played(t, tagged, script)
				require.NoError(t, eng.Restore(saved))
				requireSameRoom(t, plain.View(), eng.View())
				assert.Equal(t, play(t, plain, "sow right*250"), play(t, eng, "sow right*250"))
				plain.Rewind(100)
				eng.Rewind(100)
				requireSameRoom(t, plain.View(), eng.View())
			})
		}
	}
}

func TestRestoreBeginsANewTimeline(t *testing.T) {
	eng := played(t, corridor, "right*30")
	_, restored := eng.Origin()
	assert.False(t, restored)
	file := snapshotBytes(t, eng)
	require.NoError(t, eng.Restore(eng.Snapshot()))
	assert.EqualValues(t, 1, eng.Jumps())
	assert.False(t, eng.Undo())

	play(t, eng, "left*5")
	assert.Equal(t, "left*5", eng.Input().String())
	origin, restored := eng.Origin()
	assert.True(t, restored)
	originFile, err := origin.MarshalBinary()
	require.NoError(t, err)
	assert.Equal(t, file, originFile)

	require.Error(t, eng.Seek(29))
	require.Error(t, eng.Amend(30, 1, nil))
	eng.Restart()
	assert.EqualValues(t, 30, eng.Frame())
}

func TestADamagedSnapshotIsRefused(t *testing.T) {
	file := snapshotBytes(t, played(t, corridor, "right*3"))
	saved := snapshotFrom(t, file)
	for i := range file {
		require.Error(t, saved.UnmarshalBinary(file[:i]), "cut at %d", i)
		flipped := bytes.Clone(file)
		flipped[i] ^= 1 << (i % 8)
		require.Error(t, saved.UnmarshalBinary(flipped), "flipped at %d", i)
	}
	kept, err := saved.MarshalBinary()
	require.NoError(t, err)
	assert.Equal(t, file, kept)
}

func TestTheZeroSnapshotIsAnError(t *testing.T) {
	_, err := engine.Snapshot{}.MarshalBinary()
	require.ErrorContains(t, err, "empty")
	_, err = engine.FromSnapshot(engine.Snapshot{})
	assert.ErrorContains(t, err, "empty")
}

func TestASnapshotPlaysOnInAnotherProcess(t *testing.T) {
	if testing.Short() {
		t.Skip("skipped in short mode")
	}
	requirePlaysOnElsewhere(t, played(t, garden, "right*17 sow shoot"), "right*40 sow wait*300")
}

// childScriptVariable turns the test binary into the other process.
const childScriptVariable = "PUZZLEROOM_TEST_SCRIPT"

func requirePlaysOnElsewhere(t *testing.T, eng *engine.Engine, script string) {
	require.False(t, eng.View().Player().AtRest(), "the snapshot is meant to be taken in mid-step")
	self, err := os.Executable()
	require.NoError(t, err)
	child := exec.CommandContext(t.Context(), self)
	child.Env, child.Stdin = append(os.Environ(), childScriptVariable+"="+script), bytes.NewReader(snapshotBytes(t, eng))
	there, err := child.CombinedOutput()
	require.NoError(t, err, "%s", there)

	var here bytes.Buffer
	require.NoError(t, logPlay(&here, eng, script))
	require.Equal(t, here.String(), string(there))
}

func playOnFromSnapshot(w io.Writer, r io.Reader, script string) error {
	file, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	var saved engine.Snapshot
	if err := saved.UnmarshalBinary(file); err != nil {
		return err
	}
	eng, err := engine.FromSnapshot(saved, engine.WithRules(gardenRules()))
	if err != nil {
		return err
	}
	return logPlay(w, eng, script)
}

// logPlay writes each frame's hash and events, and then the last state.
func logPlay(w io.Writer, eng *engine.Engine, text string) error {
	script, err := commands.Parse(text, sow)
	if err != nil {
		return err
	}
	var log bytes.Buffer
	for batch := range script.Batches() {
		result, err := eng.Update(batch)
		if err != nil {
			return err
		}
		fmt.Fprintln(&log, eng.Hash(), result)
	}
	_, err = fmt.Fprintf(w, "%s%s", &log, eng.StateJSON())
	return err
}
