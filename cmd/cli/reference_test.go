package cli_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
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

func TestScoresAndExportsAgreeWithPublishedSolutions(t *testing.T) {
	data := os.Getenv("PUZZLEROOM_DATA")
	if data == "" {
		t.Skip("PUZZLEROOM_DATA is not set")
	}
	path, out := filepath.Join(data, "sokoban", "merkel-solutions.sok"), t.TempDir()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	published := regexp.MustCompile(`(?m)^Solution (\d+)/(\d+)\n((?:[lurdLURD]+\n)+)`).FindAllStringSubmatch(string(text), -1)
	require.Len(t, published, 283)

	require.Zero(t, runTool(t.Context(), nil, "import", path, "--out", out).status)
	replays, err := filepath.Glob(filepath.Join(out, "*.replay"))
	require.NoError(t, err)
	ofLists := slices.Collect(strings.Lines(runTool(t.Context(), nil, "verify", path, "--json").stdout))
	ofReplays := slices.Collect(strings.Lines(runTool(t.Context(), nil, "verify", out, "--json").stdout))
	for i, want := range published {
		score := fmt.Sprintf(`"moves":%s,"active_frames":%[1]s,"pushes":%s}`, want[1], want[2])
		assert.Contains(t, ofLists[i], score)
		assert.Contains(t, ofReplays[i], score)
		assert.Equal(t, strings.ReplaceAll(want[3], "\n", "")+"\n", runTool(t.Context(), nil, "export", replays[i], "--as", "lurd").stdout)

		exported := runTool(t.Context(), nil, "export", replays[i], "--as", "sok").stdout
		again := runTool(t.Context(), strings.NewReader(exported), "verify", "-", "--json").stdout
		_, wantVerdict, _ := strings.Cut(ofLists[i], `"status"`)
		assert.Contains(t, again, wantVerdict)
	}
}
