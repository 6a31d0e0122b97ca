package turn

import (
	"fmt"
	"math"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
)

// work is counted in units of about one operation on a word. The count depends only on the game, the board and the input.
type work int64

// The limits.
const (
	// maxWork is the most work in one frame.
	maxWork work = 1 << 29
	// maxMatches is the most matches that one rule may have at once, over all its brackets.
	maxMatches = 1 << 21
	// maxWords bounds the planes of one level, at 32 MiB.
	maxWords = 1 << 22
)

// What some steps cost.
const (
	// termWork is for looking a term up, beside the words that it reads.
	termWork    = 2
	listingWork = 32
	gapWork     = 2
	movingWork  = 16
	planeWork   = 4
)

// A limitError is thrown from deep in a turn, and caught where the turn began.
type limitError struct{ error }

func exceed(limit int64, unit string) {
	panic(limitError{fmt.Errorf("the rules go past the %w of %d %s", commands.ErrLimit, limit, unit)})
}

func (b *board) spend(amount work) {
	b.spent += amount
	if b.spent > maxWork {
		exceed(int64(maxWork), "steps of work in one frame")
	}
}

// objectWork is the most that it costs to add an object to a patch, or to remove it.
func (b *board) objectWork(o object) work {
	info := &b.objects[o]
	cost := work(planeWork*(1+len(info.unions)) + len(info.cues))
	if !b.tidy {
		cost *= work(len(b.layers[info.layer].objects))
	}
	return cost
}

func checkMatches(count int) {
	if count > maxMatches {
		exceed(maxMatches, "matches of one rule")
	}
}

func checkChoices(count int64) {
	if count > math.MaxInt32 {
		exceed(math.MaxInt32, "choices for one random group")
	}
}

// Check refuses a level that is too large to be played under the game's rules.
func (g *Game) Check(level *program.Level) error {
	planes := int64(g.planeCount) + int64(g.mostParts)
	if planes*int64(wordsFor(level.Width*level.Height)) > maxWords {
		return fmt.Errorf("a level of %dx%d tiles, with this many objects, layers and properties, is past the %w of %d MiB",
			level.Width, level.Height, commands.ErrLimit, maxWords*8>>20)
	}
	return nil
}

// caught returns the error of a turn that went past a limit, and lets any other panic go on.
func caught(thrown any) error {
	limit, ok := thrown.(limitError)
	if !ok {
		panic(thrown)
	}
	return limit.error
}
