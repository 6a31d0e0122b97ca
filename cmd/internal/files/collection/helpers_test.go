package collection_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/collection"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/xmltext"
)

// Fixtures write BOARD for the smallest level, which "R" solves.
const board = "#####\n#@$.#\n#####"

var boardRows = strings.Split(board, "\n")

func readBytes(data []byte) (*collection.Collection, error) {
	return collection.Read(context.Background(), xmltext.Read(data))
}

func read(t *testing.T, text string) *collection.Collection {
	t.Helper()
	c, err := readBytes([]byte(strings.ReplaceAll(text, "BOARD", board)))
	require.NoError(t, err)
	return c
}

func readOne(t *testing.T, text string) collection.Level {
	t.Helper()
	c := read(t, text)
	require.Len(t, c.Levels, 1)
	return c.Levels[0]
}

func movesOf(s collection.Solution) string { return string(slices.Collect(s.Moves())) }

// allMoves gives each level's move lists, joined by spaces.
func allMoves(t *testing.T, c *collection.Collection) []string {
	t.Helper()
	var levels []string
	for _, level := range c.Levels {
		var lists []string
		for i, s := range level.Solutions {
			require.NoError(t, s.Err)
			require.Equal(t, i+1, s.Number)
			require.Len(t, movesOf(s), s.Len())
			lists = append(lists, movesOf(s))
		}
		levels = append(levels, strings.Join(lists, " "))
	}
	return levels
}

// play is Sokoban, apart from the engine. It goes on after the board is cleared.
func play(rows []string, s collection.Solution) (cleared, blocked bool) {
	type tile struct{ x, y int }
	var player tile
	floor, goals, boxes := map[tile]bool{}, map[tile]bool{}, map[tile]bool{}
	for y, row := range rows {
		for x, glyph := range row {
			at := tile{x, y}
			floor[at], goals[at] = glyph != '#', strings.ContainsRune(".+*", glyph)
			if glyph == '$' || glyph == '*' {
				boxes[at] = true
			}
			if glyph == '@' || glyph == '+' {
				player = at
			}
		}
	}
	steps := map[byte]tile{'l': {-1, 0}, 'u': {0, -1}, 'r': {1, 0}, 'd': {0, 1}}
	for move := range s.Moves() {
		d := steps[move]
		player = tile{player.x + d.x, player.y + d.y}
		behind := tile{player.x + d.x, player.y + d.y}
		if !floor[player] || boxes[player] && (!floor[behind] || boxes[behind]) {
			return cleared, true
		}
		if boxes[player] {
			delete(boxes, player)
			boxes[behind] = true
			done := true
			for box := range boxes {
				done = done && goals[box]
			}
			cleared = cleared || done
		}
	}
	return cleared, false
}
