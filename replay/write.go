package replay

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/jsontext"
	"github.com/puzzleroom/puzzleroom/room"
)

// WriteOption changes what a replay holds.
type WriteOption func(*Recorder)

// WithTrace adds each frame's changed fields and events, so that a desync can name the entity and the field.
// It makes a replay about 50 times larger.
func WithTrace() WriteOption { return func(r *Recorder) { r.tracer = new(tracer) } }

// Write writes the history that leads to the engine's present frame. The same play gives the same bytes on every platform.
func Write(w io.Writer, eng *engine.Engine, options ...WriteOption) error {
	r, err := NewRecorder(w, eng, options...)
	if err != nil {
		return err
	}
	return r.Close()
}

// Recorder writes a replay while it is played, a whole line at a time. If the process dies, what it
// has written reads as [Truncated] and lacks at most the last 256 frames.
type Recorder struct {
	w      io.Writer
	eng    *engine.Engine
	jumps  uint64
	frame  room.Frame
	tracer *tracer
	input  commands.Script
	checks checks
	err    error
}

type headerLine struct {
	Format       int32           `json:"format"`
	Rules        string          `json:"rules"`
	RulesVersion int32           `json:"rules_version"`
	Mutators     []room.Ref      `json:"mutators,omitempty"`
	Room         json.RawMessage `json:"room"`
	Start        []byte          `json:"start,omitempty"`
}

type framesLine struct {
	Input  string `json:"input"`
	Checks []byte `json:"checks"`
}

var errClosed = errors.New("the recorder is closed")

// NewRecorder writes the header and the history so far. From then on, move the engine only by the recorder's Update.
func NewRecorder(w io.Writer, eng *engine.Engine, options ...WriteOption) (*Recorder, error) {
	r := &Recorder{w: w, eng: eng}
	for _, apply := range options {
		apply(r)
	}
	origin, restored := eng.Origin()
	past := eng.Input()
	if len(past) > 0 {
		atOrigin, err := engine.FromSnapshot(origin, engine.WithoutHistory())
		if err != nil {
			return nil, err
		}
		r.eng = atOrigin
	}
	if err := r.writeHeader(origin, restored); err != nil {
		return nil, err
	}
	r.jumps, r.frame = r.eng.Jumps(), r.eng.Frame()
	for batch := range past.Batches() {
		if _, err := r.Update(batch); err != nil {
			return nil, err
		}
	}
	if r.eng.Hash() != eng.Hash() {
		return nil, fmt.Errorf("the rules are not deterministic: playing the history again gives another frame %d", eng.Frame())
	}
	r.eng, r.jumps = eng, eng.Jumps()
	return r, nil
}

func (r *Recorder) writeHeader(origin engine.Snapshot, restored bool) (err error) {
	layout := r.eng.View().Layout()
	if game := layout.Game(); game != nil {
		layout = game.Layout(1)
	}
	header := headerLine{
		Format: formatFor(r.eng), Rules: layout.Rules().Name, RulesVersion: layout.Rules().Version,
		Mutators: layout.Mutators(), Room: layout.JSON(),
	}
	if restored {
		header.Start, err = origin.MarshalBinary()
	}
	var trace []byte
	if r.tracer != nil && err == nil {
		trace, err = r.tracer.begin(r.eng.View())
	}
	if err != nil {
		return err
	}
	return writeLine(r, header, trace)
}

// formatFor returns the oldest format that can express the room and any input for it.
func formatFor(eng *engine.Engine) int32 {
	hasArgs := func(spec commands.Spec) bool { return len(spec.Args) > 0 }
	if slices.ContainsFunc(eng.Machine().Vocabulary().Commands, hasArgs) {
		return newestFormat
	}
	return eng.View().Layout().Format()
}

// Update plays one frame, as the engine's own does, and records it. Once a write has failed it plays no more.
func (r *Recorder) Update(batch commands.Batch) (engine.Result, error) {
	if err := r.check(); err != nil {
		return engine.Result{}, err
	}
	result, err := r.eng.Update(batch)
	if err != nil || result.Frame == r.frame {
		return result, err
	}
	r.frame, r.input = result.Frame, r.input.Append(batch, 1)
	r.jumps = r.eng.Jumps() // A new try of a game is one.
	r.checks.add(r.eng.Hash())
	if r.tracer != nil {
		if err := r.tracer.add(r.eng.View(), result.Events); err != nil {
			r.err = fmt.Errorf("tracing frame %d: %w; record it without a trace", result.Frame, err)
			return result, r.err
		}
	}
	if r.checks.frames() == framesPerLine {
		return result, r.writeFrames()
	}
	return result, nil
}

func (r *Recorder) check() error {
	if r.err == nil && (r.eng.Jumps() != r.jumps || r.eng.Frame() != r.frame) {
		r.err = errors.New("the engine has moved without the recorder; use Write for a history with rewinds")
	}
	return r.err
}

func (r *Recorder) writeFrames() error {
	line := framesLine{Input: r.input.String(), Checks: binary.BigEndian.AppendUint64(r.checks.perFrame, r.checks.digest)}
	var trace []byte
	if r.tracer != nil {
		trace = r.tracer.items.Next(r.tracer.items.Len())
	}
	r.input, r.checks = r.input[:0], checks{perFrame: line.Checks[:0]}
	return writeLine(r, line, trace)
}

// Close writes the rest and the last line. It does not close the writer.
func (r *Recorder) Close() error {
	err := r.check()
	if err == nil && r.checks.frames() > 0 {
		err = r.writeFrames()
	}
	if err == nil {
		err = writeLine(r, endingOf(r.eng.View()), nil)
	}
	if err == nil {
		r.err = errClosed
	}
	return err
}

// writeLine adds a trace with these items, if there are any.
func writeLine[Line headerLine | framesLine | ending](r *Recorder, line Line, trace []byte) error {
	text, err := jsontext.Append(nil, line)
	end := "\n"
	if len(trace) > 0 {
		text, end = append(bytes.TrimSuffix(text, []byte("}")), `,"trace":[`...), "]}\n"
	}
	if err == nil && len(text)+len(trace)+len(end) > room.MaxFileBytes {
		err = errLongLine()
	}
	if err == nil {
		_, err = bytes.NewReader(slices.Concat(text, trace, []byte(end))).WriteTo(r.w) // It notices a short write.
	}
	if err != nil {
		r.err = fmt.Errorf("writing the replay: %w", err)
	}
	return r.err
}
