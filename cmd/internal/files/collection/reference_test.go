package collection_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/collection"
)

func readReference(t *testing.T, name string) *collection.Collection {
	t.Helper()
	dir := os.Getenv("PUZZLEROOM_DATA")
	if dir == "" {
		t.Skip("PUZZLEROOM_DATA is not set")
	}
	data, err := os.ReadFile(filepath.Join(dir, "sokoban", name))
	require.NoError(t, err)
	c, err := readBytes(data)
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

func encodeRuns(text string) string {
	var out strings.Builder
	for text != "" {
		rest := strings.TrimLeft(text, text[:1])
		if n := len(text) - len(rest); n > 1 {
			fmt.Fprint(&out, n)
		}
		out.WriteByte(text[0])
		text = rest
	}
	return out.String()
}

func wrap(text string, width int) string {
	var out strings.Builder
	for chunk := range slices.Chunk([]byte(text), width) {
		fmt.Fprintf(&out, "%s\n", chunk)
	}
	return out.String()
}

func TestReferenceLevelsSurviveRespelling(t *testing.T) {
	oneLine := strings.NewReplacer(" ", "-", "\n", "|").Replace
	for name, respell := range map[string]func(string) string{
		"letters":       strings.NewReplacer("@", "p", "+", "P", "$", "b", "*", "B", " ", "_").Replace,
		"quoted":        func(board string) string { return "> " + strings.ReplaceAll(board, "\n", "\n> ") },
		"runs":          func(board string) string { return encodeRuns(strings.ReplaceAll(board, " ", "-")) },
		"one line":      func(board string) string { return encodeRuns(oneLine(board)) },
		"wrapped at 70": func(board string) string { return wrap(encodeRuns(oneLine(board)), 70) },
	} {
		t.Run(name, func(t *testing.T) {
			for _, file := range []string{"microban-2.txt", "sasquatch-8.txt", "merkel-solutions.sok", "monster.sol"} {
				original := readReference(t, file)
				var text strings.Builder
				for _, level := range original.Levels {
					fmt.Fprintf(&text, "%d\n%s\n", level.Number, respell(strings.Join(level.Rows, "\n")))
					for _, s := range level.Solutions {
						text.WriteString(wrap(encodeRuns(movesOf(s)), 30))
					}
				}
				c := read(t, text.String())
				require.Len(t, c.Levels, len(original.Levels), file)
				assert.Equal(t, allMoves(t, original), allMoves(t, c), file)
				for i, level := range c.Levels {
					assert.Equal(t, original.Levels[i].Rows, level.Rows, "%s level %d: %v", file, level.Number, level.Err)
				}
			}
		})
	}
}
