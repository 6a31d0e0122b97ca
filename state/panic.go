package state

import (
	"errors"
	"fmt"
	"runtime/debug"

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

// Error says what went wrong, without the stack.
func (e *PanicError) Error() string {
	if errors.Is(e.Err, commands.ErrLimit) {
		return fmt.Sprintf("frame %d: %v", e.Frame, e.Err)
	}
	return fmt.Sprintf("the rules panicked at frame %d: %v", e.Frame, e.Err)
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
