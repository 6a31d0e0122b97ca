package replaytest

import (
	"errors"
	"fmt"

	"github.com/puzzleroom/puzzleroom/internal/walk"
	"github.com/puzzleroom/puzzleroom/room"
)

// Status is what became of one golden, or of one level of a design file, in a word.
type Status string

// The statuses. The first two pass.
const (
	OK       Status = "ok"       // Play matches the golden, or all that the level's entry says is true.
	Updated  Status = "updated"  // Update has written it.
	Mismatch Status = "mismatch" // Play does not match the golden.
	Missing  Status = "missing"  // A script has no golden, a level has no test, or an entry has no solution.
	Stale    Status = "stale"    // What it was made from has changed or is gone.
	Refused  Status = "refused"  // Update has left it alone, since that would need Force.
	Desync   Status = "desync"   // The sync test has failed.
	Invalid  Status = "invalid"  // A file is faulty, or cannot be read or written.

	Unsolvable Status = "unsolvable" // Nothing clears the level any more.
	Shortcut   Status = "shortcut"   // It can be cleared in fewer moves than its entry claims.
	Bypassed   Status = "bypassed"   // It can be cleared without a mechanic that was needed.
	Rerouted   Status = "rerouted"   // The entry's solution fails, and another clears the level.
	Unproved   Status = "unproved"   // No solution was found, or a claim could not be settled, within the bounds.
)

// Result is what became of one golden, or of one level of a design file.
type Result struct {
	// Name is the script's or the design file's path from the folder, without its ending. A design file's is followed by the level.
	Name string `json:"name"`
	// Path is that of the golden or the design file.
	Path string `json:"path"`
	// Level counts from 1. It is 0 for a script that plays a whole file, and for an entry whose level is gone.
	Level  room.Stage `json:"level,omitempty"`
	Status Status     `json:"status"`
	// Was and Now are the golden's outcome and that of play, as in "cleared at frame 962", or "" if there is none.
	// For a design file, Now sums up an entry that passes, and Was is the status that an update has mended.
	Was string `json:"was,omitempty"`
	Now string `json:"now,omitempty"`
	// Frame is the first wrong one, if that is known.
	Frame *room.Frame `json:"frame,omitempty"`
	// Input is a script that shows what is wrong with a level's entry, such as the shortcut.
	Input string `json:"input,omitempty"`
	// Err says what is wrong in at most a screenful, and is nil if the test passes.
	Err error `json:"-"`

	mendable bool
}

func (r Result) isOfDesign() bool { return walk.HasEnding(r.Path, designEnding) }

// Place names the golden, or the design file and the level.
func (r Result) Place() string {
	if r.isOfDesign() && r.Level != 0 {
		return fmt.Sprintf("%s level %d", r.Path, r.Level)
	}
	return r.Path
}

// Mendable reports whether a failure is one that Update may put right.
func (r Result) Mendable() bool { return r.mendable }

// Outcome sets the old outcome beside the new, as in "was cleared at frame 962, now active at frame 962".
func (r Result) Outcome() string {
	switch {
	case r.Was == "" || r.Now == "":
		return r.Now
	case r.Was == r.Now:
		return "still " + r.Now
	}
	return fmt.Sprintf("was %s, now %s", r.Was, r.Now)
}

// withAdvice adds what to do about a failure.
func (r Result) withAdvice() error {
	switch {
	case r.Status == Refused:
		return fmt.Errorf("%w; if that is meant, run with Options.Force too", r.Err)
	case r.mendable && r.Status == Missing:
		return fmt.Errorf("%w; run with Options.Update to write it", r.Err)
	case r.mendable:
		return fmt.Errorf("%w\n\nif that is meant, run with Options.Update", r.Err)
	}
	return r.Err
}

// failure is an error with a status other than Invalid.
type failure struct {
	error
	status Status
	frame  *room.Frame
	input  string
}

func (f failure) Unwrap() error { return f.error }

func fail(status Status, format string, args ...any) failure {
	return failure{error: fmt.Errorf(format, args...), status: status}
}

func (f failure) at(frame room.Frame) failure {
	f.frame = &frame
	return f
}

func (r Result) failed(err error) Result {
	r.Status, r.Err = Invalid, err
	if f, ok := errors.AsType[failure](err); ok {
		r.Status, r.Frame, r.Input = f.status, f.frame, f.input
	}
	return r
}
