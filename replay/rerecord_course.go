package replay

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
)

// course follows how far some input gets in a room, so that Rerecord can compare its play in two rooms.
type course struct {
	eng   *engine.Engine
	stage room.Stage
	// opening is the board as the present stage began.
	opening []string
}

func newCourse(eng *engine.Engine) *course {
	return &course{eng: eng, stage: eng.View().Stage(), opening: eng.View().Board()}
}

// note is called after each frame.
func (c *course) note() {
	if v := c.eng.View(); v.Stage() != c.stage {
		c.stage, c.opening = v.Stage(), v.Board()
	}
}

// play plays one frame. Input that the room does not take, or that comes after its end, gets no further.
func (c *course) play(batch commands.Batch) {
	if !c.eng.Phase().Over() {
		_, _ = c.eng.Update(batch)
		c.note()
	}
}

// changeTo returns an [ErrOutcomeChanged] if the other room is no mere edit of this one, or if unfinished play has not come to the same point in it.
// A run that ends is judged by its phase and frame instead.
func (c *course) changeTo(other *course) error {
	why := ""
	was, now := c.eng.View(), other.eng.View()
	redrawn := len(differingTiles(c.opening, other.opening))
	switch {
	case was.Layout().Rules().Name != now.Layout().Rules().Name:
		why = fmt.Sprintf("it was played under the rules %q, not %q", was.Layout().Rules().Name, now.Layout().Rules().Name)
	case redrawn > 0 && titleOf(was) != titleOf(now):
		why = fmt.Sprintf("it was played in %.60q, and %.60q has another map", titleOf(was), titleOf(now))
	case c.stage != other.stage:
		why = fmt.Sprintf("play would end in stage %d, not in stage %d", max(other.stage, 1), max(c.stage, 1))
	case was.Phase().Over():
	case 3*redrawn > tilesIn(c.opening):
		why = "more than a third of the map differs, so this may be another room"
	case c.eng.Score().Moves != other.eng.Score().Moves:
		why = fmt.Sprintf("the input would make %d moves, not %d", other.eng.Score().Moves, c.eng.Score().Moves)
	case !slices.Equal(differingTiles(c.opening, was.Board()), differingTiles(other.opening, now.Board())):
		why = "the same input would leave things in other places"
	}
	if why == "" {
		return nil
	}
	return fmt.Errorf("%w: %s", ErrOutcomeChanged, why)
}

// titleOf returns the name of the game, or else of the room.
func titleOf(v room.View) string {
	if game := v.Layout().Game(); game != nil {
		return game.Name()
	}
	return v.Layout().Name()
}

func tilesIn(board []string) int { return utf8.RuneCountInString(strings.Join(board, "")) }

// differingTiles returns the tiles that two boards do not have alike. The boards may differ in size.
func differingTiles(a, b []string) []room.Tile {
	rowOf := func(board []string, y int) []rune {
		if y >= len(board) {
			return nil
		}
		return []rune(board[y])
	}
	var tiles []room.Tile
	for y := range max(len(a), len(b)) {
		rowA, rowB := rowOf(a, y), rowOf(b, y)
		for x := range max(len(rowA), len(rowB)) {
			if x >= min(len(rowA), len(rowB)) || rowA[x] != rowB[x] {
				tiles = append(tiles, room.Tile{X: int32(x), Y: int32(y)})
			}
		}
	}
	return tiles
}
