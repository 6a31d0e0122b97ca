package state

import (
	"errors"
	"fmt"
	"path"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// PanicError is a panic in a hook of a rule set or a mutator.
type PanicError struct {
	// Frame is the one that was being played, or 0 while the room loaded.
	Frame room.Frame
	// Err is what the hook panicked with.
	Err error
	// Stack is where, as [debug.Stack] gives it.
	Stack []byte
}

// Error says what went wrong, and at which line of the rules' own code.
func (e *PanicError) Error() string {
	if errors.Is(e.Err, commands.ErrLimit) {
		return fmt.Sprintf("frame %d: %v", e.Frame, e.Err)
	}
	text := fmt.Sprintf("the rules panicked at frame %d: %v", e.Frame, e.Err)
	if place := e.place(); place != "" {
		text += ", at " + place
	}
	return text
}

// place returns the file and line at which the hook's own code panicked, as in "snakes/rules.go:41", or "".
// It names only the file's own folder, since a verifier may show the error to a stranger.
func (e *PanicError) place() string {
	// A stack has two lines for each call: the function, and then a tab, the file and line, and an offset.
	lines := strings.Split(string(e.Stack), "\n")
	start := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "panic(") })
	for i := start + 2; start >= 0 && i+1 < len(lines); i += 2 {
		if !isEngineCode(lines[i]) {
			place, _, _ := strings.Cut(strings.TrimSpace(lines[i+1]), " +0x")
			folder, file := path.Split(place)
			return path.Join(path.Base(folder), file)
		}
	}
	return ""
}

// isEngineCode reports whether a function is one of those that panic on a hook's behalf.
func isEngineCode(function string) bool {
	const module = "github.com/puzzleroom/puzzleroom/"
	prefixes := []string{"runtime.", "slices.", module + "room.", module + "room/", module + "state."}
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(function, prefix) })
}

// Unwrap returns Err.
func (e *PanicError) Unwrap() error { return e.Err }

// catch, when deferred, turns a panic into an error.
func catch(frame room.Frame, err *error) {
	if value := recover(); value != nil {
		*err = panicError(frame, value)
	}
}

func panicError(frame room.Frame, value any) error {
	cause, isError := value.(error)
	if !isError {
		cause = fmt.Errorf("%v", value)
	}
	return &PanicError{Frame: frame, Err: cause, Stack: debug.Stack()}
}
