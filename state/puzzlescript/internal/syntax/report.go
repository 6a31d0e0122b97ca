package syntax

import (
	"context"
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
)

// MaxRemarks is the most faults, and the most warnings, that a report keeps.
const MaxRemarks = 50

// A Place is a position in the source. Both numbers count from 1, the column in characters.
type Place struct{ Line, Column int }

// A Remark is a fault or a warning.
type Remark struct {
	Place
	Err error
}

// A Report collects what is wrong with a source. Faults refuse it, and warnings do not.
type Report struct {
	Faults, Warnings []Remark
	stopped          bool
}

// Fail adds a fault, unless it is there already.
func (r *Report) Fail(at Place, format string, args ...any) {
	if r.stopped {
		return
	}
	err := fmt.Errorf(format, args...)
	if slices.ContainsFunc(r.Faults, func(f Remark) bool { return f.Place == at && f.Err.Error() == err.Error() }) {
		return
	}
	r.Faults = append(r.Faults, Remark{at, err})
	r.stopped = len(r.Faults) == MaxRemarks
}

// Warn adds a warning, unless the last one is at the same place.
func (r *Report) Warn(at Place, format string, args ...any) {
	if n := len(r.Warnings); r.keepsWarnings() && (n == 0 || r.Warnings[n-1].Place != at) {
		r.Warnings = append(r.Warnings, Remark{at, fmt.Errorf(format, args...)})
	}
}

// keepsWarnings reports whether there is room for another, and so a use in wording it well.
func (r *Report) keepsWarnings() bool { return len(r.Warnings) < MaxRemarks }

// PastLimit adds the fault that something is too large, and stops the work.
func (r *Report) PastLimit(at Place, what string, limit int, unit string) {
	if !r.stopped {
		r.Faults = append(r.Faults, Remark{at, fmt.Errorf("%s past the %w of %d %s", what, commands.ErrLimit, limit, unit)})
		r.stopped = true
	}
}

// Heed stops the work if a context has ended, and makes that a fault.
func (r *Report) Heed(ctx context.Context) {
	if err := ctx.Err(); err != nil && !r.stopped {
		r.Faults = append(r.Faults, Remark{Place{1, 1}, err})
		r.stopped = true
	}
}

// Stopped reports whether there is no use in looking for more faults.
func (r *Report) Stopped() bool { return r.stopped }
