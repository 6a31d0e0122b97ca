package puzzlescript_test

import (
	"compress/gzip"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/room"
)

// Under -artifacts the replays are kept, for .ci/platforms.
func TestPublishedGamesClearInOneReplay(t *testing.T) {
	data := os.Getenv("PUZZLEROOM_DATA")
	if data == "" {
		t.Skip("PUZZLEROOM_DATA is not set")
	}
	scripts := scriptsByGame(t, filepath.Join(data, "puzzlescript", "solutions.jsonl.gz"))
	kept := t.ArtifactDir()
	for name, levels := range map[string]int{"microban.txt": 10, "push.txt": 21, "pants-shirt-cap.txt": 9, "spider-s-hollow.txt": 11} {
		game, err := os.ReadFile(filepath.Join(data, "puzzlescript", "games", name))
		require.NoError(t, err)
		text := replayOf(t, playedThrough(t, string(game), scripts[name]))
		verdict := verifyStrictly(t, text)
		assert.EqualValues(t, "ok", verdict.Status, "%s: %s", name, verdict.Message)
		assert.Equal(t, room.Cleared, verdict.Phase, name)
		assert.Len(t, verdict.Splits, levels, name)
		require.NoError(t, os.WriteFile(filepath.Join(kept, name+".replay"), []byte(text), 0o600))
	}
}

// scriptsByGame joins the solutions of each game's levels, which the file has in order.
func scriptsByGame(t *testing.T, path string) map[string]string {
	file, err := os.Open(path)
	require.NoError(t, err)
	defer func() { assert.NoError(t, file.Close()) }()
	lines, err := gzip.NewReader(file)
	require.NoError(t, err)
	scripts := map[string]string{}
	for decoder := json.NewDecoder(lines); decoder.More(); {
		var solution struct{ Game, Input string }
		require.NoError(t, decoder.Decode(&solution))
		scripts[solution.Game] += solution.Input + "\n"
	}
	return scripts
}
