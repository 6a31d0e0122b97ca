// Package playable tells what a file is, and opens whatever can be played: a room, a game, a Sokoban collection,
// a PuzzleScript file, a snapshot or a replay. It works on bytes, so that every frontend reads the same files alike.
package playable

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"iter"
	"slices"

	"github.com/puzzleroom/puzzleroom/cmd/internal/collection"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
)

// File is a file's bytes, and which part of it to open.
type File struct {
	// Name leads each error.
	Name string
	Data []byte
	// Folder is where a game's paths lead. It may be nil.
	Folder fs.FS
	// Level takes one room out of a game or a collection, counting from 1. 0 is the whole file.
	Level int
}

// Start opens a room or a game at frame 0. A collection and a PuzzleScript file are games. Any other kind gives a [*WrongKindError].
func (f File) Start(ctx context.Context, options ...engine.Option) (*engine.Engine, error) {
	kind, levels, err := f.identify(ctx)
	if err != nil {
		return nil, f.named(err)
	}
	return f.start(ctx, kind, levels, options)
}

func (f File) start(ctx context.Context, kind Kind, levels *collection.Collection, options []engine.Option) (*engine.Engine, error) {
	switch {
	case kind == Room, kind == Game, kind == PuzzleScript:
		return f.load(ctx, f.Data, options)
	case kind == Collection:
		return f.startCollection(ctx, levels, options)
	}
	return nil, f.named(&WrongKindError{kind, "a room or a game"})
}

func (f File) load(_ context.Context, data []byte, options []engine.Option) (*engine.Engine, error) {
	return engine.New(data, append(slices.Clip(options), engine.WithFileName(f.Name))...)
}

// Resume is Start, but also takes a snapshot, and a replay, which it checks and leaves at its last frame.
func (f File) Resume(ctx context.Context, options ...engine.Option) (*engine.Engine, error) {
	kind, levels, err := f.identify(ctx)
	var eng *engine.Engine
	switch {
	case err != nil:
	case kind != Replay && kind != Snapshot:
		return f.start(ctx, kind, levels, options)
	case f.Level != 0:
		err = fmt.Errorf("a level cannot be taken out of a %s", kind)
	case kind == Replay:
		eng, err = replay.Resume(bytes.NewReader(f.Data), options...)
	default:
		eng, err = restore(f.Data, options)
	}
	return eng, f.named(err)
}

func restore(data []byte, options []engine.Option) (*engine.Engine, error) {
	var snapshot engine.Snapshot
	if err := snapshot.UnmarshalBinary(data); err != nil {
		return nil, err
	}
	return engine.FromSnapshot(snapshot, options...)
}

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
	return func(yield func(Part) bool) {
		kind, levels, err := f.identify(ctx)
		switch {
		case err != nil:
			yield(Part{Err: f.named(err)})
		case kind != Collection || f.Level != 0:
			eng, err := f.start(ctx, kind, levels, options)
			yield(Part{f.Level, eng, err})
		default:
			for i := 0; i < len(levels.Levels) && ctx.Err() == nil; i++ {
				eng, err := f.startLevel(ctx, &levels.Levels[i], options)
				if !yield(Part{i + 1, eng, err}) {
					return
				}
			}
		}
	}
}

// Levels is Parts, but takes a game apart too.
func (f File) Levels(ctx context.Context, options ...engine.Option) iter.Seq[Part] {
	return f.Parts(ctx, options...)
}

func (f File) named(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", f.Name, err)
}
