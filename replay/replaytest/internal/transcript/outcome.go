package transcript

import (
	"fmt"

	"github.com/puzzleroom/puzzleroom/room"
)

// Outcome is how a run ended.
type Outcome struct {
	Phase room.Phase
	Frame room.Frame
	// Stage is where a game stands that is not cleared, and otherwise 0.
	Stage room.Stage
}

const outcomeFormat, stageFormat = "%s at frame %d", " in stage %d"

// OutcomeOf returns the outcome of a run that stops here.
func OutcomeOf(v room.View) Outcome {
	o := Outcome{Phase: v.Phase(), Frame: v.Frame()}
	if o.Phase != room.Cleared {
		o.Stage = v.Stage()
	}
	return o
}

// String returns the outcome as in "cleared at frame 962", or "" for the zero one.
func (o Outcome) String() string {
	switch {
	case o == Outcome{}:
		return ""
	case o.Stage == 0:
		return fmt.Sprintf(outcomeFormat, o.Phase, o.Frame)
	}
	return fmt.Sprintf(outcomeFormat+stageFormat, o.Phase, o.Frame, o.Stage)
}

// FallsShortOf reports whether a room that was cleared before no longer is.
func (o Outcome) FallsShortOf(before Outcome) bool {
	return o.Phase != room.Cleared && (before.Phase == room.Cleared || max(o.Stage, 1) < before.Stage)
}

func parseOutcome(text string) (o Outcome, ok bool) {
	// The stage is optional, and whatever else was not read fails the comparison.
	_, _ = fmt.Sscanf(text, outcomePrefix+outcomeFormat+stageFormat, &o.Phase, &o.Frame, &o.Stage)
	return o, text == outcomePrefix+o.String()
}
