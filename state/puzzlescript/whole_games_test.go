package puzzlescript_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/room"
)

// Under -artifacts the replays are kept, for .ci/platforms.
func TestPublishedGamesClearInOneReplay(t *testing.T) {
	games, scripts := map[string]string{}, map[string]string{}
	for _, solution := range outsideRecordings(t, "solutions.jsonl.gz") { // Each game's levels are in order.
		games[solution.Game] = solution.Source
		scripts[solution.Game] += solution.Input + "\n"
	}
	kept := t.ArtifactDir()
	for name, levels := range map[string]int{"microban.txt": 10, "push.txt": 21, "pants-shirt-cap.txt": 9, "spider-s-hollow.txt": 11} {
		text := replayOf(t, playedThrough(t, games[name], scripts[name]))
		verdict := verifyStrictly(t, text)
		assert.EqualValues(t, "ok", verdict.Status, "%s: %s", name, verdict.Message)
		assert.Equal(t, room.Cleared, verdict.Phase, name)
		assert.Len(t, verdict.Splits, levels, name)
		require.NoError(t, os.WriteFile(filepath.Join(kept, name+".replay"), []byte(text), 0o600))
	}
}
