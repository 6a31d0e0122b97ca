package replaytest

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
)

const mend = "if that is meant, run with Options.Update"

// current is a room and its script as they are now.
type current struct {
	roomJSON []byte
	// eng has played the script.
	eng *engine.Engine
}

func (g golden) run(ctx context.Context, options Options) error {
	now, err := g.play(ctx, options)
	if err != nil {
		return err
	}
	if options.Update {
		var recorded bytes.Buffer
		if err := replay.Write(&recorded, now.eng, replay.WithTrace()); err != nil {
			return err
		}
		if err := replaceFile(g.replay, recorded.Bytes()); err != nil {
			return err
		}
	}
	stored, err := os.ReadFile(g.replay)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("the golden %s is missing; run with Options.Update to write it", g.replay)
	} else if err != nil {
		return err
	}
	if err := now.compare(ctx, stored, options); err != nil {
		return fmt.Errorf("%s: %w", g.replay, err)
	}
	return nil
}

func (g golden) play(ctx context.Context, options Options) (current, error) {
	roomJSON, roomErr := os.ReadFile(g.room)
	script, inputErr := os.ReadFile(g.input)
	if err := errors.Join(roomErr, inputErr); err != nil {
		if _, statErr := os.Stat(g.replay); statErr == nil {
			return current{}, fmt.Errorf("the golden %s is stale; delete it, or bring back what it was made from: %w", g.replay, err)
		}
		return current{}, fmt.Errorf("a golden needs a room and a script: %w", err)
	}
	eng, err := engine.New(roomJSON, append(slices.Clip(options.Engine), engine.WithFileName(g.room))...)
	if err != nil {
		return current{}, err
	}
	scanner := commands.NewScanner(g.input, bytes.NewReader(script), eng.Machine().Commands()...)
	for scanner.Scan() {
		for left := scanner.Run().Frames; left > 0 && !eng.Phase().Over(); left-- {
			if _, err := eng.Update(scanner.Run().Batch); err != nil || ctx.Err() != nil {
				return current{}, cmp.Or(err, context.Cause(ctx))
			}
		}
	}
	return current{roomJSON, eng}, scanner.Err()
}

// compare goes by meaning, not by bytes, so that a new title, line ends or a later release's extra keys fail nothing.
func (c current) compare(ctx context.Context, stored []byte, options Options) error {
	reader, err := replay.NewReader(ctx, bytes.NewReader(stored), replay.Options{
		Engine: options.Engine, Room: c.roomJSON, CheckEvents: true, SyncTest: options.SyncTest,
	})
	if err != nil {
		return err
	}
	for batch := range c.eng.Input().Batches() {
		frame := reader.Engine().Frame() + 1
		if err = reader.Next(); errors.Is(err, io.EOF) || err == nil && !slices.Equal(batch, reader.Batch()) {
			return fmt.Errorf("the golden is stale: the script has changed, from frame %d on; %s", frame, mend)
		} else if err != nil {
			return explain(err)
		}
	}
	if err = reader.Next(); err == nil {
		return fmt.Errorf("the golden is stale: it goes on after the script ends at frame %d; %s", c.eng.Frame(), mend)
	} else if !errors.Is(err, io.EOF) {
		return explain(err)
	}
	return c.compareHeader(ctx, stored, options)
}

func (c current) compareHeader(ctx context.Context, stored []byte, options Options) error {
	asRecorded, err := replay.NewReader(ctx, bytes.NewReader(stored), replay.Options{Engine: options.Engine})
	switch {
	case err != nil:
		return err
	case asRecorded.Engine().View().Layout().ID() != c.eng.View().Layout().ID():
		return fmt.Errorf("the golden is stale: the room has changed, although every frame still matches; %s", mend)
	case !gjson.GetBytes(bytes.TrimPrefix(stored, []byte("\uFEFF")), "trace").IsArray():
		return errors.New("the golden has no trace; run with Options.Update to write one")
	}
	return nil
}

// replaceFile leaves a file that is right alone, and never leaves half of one.
func replaceFile(path string, data []byte) error {
	if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, data) {
		return nil
	}
	temporary := fmt.Sprintf("%s.%d.tmp", path, os.Getpid())
	err := os.WriteFile(temporary, data, 0o666)
	if err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary) // It may never have been made.
	}
	return err
}
