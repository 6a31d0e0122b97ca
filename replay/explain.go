package replay

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// desync returns the error for the present frame, with the recorded state if the replay has a trace.
func (r *Reader) desync(reason string) *DesyncError {
	v := r.eng.View()
	err := &DesyncError{Frame: v.Frame(), reason: reason}
	if !r.verdictOnly {
		err.Actual = v.Clone()
	}
	if r.traced {
		r.explain(err)
	}
	return err
}

// explain adds the recorded state, and how the present one differs from it.
func (r *Reader) explain(err *DesyncError) {
	recorded, failure := r.recordedState()
	if failure != nil {
		err.reason = strings.TrimPrefix(err.reason+"; the trace does not fit these rules: "+failure.Error(), "; ")
		return
	}
	err.Recorded, err.Diffs = recorded, room.Diff(recorded.View, r.eng.View())
}

// recordedState builds on the last state that matched, with the trace's changes.
func (r *Reader) recordedState() (*room.GameRoom, error) {
	var diffs []room.FieldDiff
	var err error
	switch previous := r.previousFrame(); {
	case previous != nil && beginsTry(previous.View):
	case previous != nil && r.eng.Frame() > r.firstFrame+1:
		diffs = room.Diff(room.View{}, previous.View)
	case r.firstTrace == "":
		err = errUnreadTrace
	default:
		// The first frame has no check of its own, and the room file may have changed.
		diffs, err = r.readChanges(nil, gjson.Parse(r.firstTrace))
	}
	if err == nil {
		diffs, err = r.readChanges(diffs, r.tracedNow().Get("changes"))
	}
	if err != nil {
		return nil, err
	}
	return room.FromDiffs(r.recordedLayout, r.eng.Frame(), slices.Values(diffs))
}

// previousFrame plays the line again up to the frame before the present. Keeping each frame would slow every traced replay.
func (r *Reader) previousFrame() *room.GameRoom {
	if r.line.played == 0 {
		return nil
	}
	f := state.NewRunner(r.lineStart.Room())
	for _, run := range r.line.runs {
		for range run.frames {
			if f.Frame()+1 >= r.eng.Frame() {
				return f.GameRoom
			}
			if r.ctx.Err() != nil || r.eng.Machine().Update(f, r.line.batch(run)) != nil {
				return nil
			}
		}
	}
	return nil
}

func (r *Reader) checkEvents(actual []state.Event) error {
	if recorded := r.tracedEvents(); !slices.Equal(recorded, actual) {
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
