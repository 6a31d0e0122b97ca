package replay

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/puzzleroom/puzzleroom/room"
)

// ErrOutcomeChanged is matched by the error of a [Rerecord] that ends in another phase, or whose room ends at another frame.
// With Options.Room it is also matched if that is another game altogether, or if unfinished play no longer comes to the same point.
var ErrOutcomeChanged = errors.New("the outcome would change")

// Rerecord plays a replay's input, ignores its checks, and writes it with new ones. It keeps a trace, and mends a
// truncated replay. It heeds the options Engine, Room and MaxFrames.
//
// With [ErrOutcomeChanged] the new replay is written whole all the same, and the caller may keep it. With any other error it is not.
func Rerecord(ctx context.Context, w io.Writer, r io.Reader, options Options) error {
	reader, err := NewReader(ctx, r, Options{Engine: options.Engine, Room: options.Room, MaxFrames: options.MaxFrames})
	if err != nil {
		return err
	}
	if err := badBytesIn(reader.eng.View().Layout()); err != nil {
		return err // The new replay would have lost that text.
	}
	reader.unchecked = true // Unchecked runs can be of any length.
	var writeOptions []WriteOption
	if reader.traced {
		writeOptions = append(writeOptions, WithTrace())
	}
	recorder, err := NewRecorder(w, reader.eng.Fork(), writeOptions...)
	var was, now *course
	if reader.replacedEngine != nil {
		was, now = newCourse(reader.replacedEngine), newCourse(reader.eng)
	}
	for err == nil && reader.Next() == nil {
		_, err = recorder.Update(reader.batch)
		if was != nil {
			was.play(reader.batch)
			now.note()
		}
	}
	if err != nil {
		return err
	}
	endedEarly, err := reader.skipRest()
	if err == nil {
		err = recorder.Close()
	}
	if err != nil {
		return err
	}
	if err := outcomeChange(reader.ending, endingOf(reader.eng.View()), endedEarly); err != nil || was == nil {
		return err
	}
	return was.changeTo(now)
}

// skipRest reads on to the last line, past any input that the room ended before.
func (r *Reader) skipRest() (endedEarly bool, err error) {
	err = r.err
	endedEarly = errors.Is(err, errPastEnd)
	if endedEarly {
		err = r.readLine()
		for err == nil {
			err = r.readLine()
		}
	}
	if errors.Is(err, io.EOF) || statusOf(err) == Truncated {
		err = nil
	}
	return endedEarly, err
}

func outcomeChange(recorded *ending, actual ending, endedEarly bool) error {
	switch {
	case recorded != nil && (recorded.Phase != actual.Phase || actual.Phase.Over() && recorded.Frames != actual.Frames):
		return fmt.Errorf("%w from %s to %s", ErrOutcomeChanged, outcome(recorded.Phase, recorded.Frames), outcome(actual.Phase, actual.Frames))
	case endedEarly:
		return fmt.Errorf("%w: the room would be %s, before the input ends", ErrOutcomeChanged, outcome(actual.Phase, actual.Frames))
	}
	return nil
}

func outcome(phase room.Phase, frame room.Frame) string {
	return fmt.Sprintf("%.40q at frame %d", phase, frame)
}
