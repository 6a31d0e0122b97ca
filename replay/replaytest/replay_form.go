package replaytest

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/replay/replaytest/internal/transcript"
	"github.com/puzzleroom/puzzleroom/room"
)

// replayForm is the golden that is a traced replay.
type replayForm struct {
	eng     *engine.Engine
	options []engine.Option
}

// outcomeOf reads the last line alone, since the rules may no longer lead there.
func (f replayForm) outcomeOf(stored []byte) (transcript.Outcome, error) {
	text := strings.TrimSpace(charset.Read(stored).Content)
	last := gjson.Parse(text[strings.LastIndexByte(text, '\n')+1:])
	if !last.Get("hash").Exists() {
		return transcript.Outcome{}, nil
	}
	return transcript.Outcome{Phase: room.Phase(last.Get("phase").Str), Frame: room.Frame(last.Get("frames").Uint())}, nil
}

func (f replayForm) record([]byte) ([]byte, error) {
	var recorded bytes.Buffer
	err := replay.Write(&recorded, f.eng, replay.WithTrace())
	return recorded.Bytes(), err
}

// compare goes by meaning, not by bytes, so that a new title, line ends or a later release's extra keys fail nothing.
func (f replayForm) compare(ctx context.Context, stored []byte) error {
	err := f.compareFrames(ctx, stored)
	if desync, ok := errors.AsType[*replay.DesyncError](err); ok {
		return cmp.Or[error](f.renamed(ctx, stored), fail(Mismatch, "%w%s", err, evidenceOf(desync)).at(desync.Frame))
	}
	if err != nil {
		return err
	}
	return f.compareHeader(ctx, stored)
}

func (f replayForm) compareFrames(ctx context.Context, stored []byte) error {
	options := replay.Options{Engine: f.options, Room: f.eng.View().Layout().JSON(), CheckEvents: true}
	reader, err := replay.NewReader(ctx, bytes.NewReader(stored), options)
	if err != nil {
		return err
	}
	for batch := range f.eng.Input().Batches() {
		frame := reader.Engine().Frame() + 1
		err := reader.Next()
		if errors.Is(err, io.EOF) || err == nil && !slices.Equal(batch, reader.Batch()) {
			return fail(Stale, "the golden is stale: the script has changed, from frame %d on", frame).at(frame)
		}
		if err != nil {
			return err
		}
	}
	switch err := reader.Next(); {
	case err == nil:
		return fail(Stale, "the golden is stale: it goes on after the script ends at frame %d", f.eng.Frame())
	case !errors.Is(err, io.EOF):
		return err
	}
	return nil
}

func (f replayForm) compareHeader(ctx context.Context, stored []byte) error {
	asRecorded, err := replay.NewReader(ctx, bytes.NewReader(stored), replay.Options{Engine: f.options})
	if err != nil {
		return err
	}
	switch changes := transcript.ChangedSettings(asRecorded.Engine(), f.eng); {
	case len(changes) > 0:
		return fail(Mismatch, "the room's settings have changed, although every frame still matches%s", evidence(changes, nil, nil)).at(0)
	case asRecorded.Engine().View().Layout().ID() != f.eng.View().Layout().ID():
		return fail(Stale, "the golden is stale: the room has changed, although every frame still matches")
	}
	return nil
}

// renamed returns the failure of a golden that differs from play only in what things are called, or else nil.
// The golden holds the source that it was recorded in, so it can still be played under the old names.
func (f replayForm) renamed(ctx context.Context, stored []byte) error {
	asRecorded, err := replay.Resume(bytes.NewReader(stored), append(slices.Clip(f.options), engine.WithContext(ctx))...)
	if err != nil {
		return nil //nolint:nilerr // The rules have changed, which is more than a name.
	}
	recorded, recordedErr := transcript.Of(ctx, asRecorded)
	actual, actualErr := transcript.Of(ctx, f.eng)
	if recordedErr != nil || actualErr != nil {
		return nil //nolint:nilerr // The caller has the desync to report.
	}
	return renamed(recorded, actual, f.eng)
}
