// Package playable tells what a file is, and opens whatever can be played: a room, a game, a Sokoban collection,
// a PuzzleScript file, a snapshot or a replay. It works on bytes, so that every frontend reads the same files alike.
package playable

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"slices"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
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

// Parse reads a room or a game once, for [Start] to begin any of its levels. A collection and a PuzzleScript file are games.
// Any other kind gives a [*WrongKindError].
func (f File) Parse(ctx context.Context, options ...engine.Option) (*state.File, error) {
	return f.identify(ctx, options).parse(ctx)
}

func (f identified) parse(ctx context.Context) (*state.File, error) {
	switch {
	case f.tooLarge != nil:
		return nil, f.tooLarge
	case f.sokobanErr != nil:
		return nil, fmt.Errorf("%s: %w", f.input.Name, f.sokobanErr)
	}
	switch f.kind {
	case Room, Game, PuzzleScript, Source:
		return f.catalog.Parse(ctx, f.input)
	case Collection:
		return f.catalog.Prepare(ctx, f.sokoban.Describe(f.input))
	}
	return nil, fmt.Errorf("%s: %w", f.input.Name, f.wrongKind("a room or a game"))
}

// Paths is [state.File.Paths] for a game file whose rooms need not be at hand. Any other file has none,
// and a faulty game may have none: loading it tells why.
func (f File) Paths(ctx context.Context, options ...engine.Option) []string {
	f.Folder = nil
	if file := f.identify(ctx, options); file.kind == Game {
		if parsed, err := file.parse(ctx); err == nil {
			return parsed.Paths()
		}
	}
	return nil
}

// Start opens a room or a game at frame 0. Its errors are those of [File.Parse] and [Start].
func (f File) Start(ctx context.Context, options ...engine.Option) (*engine.Engine, error) {
	parsed, err := f.Parse(ctx, options...)
	if err != nil {
		return nil, err
	}
	return Start(ctx, parsed, f.Level, options...)
}

// Start opens one level of a parsed file, or for level 0 all of it. The engine keeps the context, as [engine.WithContext] says.
func Start(ctx context.Context, file *state.File, level int, options ...engine.Option) (*engine.Engine, error) {
	stage := room.Stage(max(math.MinInt32, min(level, math.MaxInt32)))
	eng, err := engine.Start(file, stage, append(slices.Clip(options), engine.WithContext(ctx))...)
	if err != nil && level == 0 && isCollection(file) && file.Levels() > 1 && ctx.Err() == nil {
		advice := fmt.Errorf("%s: a game needs all its levels; the good ones can be played one at a time (--level N)", file.Name())
		return nil, errors.Join(err, advice)
	}
	return eng, err
}

func isCollection(file *state.File) bool { return file.IsList() && file.Game().Source == nil }

// Resume is Start, but also takes a snapshot, and a replay, which it checks and leaves at its last frame.
func (f File) Resume(ctx context.Context, options ...engine.Option) (*engine.Engine, error) {
	file := f.identify(ctx, options)
	if file.kind != Replay && file.kind != Snapshot {
		parsed, err := file.parse(ctx)
		if err != nil {
			return nil, err
		}
		return Start(ctx, parsed, f.Level, options...)
	}
	var eng *engine.Engine
	var err error
	switch {
	case f.Level != 0:
		err = fmt.Errorf("a level cannot be taken out of a %s", file.kind)
	case file.kind == Replay:
		eng, err = replay.Resume(bytes.NewReader(f.Data), options...)
	default:
		eng, err = restore(f.Data, options)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.Name, err)
	}
	return eng, nil
}

func restore(data []byte, options []engine.Option) (*engine.Engine, error) {
	var snapshot engine.Snapshot
	if err := snapshot.UnmarshalBinary(data); err != nil {
		return nil, err
	}
	return engine.FromSnapshot(snapshot, options...)
}
