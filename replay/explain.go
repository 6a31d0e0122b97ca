package replay

import (
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// desync returns the error for the present frame, with the recorded state if the replay has a trace.
func (r *Reader) desync(reason string) *DesyncError {
	v := r.eng.View()
	err := &DesyncError{Frame: v.Frame(), Actual: v.Clone(), reason: reason}
	if r.traced {
		r.explain(err)
	}
	return err
}

// explain builds the recorded state from the last one that matched and the trace's changes.
func (r *Reader) explain(err *DesyncError) {
	var before []change
	previous := r.previousFrame()
	if err.Frame > r.firstFrame+1 && previous != nil {
		before = changesOf(room.Diff(room.View{}, previous.View))
	} else {
		// The first frame has no check of its own, and the room file may have changed.
		before = readTrace[change](r.firstTrace)
	}
	if previous != nil && beginsTry(previous.View) {
		before = nil
	}
	changes := traceAt(readTrace[tracedFrame](r.line.trace), err.Frame).Changes
	recorded, failure := r.recordedLayout.Assemble(err.Frame, func(yield func(room.FieldDiff) bool) {
		for _, c := range slices.Concat(before, changes) {
			if !yield(c.diff()) {
				return
			}
		}
	})
	if failure != nil {
		err.reason += "; the trace does not fit these rules: " + failure.Error()
		return
	}
	err.Recorded, err.Diffs = recorded, room.Diff(recorded.View, err.Actual.View)
}

// previousFrame plays the line again up to the frame before the present. Keeping each frame would slow every traced replay.
func (r *Reader) previousFrame() *room.GameRoom {
	if r.line.played == 0 {
		return nil
	}
	f := state.NewFrame(r.lineStart.Room())
	for _, run := range r.line.runs {
		for range run.frames {
			if f.Frame()+1 >= r.eng.Frame() {
				return f.GameRoom
			}
			if r.eng.Machine().Update(f, r.line.batch(run)) != nil {
				return nil
			}
		}
	}
	return nil
}

func (r *Reader) checkEvents(actual []state.Event) error {
	if r.line.played == 1 {
		r.line.events = readTrace[tracedFrame](r.line.trace)
	}
	if recorded := traceAt(r.line.events, r.eng.Frame()).Events; !slices.Equal(recorded, actual) {
		return r.desync(fmt.Sprintf("events: recorded %q, actual %q", describe(recorded), describe(actual)))
	}
	return nil
}

func describe(events []state.Event) []string {
	texts := make([]string, len(events))
	for i, e := range events {
		texts[i] = fmt.Sprintf("%s %s #%d at %d,%d", e.Type, e.Kind, e.Entity, e.X, e.Y)
	}
	return texts
}
