package room

import (
	"fmt"
	"strings"
)

// MaxFaults is the most faults that one error holds.
const MaxFaults = 50

// LoadError is all that is wrong with a room file, up to [MaxFaults], in file order.
type LoadError struct {
	File   string
	Faults []Fault
}

// Fault is one thing wrong with a room file.
type Fault struct {
	// Line and Column count from 1, the column in characters.
	Line, Column int
	// Path is the place in the JSON, as in "entities[2].kind". The whole room is "$". It is "" in a rule language.
	Path string
	Err  error
}

// Error returns a line for each fault: file:line:column: path: cause.
func (e *LoadError) Error() string {
	lines := make([]string, len(e.Faults))
	for i, f := range e.Faults {
		lines[i] = fmt.Sprintf("%s:%d:%d: ", e.File, f.Line, f.Column)
		if f.Path != "" {
			lines[i] += f.Path + ": "
		}
		lines[i] += fmt.Sprint(f.Err)
	}
	if len(lines) >= MaxFaults {
		lines = append(lines, fmt.Sprintf("%s: stopped after %d faults", e.File, len(lines)))
	}
	return strings.Join(lines, "\n")
}

// Unwrap returns the faults' causes.
func (e *LoadError) Unwrap() []error {
	causes := make([]error, len(e.Faults))
	for i, f := range e.Faults {
		causes[i] = f.Err
	}
	return causes
}
