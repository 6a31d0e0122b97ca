package replay

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Options say how to read a replay. The zero value checks every frame, under the built-in rule sets.
type Options struct {
	// Engine registers more rule sets and mutators.
	Engine []engine.Option
	// Room, if not nil, is a room file to play instead of the replay's own.
	Room []byte
	// AllowRoom, if not nil, says which room ids may be played. A replay that starts from a snapshot then never may.
	AllowRoom func(id string) bool
	// RequireCleared makes a replay that does not clear its room [Unsolved].
	RequireCleared bool
	// Score adds to a verdict what a leaderboard ranks by.
	Score bool
	// MaxFrames, if not 0, is the most frames to play.
	MaxFrames room.Frame
	// CheckEvents holds a traced replay to its events too, although they are not state.
	CheckEvents bool
	// SyncTest looks for state that the rules keep outside the room. At every frame it rewinds and plays again, plays on
	// from a snapshot's bytes in a new engine, and works the hash out afresh. It is some hundreds of times slower.
	SyncTest bool
}

// Reader plays a replay frame by frame, and checks each.
type Reader struct {
	ctx     context.Context
	options Options
	eng     *engine.Engine
	lines   lineReader
	script  strings.Reader
	scanner *commands.Scanner
	line    line
	// batch is held for the frames that are left of its run.
	batch  commands.Batch
	left   room.Frame
	ending *ending
	sync   *syncTest
	err    error
	// unchecked reads the input alone, for Rerecord.
	unchecked bool

	firstFrame, lastAllowed room.Frame

	// The rest explains a desync.
	traced         bool
	firstTrace     gjson.Result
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
	r := &Reader{ctx: ctx, options: options, lines: lineReader{in: bufio.NewReaderSize(in, bufferBytes)}}
	h, err := readHeader(&r.lines)
	if err == nil {
		r.eng, err = h.load(options.Engine)
	}
	if err != nil {
		return nil, r.atLine(err)
	}
	r.traced, r.firstTrace, r.recordedLayout = h.trace.IsArray(), h.trace, r.eng.View().Layout()
	if err := r.chooseRoom(h); err != nil {
		return nil, err
	}
	r.scanner = commands.NewScanner("input", &r.script, r.eng.Machine().Commands()...)
	r.firstFrame, r.lastAllowed = r.eng.Frame(), commands.MaxFrames
	if options.MaxFrames != 0 {
		r.lastAllowed = r.firstFrame + min(options.MaxFrames, commands.MaxFrames)
	}
	if options.SyncTest {
		r.sync = &syncTest{catalog: engine.WithCatalog(engine.Catalog(append(slices.Clip(options.Engine), engine.WithStrictReads())...).Compiled())}
		r.err = r.sync.begin(r.eng)
	}
	return r, nil
}

func (r *Reader) chooseRoom(h header) error {
	if r.options.Room != nil {
		other, err := engine.New(r.options.Room, r.options.Engine...)
		switch {
		case err != nil:
			return err
		case !h.hasStart():
			r.eng = other
		case other.View().Layout().ID() != r.recordedLayout.ID():
			return errors.New("the replay starts from a snapshot, so it cannot be played in another room")
		}
	}
	switch allow := r.options.AllowRoom; {
	case allow == nil:
	case h.hasStart():
		r.err = &statusError{WrongRoom, "it starts from a snapshot, not from the room's first frame"}
	case !allow(r.eng.View().Layout().ID()):
		r.err = &statusError{WrongRoom, "its room is none of the allowed ones"}
	}
	return nil
}

// Engine returns the engine, at the frame that Next last played. Do not move it.
func (r *Reader) Engine() *engine.Engine { return r.eng }

// Batch returns that frame's input. It is valid until the next call of Next.
func (r *Reader) Batch() commands.Batch { return r.batch }

// Next plays and checks one frame. After the last one it checks the end of the file, and returns [io.EOF] if all is well.
// A wrong frame gives a [*DesyncError]. Any error is final.
func (r *Reader) Next() error {
	if r.err == nil {
		r.err = onlyTrueEnd(r.next())
	}
	return r.err
}

// onlyTrueEnd keeps a hook that panics with io.EOF from passing for the end of a good replay.
func onlyTrueEnd(err error) error {
	if _, panicked := errors.AsType[*state.PanicError](err); panicked && errors.Is(err, io.EOF) {
		return &statusError{Invalid, err.Error()}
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

// hurry plays up to the last frame of the run in hand. Within a run, a frame needs no more than its hash checked.
func (r *Reader) hurry() error {
	l, view := &r.line, r.eng.View()
	for ; r.left > 1 && view.Frame() < r.lastAllowed && !view.Phase().Over(); r.left-- {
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
		if err := r.sync.check(r.eng, r.batch); err != nil {
			return err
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
	case r.ctx.Err() != nil:
		return &statusError{Limit, fmt.Sprintf("stopped at frame %d: %v", frame, context.Cause(r.ctx))}
	}
	return nil
}

// finish plays to the end, and returns nil if all is well.
func (r *Reader) finish() error {
	// A large room's frames may take long, so there the context is polled at each.
	plain := !r.options.SyncTest && !r.options.CheckEvents && r.eng.View().Len() <= 1000
	err := r.err
	for err == nil {
		if err = r.next(); err == nil && plain {
			err = r.hurry()
		}
	}
	if err = onlyTrueEnd(err); errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// Resume plays a replay into a new engine, checking it as Verify does, and returns that at the last frame with all its history.
func Resume(r io.Reader, options ...engine.Option) (*engine.Engine, error) {
	reader, err := newReader(context.Background(), r, Options{Engine: options})
	if err == nil {
		err = reader.finish()
	}
	if err != nil {
		return nil, err
	}
	return reader.eng, nil
}
