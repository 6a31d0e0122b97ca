package transcript

import (
	"fmt"

	"github.com/puzzleroom/puzzleroom/room"
)

// Outcome is how a run ended.
type Outcome struct {
	Phase room.Phase
	Frame room.Frame
}

// OutcomeOf returns the outcome of a run that stops here.
func OutcomeOf(v room.View) Outcome { return Outcome{Phase: v.Phase(), Frame: v.Frame()} }

// String returns the outcome as in "cleared at frame 962", or "" for the zero one.
func (o Outcome) String() string {
	if o == (Outcome{}) {
		return ""
	}
	return fmt.Sprintf("%s at frame %d", o.Phase, o.Frame)
}

// FallsShortOf reports whether a room that was cleared before no longer is.
func (o Outcome) FallsShortOf(before Outcome) bool {
	return before.Phase == room.Cleared && o.Phase != room.Cleared
}

func parseOutcome(text string) (o Outcome, ok bool) {
	_, _ = fmt.Sscanf(text, outcomePrefix+"%s at frame %d", &o.Phase, &o.Frame) // What was not read fails the comparison.
	return o, text == outcomePrefix+o.String()
}
