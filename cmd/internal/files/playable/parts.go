package playable

import (
	"context"
	"iter"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/collection"
	"github.com/puzzleroom/puzzleroom/engine"
)

// Part is a whole file or one level of it, at frame 0.
type Part struct {
	// Level counts from 1, and is 0 for a whole file.
	Level  int
	Engine *engine.Engine
	// Err is why it does not load, and names the file.
	Err error
}

// Parts yields each level of a collection, so that a bad one stops no other. Any other file, or a chosen level, is one part.
func (f File) Parts(ctx context.Context, options ...engine.Option) iter.Seq[Part] {
	return f.parts(ctx, false, options)
}

// Playable yields all that a file offers to play. A game file offers only the whole game. A collection or a PuzzleScript
// file offers each level too, since those have no files of their own.
func (f File) Playable(ctx context.Context, options ...engine.Option) iter.Seq[Part] {
	return f.parts(ctx, true, options)
}

func (f File) parts(ctx context.Context, both bool, options []engine.Option) iter.Seq[Part] {
	return func(yield func(Part) bool) {
		kind, sokoban, err := f.identify(ctx, options)
		if err != nil {
			yield(Part{Err: f.named(err)})
			return
		}
		if kind == Collection && f.Level == 0 {
			f.collectionParts(ctx, sokoban, both, options, yield)
			return
		}
		eng, err := f.start(ctx, kind, sokoban, options)
		if !yield(Part{f.Level, eng, err}) || err != nil || !both || kind == Game {
			return
		}
		game := eng.View().Layout().Game()
		for one := f; game != nil && one.Level < int(game.Stages()) && ctx.Err() == nil; {
			one.Level++
			eng, err := one.load(ctx, one.Data, options)
			if !yield(Part{one.Level, eng, err}) {
				return
			}
		}
	}
}

// collectionParts yields the levels, and then if asked the game, if they make one.
func (f File) collectionParts(ctx context.Context, c *collection.Collection, whole bool, options []engine.Option, yield func(Part) bool) {
	for i := 0; i < len(c.Levels) && ctx.Err() == nil; i++ {
		eng, err := f.startLevel(ctx, &c.Levels[i], options)
		if !yield(Part{i + 1, eng, err}) {
			return
		}
	}
	if !whole {
		return
	}
	if eng, err := f.startCollection(ctx, c, options); err == nil {
		yield(Part{Engine: eng})
	}
}
