package analysis_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/room"
)

// The reference engine has played out every position of these levels of published games.
func TestExploredLevelsMatchTheReference(t *testing.T) {
	dir := os.Getenv("PUZZLEROOM_DATA")
	if dir == "" {
		t.Skip("PUZZLEROOM_DATA is not set")
	}
	for line := range strings.Lines(read(t, filepath.Join(dir, "puzzlescript", "explored.jsonl"))) {
		var want struct {
			File              string
			Level             room.Stage
			Positions, Moves  int64
			DeadEnds          int64 `json:"dead_ends"`
			ShortestSolutions int64 `json:"shortest_solutions"`
			Needed, Skippable []int32
		}
		require.NoError(t, json.Unmarshal([]byte(line), &want))
		name := fmt.Sprint(want.File, " level ", want.Level)
		got := analyze(t, levelOf(t, read(t, filepath.Join(dir, "puzzlescript", "games", want.File)), want.Level), analysis.Options{})

		assert.True(t, got.Complete && got.Shortest, name)
		assert.Equal(t, [4]int64{want.Positions, want.DeadEnds, want.Moves, want.ShortestSolutions},
			[4]int64{got.Positions, got.DeadEnds, int64(got.Moves), got.ShortestSolutions}, name)
		lines := map[analysis.Need][]int32{}
		for _, finding := range got.Mechanics {
			lines[finding.Need] = append(lines[finding.Need], finding.Mechanic.Line)
		}
		assert.ElementsMatch(t, want.Needed, lines[analysis.Needed], name)
		assert.ElementsMatch(t, want.Skippable, append(lines[analysis.Optional], lines[analysis.Unused]...), name)
	}
}
