package cli_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/replay"
)

// passing returns how many of verify's verdicts are ok, and their frames together.
func passing(t *testing.T, args ...string) (count, frames int) {
	t.Helper()
	for line := range strings.Lines(runTool(t.Context(), nil, append(args, "--json")...).stdout) {
		var verdict replay.Verdict
		require.NoError(t, json.Unmarshal([]byte(line), &verdict))
		if verdict.Status == replay.OK {
			count, frames = count+1, frames+int(verdict.Frames)
		}
	}
	return count, frames
}

func TestPublicCollections(t *testing.T) {
	data := os.Getenv("PUZZLEROOM_DATA")
	if data == "" {
		t.Skip("PUZZLEROOM_DATA is not set")
	}
	for name, want := range map[string]struct{ rooms, solving, importStatus int }{
		"microban.txt":         {rooms: 155},
		"microban-2.txt":       {rooms: 135},
		"sasquatch-8.txt":      {rooms: 50},
		"microban.slc":         {rooms: 155},
		"100boxes.slc":         {rooms: 10},
		"masterhead.slc":       {rooms: 45},
		"yasgen.sok":           {rooms: 28},
		"microcosmos.sol":      {rooms: 40, solving: 40},
		"monster.sol":          {rooms: 56, solving: 55},
		"titles.sok":           {rooms: 4, solving: 1},
		"mail-quoted.sok":      {rooms: 1, solving: 2},
		"mixed-games.sok":      {rooms: 3, solving: 2, importStatus: 2},
		"merkel-solutions.sok": {rooms: 283, solving: 283},
		// Nine, and RRRDD, which clears its room with the first move. Moves after that are ignored.
		"parsing.sok": {rooms: 11, solving: 9 + 1, importStatus: 2},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path, out := filepath.Join(data, "sokoban", name), t.TempDir()
			solving, moves := passing(t, "verify", path)
			assert.Equal(t, want.solving, solving)

			imported := runTool(t.Context(), nil, "import", path, "--out", out)
			assert.Equal(t, want.importStatus, imported.status, imported.stderr)
			rooms, _ := passing(t, "check", out)
			assert.Equal(t, want.rooms, rooms)

			replays, frames := passing(t, "verify", out, "--rooms", out, "--require-cleared")
			assert.Equal(t, want.solving, replays)
			assert.Equal(t, moves, frames)

			// The sync test is slow, so it takes every nth replay.
			n := 1 + replays/10
			synced, _ := passing(t, "verify", out, "--sync-test", "--shard", fmt.Sprint("1/", n))
			assert.Equal(t, (replays+n-1)/n, synced)
		})
	}
}
