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
	// maxBulk bounds the time and memory that laying a game out takes.
	maxBulk = 1 << 24
	// maxWords bounds the planes of one level, at 32 MiB.
	maxWords = 1 << 22
)

// What some steps cost.
const (
	// termWork is for looking a term up, beside the words that it reads.
	termWork    = 2
	listingWork = 80
	gapWork     = 3
	movingWork  = 32
	planeWork   = 12
	// checkWork is for one term or one step of an edit, at one match.
	checkWork = 4
	// hashingWork is for each object that the room gains or loses.
	hashingWork = 16
	// passWork is for going round a group or a loop once more.
	passWork = 64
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

// bulkOf counts the objects that a cell lists, and each pair of its other parts.
func bulkOf(c *program.Cell) int64 {
	objects, parts := len(c.Absent), 1+len(c.Present)+len(c.AnyOf)+len(c.Moving)+len(c.Still)
	for _, choices := range c.AnyOf {
		objects += len(choices)
	}
	if change := c.Change; change != nil {
		objects += len(change.Remove) + len(change.OneOf)
		parts += len(change.Add) + len(change.Stop) + len(change.Start) + len(change.Steered) + len(change.Scatter)
	}
	return int64(objects) + int64(parts)*int64(parts)
}

// Check refuses a game whose rules are too large, or a level that is too large to be played under them.
func (g *Game) Check(level *program.Level) error {
	if g.bulk > maxBulk {
		return fmt.Errorf("the rules, once expanded, are past the %w of %d objects named", commands.ErrLimit, maxBulk)
	}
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
