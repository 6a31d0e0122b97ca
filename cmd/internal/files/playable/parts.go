package playable

import (
	"context"
	"iter"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Part is a whole file or one level of it, at frame 0.
type Part struct {
	// File is nil if the file could not be parsed.
	File *state.File
	// Level counts from 1, and is 0 for a whole file.
	Level  int
	Engine *engine.Engine
	// Err is why it does not load, and names the file.
	Err error
	// Warnings are the whole file's, and come only with the first part that loads.
	Warnings []room.Fault
}

// Parts yields each level of a collection, so that a bad one stops no other. Any other file, or a chosen level, is one part.
func (f File) Parts(ctx context.Context, options ...engine.Option) iter.Seq[Part] {
	return f.parts(ctx, false, options)
}

// Playable yields all that a file offers to play. A game file offers only the whole game. A collection or a source
// offers each level too, since those have no files of their own.
func (f File) Playable(ctx context.Context, options ...engine.Option) iter.Seq[Part] {
	return f.parts(ctx, true, options)
}

func (f File) parts(ctx context.Context, both bool, options []engine.Option) iter.Seq[Part] {
	return func(yield func(Part) bool) {
		file, err := f.Parse(ctx, options...)
		if err != nil {
			yield(Part{Level: f.Level, Err: err})
			return
		}
		warnings := file.Warnings()
		start := func(level int) Part {
			part := Part{File: file, Level: level}
			part.Engine, part.Err = Start(ctx, file, level, options...)
			if part.Err == nil {
				part.Warnings, warnings = warnings, nil
			}
			return part
		}
		byLevel := isCollection(file) && f.Level == 0
		if !byLevel {
			if whole := start(f.Level); !yield(whole) || whole.Err != nil || !both || f.Level != 0 || !file.IsList() {
				return
			}
		}
		for level := 1; level <= int(file.Levels()) && ctx.Err() == nil; level++ {
			if !yield(start(level)) {
				return
			}
		}
		// A collection is a game too if all its levels are good.
		if byLevel && both {
			if whole := start(0); whole.Err == nil {
				yield(whole)
			}
		}
	}
}
