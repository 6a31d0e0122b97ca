package replay

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Reader plays a replay frame by frame, and checks each.
type Reader struct {
	ctx             context.Context
	options         Options
	eng             *engine.Engine
	roomID          string
	lines           lineReader
	script          strings.Reader
	stoppableScript stoppable
	scanner         *commands.Scanner
	line            line
	// batch is held for the frames that are left of its run.
	batch  commands.Batch
	left   room.Frame
	ending *ending
	sync   *syncTest
	err    error
	// replacedEngine is at the start of the replay's own room, if Options.Room has taken its place.
	replacedEngine *engine.Engine
	// ranking, unless it is nil, says which commands the replay may hold.
	ranking *state.Machine
	// unchecked reads the input alone, for Rerecord.
	unchecked bool
	// verdictOnly is set by Verify. Verdicts do not include the room, so a desync need not copy it.
	verdictOnly bool

	firstFrame, lastAllowed room.Frame

	// The rest explains a desync.
	traced         bool
	firstTrace     string
	recordedLayout *room.Layout
	lineStart      room.Snapshot
}

// NewReader reads the header and loads the room. Its errors and Next's become verdicts through [VerdictOf].
func NewReader(ctx context.Context, r io.Reader, options Options) (*Reader, error) {
	options.Engine = append(slices.Clip(options.Engine), engine.WithoutHistory())
	return newReader(ctx, r, options)
}

func newReader(ctx context.Context, in io.Reader, options Options) (*Reader, error) {
	const bufferBytes = 4 << 10
	options.Engine = append([]engine.Option{engine.WithContext(ctx)}, options.Engine...)
	r := &Reader{ctx: ctx, options: options}
	if options.MaxBytes != 0 {
		in = &rationed{in: in, mostBytes: options.MaxBytes}
	}
	r.lines = lineReader{ctx: ctx, in: bufio.NewReaderSize(charset.NewReader(stoppable{ctx, in}), bufferBytes)}
	if err := r.open(); err != nil {
		if ctx.Err() != nil {
			return nil, &statusError{status: Limit, message: fmt.Sprintf("stopped while loading: %v", context.Cause(ctx))}
		}
		return nil, err
	}
	r.ranking = r.referee()
	r.stoppableScript = stoppable{ctx, &r.script}
	r.scanner = r.eng.Machine().Vocabulary().NewScanner("input", &r.script)
	r.firstFrame, r.lastAllowed = r.eng.Frame(), commands.MaxFrames
	if options.MaxFrames != 0 {
		r.lastAllowed = r.firstFrame + min(options.MaxFrames, commands.MaxFrames)
	}
	if options.SyncTest {
		r.sync, r.err = newSyncTest(ctx, r.eng, options.Engine)
		r.err = r.final(cmp.Or(ctx.Err(), r.err))
	}
	return r, nil
}

// Engine returns the engine, at the frame that Next last played. Do not move it.
func (r *Reader) Engine() *engine.Engine { return r.eng }

// Batch returns that frame's input. It is valid until the next call of Next.
func (r *Reader) Batch() commands.Batch { return r.batch }

// Next plays and checks one frame. After the last one it checks the end of the file, and returns [io.EOF] if all is well.
// A wrong frame gives a [*DesyncError]. Any error is final.
func (r *Reader) Next() error {
	if r.err == nil {
		r.err = r.final(r.next())
	}
	return r.err
}

// final words the error that ends the reading.
func (r *Reader) final(err error) error {
	_, panicked := errors.AsType[*state.PanicError](err)
	switch {
	case panicked && errors.Is(err, io.EOF):
		// That is not to pass for the end of a good replay.
		return &statusError{status: Invalid, message: err.Error()}
	case err != nil && r.ctx.Err() != nil && (errors.Is(err, r.ctx.Err()) || errors.Is(err, context.Cause(r.ctx))):
		return &statusError{status: Limit, message: fmt.Sprintf("stopped at frame %d: %v", r.eng.Frame(), context.Cause(r.ctx))}
	}
	return err
}

func (r *Reader) next() error {
	if err := r.prepare(); err != nil {
		return err
	}
	r.left--
	r.line.played++
	result, err := r.eng.Update(r.batch)
	if err != nil || r.unchecked {
		return err
	}
	return r.check(result.Events)
}

// playRestOfRun plays a run of equal batches up to its last frame, which it leaves to next.
// The frames before that need only their hashes checked, which saves a twentieth of all the work.
func (r *Reader) playRestOfRun() error {
	l, view := &r.line, r.eng.View()
	frames := min(max(r.left, 1)-1, r.lastAllowed-view.Frame())
	for ; frames > 0 && !view.Phase().Over() && r.ctx.Err() == nil; frames-- {
		r.left--
		l.played++
		if _, err := r.eng.Update(r.batch); err != nil {
			return err
		}
		if !l.take(view.Hash()) {
			return r.desync("")
		}
	}
	return nil
}

// prepare finds the next frame's batch, and makes sure that it may be played.
func (r *Reader) prepare() error {
	l := &r.line
	for l.played == l.frames {
		if err := r.readLine(); err != nil {
			return err
		}
	}
	if r.left == 0 {
		r.batch, r.left = l.batch(l.runs[l.nextRun]), l.runs[l.nextRun].frames
		l.nextRun++
	}
	return r.mayPlay(r.eng.Frame())
}

func (r *Reader) check(events []state.Event) error {
	if r.sync != nil {
		if err := r.sync.check(r.eng, r.batch, r.line.played == r.line.frames); err != nil {
			return cmp.Or(r.ctx.Err(), err)
		}
	}
	switch l, frame := &r.line, r.eng.Frame(); {
	case !l.take(r.eng.Hash()):
		return r.desync("")
	case l.played == l.frames && l.digest != l.checks.digest:
		first := frame - l.frames + 1
		return &DesyncError{Frame: first, reason: fmt.Sprintf("the digest of frames %d to %d disagrees, so one of them is wrong", first, frame)}
	case r.options.CheckEvents && r.traced:
		return r.checkEvents(events)
	}
	return nil
}

var errPastEnd = errors.New("there is input after the room's end")

func (r *Reader) mayPlay(frame room.Frame) error {
	switch {
	case r.eng.Phase().Over():
		return r.atLine(fmt.Errorf("%w at frame %d", errPastEnd, frame))
	case frame == r.lastAllowed:
		return fmt.Errorf("the replay is past the %w of %d frames", commands.ErrLimit, r.lastAllowed-r.firstFrame)
	case r.needsReferee():
		return cmp.Or(r.checkPlayable(), r.ctx.Err())
	}
	return r.ctx.Err()
}

// finish plays to the end, and returns nil if all is well.
func (r *Reader) finish() error {
	hashOnly := !r.options.SyncTest && !r.options.CheckEvents
	err := r.err
	for err == nil {
		err = r.next()
		if err == nil && hashOnly && !r.needsReferee() {
			err = r.playRestOfRun()
		}
	}
	err = r.final(err)
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// Resume plays a replay into a new engine, checking it as Verify does, and returns that at the last frame with all its history.
// It gives up when the context of [engine.WithContext] ends.
func Resume(r io.Reader, options ...engine.Option) (*engine.Engine, error) {
	reader, err := newReader(engine.Context(options...), r, Options{Engine: options})
	if err == nil {
		err = reader.finish()
	}
	if err != nil {
		return nil, err
	}
	return reader.eng, nil
}
