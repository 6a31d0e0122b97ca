package solver

import (
	"errors"
	"fmt"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/state"
)

// FaultError is an error of the rules, such as a panic, that a search has run into.
type FaultError struct {
	// Input brings it about, from the frame at which the search began.
	Input commands.Script
	Err   error
}

// Error says what went wrong, where in the rules' code, and after which input.
func (e *FaultError) Error() string {
	text := e.Err.Error()
	if panicked, ok := errors.AsType[*state.PanicError](e.Err); ok && panicked.Place() != "" {
		text += ", at " + panicked.Place()
	}
	return fmt.Sprintf("%s; the input that brings it about is: %s", text, e.Input)
}

// Unwrap returns Err.
func (e *FaultError) Unwrap() error { return e.Err }
