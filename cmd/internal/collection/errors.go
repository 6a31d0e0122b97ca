package collection

import (
	"errors"
	"fmt"
	"strconv"
)

// Errors to test for with [errors.Is]. Any other error means malformed input.
var (
	// ErrNotSokoban is for a file with neither a board nor a move list.
	ErrNotSokoban = errors.New("no Sokoban board or move list found")
	// ErrUnsupported is for reverse play, several pushers and other games.
	ErrUnsupported = errors.New("unsupported")
	// ErrLimit is for input that is too large or nested too deep.
	ErrLimit = errors.New("limit")
)

// MaxFileBytes is the most that [Read] accepts.
const MaxFileBytes = 64 << 20

const (
	maxSideTiles = 1024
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
	return fmt.Errorf("%s, past the %w of %d", what, ErrLimit, limit)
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
