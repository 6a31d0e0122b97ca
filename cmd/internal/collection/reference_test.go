package collection_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/internal/collection"
)

func readReference(t *testing.T, name string) *collection.Collection {
	t.Helper()
	dir := os.Getenv("PUZZLEROOM_DATA")
	if dir == "" {
		t.Skip("PUZZLEROOM_DATA is not set")
	}
	data, err := os.ReadFile(filepath.Join(dir, "sokoban", name))
	require.NoError(t, err)
	c, err := collection.Read(data)
	require.NoError(t, err)
	return c
}

func TestReferenceCounts(t *testing.T) {
	// The published counts leave out a list that clears its board and then walks into a wall.
	type counts struct{ levels, bad, lists, solving, blockedAfter int }
	for name, want := range map[string]counts{
		"microban.txt":         {levels: 155},
		"microban-2.txt":       {levels: 135},
		"sasquatch-8.txt":      {levels: 50},
		"microban.slc":         {levels: 155},
		"100boxes.slc":         {levels: 10},
		"masterhead.slc":       {levels: 45},
		"yasgen.sok":           {levels: 28},
		"microcosmos.sol":      {levels: 40, lists: 40, solving: 40},
		"monster.sol":          {levels: 56, lists: 55, solving: 55},
		"parsing.sok":          {levels: 12, bad: 1, lists: 13, solving: 9, blockedAfter: 1},
		"titles.sok":           {levels: 4, lists: 1, solving: 1},
		"mail-quoted.sok":      {levels: 1, lists: 2, solving: 2},
		"mixed-games.sok":      {levels: 10, bad: 7, lists: 3, solving: 2},
		"merkel-solutions.sok": {levels: 283, lists: 283, solving: 283},
	} {
		t.Run(name, func(t *testing.T) {
			var got counts
			for _, level := range readReference(t, name).Levels {
				got.levels++
				if level.Err != nil {
					got.bad++
				}
				for _, s := range level.Solutions {
					got.lists++
					if cleared, blocked := play(level.Rows, s); cleared && blocked {
						got.blockedAfter++
					} else if cleared {
						got.solving++
					}
				}
			}
			assert.Equal(t, want, got)
		})
	}
}

func TestReferenceMoveTotal(t *testing.T) {
	total := 0
	for _, level := range readReference(t, "merkel-solutions.sok").Levels {
		total += level.Solutions[0].Len()
	}
	assert.Equal(t, 29_880, total)
}

func TestReferenceTextAndXMLAgree(t *testing.T) {
	text, xml := readReference(t, "microban.txt"), readReference(t, "microban.slc")
	for i, level := range text.Levels {
		assert.Equal(t, level.Rows, xml.Levels[i].Rows, "level %d", level.Number)
	}
}
