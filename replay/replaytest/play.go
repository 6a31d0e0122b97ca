package replaytest

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
)

// play returns an engine that has played the script in the room, as both are now.
func (g golden) play(ctx context.Context) (*engine.Engine, error) {
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	if err := g.checkSources(); err != nil {
		return nil, err
	}
	eng, err := g.levels.start(ctx, g.level)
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

func syncTest(ctx context.Context, eng *engine.Engine, options []engine.Option) error {
	const advice = "a new golden will not help: keep all state in the room's declared fields"
	var recorded bytes.Buffer
	if err := replay.Write(&recorded, eng); err != nil {
		return fail(Desync, "sync test: %w\n\n%s", err, advice)
	}
	reader, err := replay.NewReader(ctx, &recorded, replay.Options{Engine: options, SyncTest: true})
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
