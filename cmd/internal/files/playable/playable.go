// Package playable tells what a file is, and opens whatever can be played: a room, a game, a Sokoban collection,
// a PuzzleScript file, a snapshot or a replay. It works on bytes, so that every frontend reads the same files alike.
package playable

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"math"
	"slices"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/collection"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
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
// The engine keeps the context, as [engine.WithContext] says.
func (f File) Start(ctx context.Context, options ...engine.Option) (*engine.Engine, error) {
	kind, levels, err := f.identify(ctx, options)
	if err != nil {
		return nil, f.named(err)
	}
	return f.start(ctx, kind, levels, options)
}

func (f File) start(ctx context.Context, kind Kind, levels *collection.Collection, options []engine.Option) (*engine.Engine, error) {
	switch kind {
	case Room, Game, PuzzleScript, Source:
		return f.load(ctx, f.Data, options)
	case Collection:
		return f.startCollection(ctx, levels, options)
	}
	return nil, f.named(f.wrongKind(kind, "a room or a game"))
}

func (f File) load(ctx context.Context, data []byte, options []engine.Option) (*engine.Engine, error) {
	own := []engine.Option{engine.WithContext(ctx), engine.WithFileName(f.Name), engine.WithLevel(room.Stage(min(f.Level, math.MaxInt32)))}
	if f.Folder != nil {
		own = append(own, engine.WithFiles(f.Folder))
	}
	return engine.New(data, slices.Concat(options, own)...)
}

// Resume is Start, but also takes a snapshot, and a replay, which it checks and leaves at its last frame.
func (f File) Resume(ctx context.Context, options ...engine.Option) (*engine.Engine, error) {
	kind, levels, err := f.identify(ctx, options)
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

func (f File) named(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", f.Name, err)
}
