package replaytest

import (
	"errors"
	"fmt"

	"github.com/puzzleroom/puzzleroom/room"
)

// Status is what became of one golden, in a word.
type Status string

// The statuses. The first two pass.
const (
	OK       Status = "ok"       // Play matches the golden.
	Updated  Status = "updated"  // Update has written it.
	Mismatch Status = "mismatch" // Play does not match it.
	Missing  Status = "missing"  // A script has no golden, or a room no script.
	Stale    Status = "stale"    // Its script has changed, or that or its room is gone.
	Refused  Status = "refused"  // Update has left it alone, since the script no longer clears the room.
	Desync   Status = "desync"   // The sync test has failed.
	Invalid  Status = "invalid"  // A file is faulty, or cannot be read or written.
)

// Result is what became of one golden.
type Result struct {
	// Name is the script's path from the folder, without its ending. Path is the golden's.
	Name string `json:"name"`
	Path string `json:"path"`
	// Level counts from 1. It is 0 for a script that plays a whole file.
	Level  room.Stage `json:"level,omitempty"`
	Status Status     `json:"status"`
	// Was and Now are the golden's outcome and that of play, as in "cleared at frame 962", or "" if there is none.
	Was string `json:"was,omitempty"`
	Now string `json:"now,omitempty"`
	// Frame is the first wrong one, if that is known.
	Frame *room.Frame `json:"frame,omitempty"`
	// Err says what is wrong in at most a screenful, and is nil if the golden passes.
	Err error `json:"-"`
}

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
	case r.Now == "":
	case r.Status == Mismatch, r.Status == Stale:
		return fmt.Errorf("%w\n\nif that is meant, run with Options.Update", r.Err)
	case r.Status == Missing:
		return fmt.Errorf("%w; run with Options.Update to write it", r.Err)
	case r.Status == Refused:
		return fmt.Errorf("%w; if that is meant, run with Options.Force too", r.Err)
	}
	return r.Err
}

// failure is an error with a status other than Invalid.
type failure struct {
	error
	status Status
	frame  *room.Frame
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
		r.Status, r.Frame = f.status, f.frame
	}
	return r
}
