package replay_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
)

func TestTheSolvedLoloRoomsAreOneGameWithDeaths(t *testing.T) {
	if os.Getenv("PUZZLEROOM_DATA") == "" {
		t.Skip("PUZZLEROOM_DATA is not set")
	}
	// A lost try is a frame to give up, Eggerland's time for dying, and the frame that brings the room back.
	const lostTry, lostTryFrames = "giveup wait*120 ", 122
	dir := filepath.Join(os.Getenv("PUZZLEROOM_DATA"), "lolo")
	var paths []string
	var script string
	var splits []engine.Split
	var start room.Frame
	for i, row := range strings.Split(strings.TrimSpace(readFile(t, filepath.Join(dir, "cleared-at.tsv"))), "\n")[1:] {
		name, text, _ := strings.Cut(row, "\t")
		frames, err := strconv.Atoi(text)
		require.NoError(t, err)
		deaths := []int{0, 1, 0, 0, 2}[i%5]
		paths = append(paths, strconv.Quote(name+".room.json"))
		script += strings.Repeat(lostTry, deaths) + readFile(t, filepath.Join(dir, name+".input")) + "\n"
		cleared := start + room.Frame(deaths*lostTryFrames+frames)
		splits, start = append(splits, engine.Split{Stage: room.Stage(i + 1), Frame: cleared, Deaths: int32(deaths)}), cleared+1
	}
	require.Len(t, splits, 25)

	eng, err := engine.New(fmt.Appendf(nil, `{"lives": 16, "rooms": [%s]}`, strings.Join(paths, ", ")), engine.WithFiles(os.DirFS(dir)))
	require.NoError(t, err)
	input, err := commands.Parse(script)
	require.NoError(t, err)
	hashes := []room.Hash{eng.Hash()}
	for batch, err := range eng.Turns(input.Batches()) {
		require.NoError(t, err)
		_, err = eng.Update(batch)
		require.NoError(t, err)
		hashes = append(hashes, eng.Hash())
	}
	assert.EqualValues(t, 1, eng.View().Lives())

	recorded := write(t, eng)
	verdict := replay.Verify(t.Context(), strings.NewReader(recorded), replay.Options{RequireCleared: true, SyncTest: !testing.Short()})
	require.Equal(t, replay.OK, verdict.Status, verdict.Message)
	assert.Equal(t, splits, verdict.Splits)

	resumed, err := replay.Resume(strings.NewReader(recorded))
	require.NoError(t, err)
	var stages []room.Stage
	for resumed.Frame() > 0 {
		resumed.Rewind(37)
		require.Equal(t, hashes[resumed.Frame()], resumed.Hash(), "frame %d", resumed.Frame())
		stages = append(stages, resumed.View().Stage())
	}
	assert.Len(t, slices.Compact(stages), 25)
	assert.EqualValues(t, 1, resumed.View().Stage())
	assert.EqualValues(t, 16, resumed.View().Lives())
}
