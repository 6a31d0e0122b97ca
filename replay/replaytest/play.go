package replaytest

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
)

// play returns an engine that has played the script in the room, as both are now.
func (g golden) play(ctx context.Context, options Options) (*engine.Engine, error) {
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	if err := g.checkSources(); err != nil {
		return nil, err
	}
	eng, err := options.load(g.room, g.level)
	if err != nil {
		return nil, err
	}
	text, err := readFile(g.input)
	if err != nil {
		return nil, err
	}
	var script commands.Script
	scanner := eng.Machine().Vocabulary().NewScanner(g.input, bytes.NewReader(text))
	for scanner.Scan() {
		script = script.Append(scanner.Run().Batch, scanner.Run().Frames)
	}
	if err := scanner.Err(); err != nil {
		return nil, err
	}
	for batch, err := range eng.Turns(script.Batches()) {
		if err == nil {
			_, err = eng.Update(batch)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", g.input, err)
		}
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
	}
	return eng, nil
}

func (o Options) load(path string, level room.Stage) (*engine.Engine, error) {
	if o.Load != nil {
		return o.Load(path, level)
	}
	root, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }() // It was only read.
	return o.open(path, engine.WithFiles(root.FS()), engine.WithLevel(level))
}

func (o Options) open(path string, more ...engine.Option) (*engine.Engine, error) {
	data, err := readFile(path)
	if err != nil {
		return nil, err
	}
	return engine.New(data, slices.Concat(o.Engine, more, []engine.Option{engine.WithFileName(path)})...)
}

func syncTest(ctx context.Context, eng *engine.Engine, options Options) error {
	const advice = "a new golden will not help: keep all state in the room's declared fields"
	var recorded bytes.Buffer
	if err := replay.Write(&recorded, eng); err != nil {
		return fail(Desync, "sync test: %w\n\n%s", err, advice)
	}
	reader, err := replay.NewReader(ctx, &recorded, replay.Options{Engine: options.Engine, SyncTest: true})
	for err == nil {
		err = reader.Next()
	}
	if desync, ok := errors.AsType[*replay.DesyncError](err); ok {
		return fail(Desync, "%w%s\n\n%s", err, evidenceOf(desync), advice).at(desync.Frame)
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
