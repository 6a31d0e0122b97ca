package collection

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// ErrNotSokoban is for a file with neither a board nor a move list. Reverse play, several pushers and other games
// match [room.ErrUnsupported], and input that is too large [commands.ErrLimit]. Any other error means malformed input.
var ErrNotSokoban = errors.New("no Sokoban board or move list")

const (
	maxSideTiles = room.MaxMapTiles
	maxMoves     = 100_000_000
	maxNesting   = 64
	maxLevels    = 1_000_000
	maxMoveLists = 1_000_000
	maxNameRunes = 1024
)

var (
	errTooManyLevels    = pastLimit("too many levels", maxLevels)
	errTooManyMoveLists = pastLimit("too many move lists", maxMoveLists)
)

func pastLimit(what string, limit int) error {
	return fmt.Errorf("%s, past the %w of %d", what, commands.ErrLimit, limit)
}

func atLine(number int32, err error) error {
	return fmt.Errorf("line %d: %w", number, err)
}

// excerpt quotes the start of text, safely for a terminal.
func excerpt(text string) string {
	const maxRunes = 40
	if short := firstRunes(text, maxRunes); short != text {
		return strconv.Quote(short) + "..."
	}
	return strconv.Quote(text)
}

func firstRunes(text string, n int) string {
	for i := range text {
		if n == 0 {
			return text[:i]
		}
		n--
	}
	return text
}
