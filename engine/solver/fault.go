package solver

import (
	"fmt"

	"github.com/puzzleroom/puzzleroom/commands"
)

// FaultError is an error of the rules, such as a panic, that a search has run into.
type FaultError struct {
	// Input brings it about, from the frame at which the search began.
	Input commands.Script
	Err   error
}

// Error says what went wrong, where in the rules' code, and after which input.
func (e *FaultError) Error() string {
	return fmt.Sprintf("%v; the input that brings it about is: %s", e.Err, e.Input)
}

// Unwrap returns Err.
func (e *FaultError) Unwrap() error { return e.Err }
