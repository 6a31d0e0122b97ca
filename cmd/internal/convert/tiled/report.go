package tiled

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"github.com/puzzleroom/puzzleroom/commands"
)

const maxFaults = 50

// A report gathers faults, so that the designer can mend them in one go.
type report struct {
	faults   []error
	warnings []string
	stopped  bool // After a limit or too many faults, nothing more is read.
}

func (r *report) failf(where, format string, args ...any) {
	r.fail(where, fmt.Errorf(format, args...))
}

func (r *report) warnf(where, format string, args ...any) {
	if len(r.warnings) < maxFaults {
		r.warnings = append(r.warnings, where+": "+fmt.Sprintf(format, args...))
	}
}

func (r *report) fail(where string, err error) {
	if r.stopped {
		return
	}
	r.stopped = errors.Is(err, commands.ErrLimit)
	if !r.stopped && len(r.faults) == maxFaults {
		r.stopped = true
		r.faults = append(r.faults, fmt.Errorf("stopped after %d faults", maxFaults))
		return
	}
	r.faults = append(r.faults, printable{fmt.Errorf("%s: %w", where, err)})
}

// whole reads a required attribute. After a fault it returns low.
func (r *report) whole(where string, e *element, name string, low, high int64) int64 {
	n, ok := parseWhole(e.attr(name), low, high)
	if !ok {
		r.failf(where, "%s is %.60q; it must be a whole number from %d to %d", name, e.attr(name), low, high)
		return low
	}
	return n
}

// number reads an attribute that defaults to 0.
func (r *report) number(where string, e *element, name string) float64 {
	text := e.attr(name)
	if text == "" {
		return 0
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		r.failf(where, "%s is %.60q; it must be a number", name, text)
		return 0
	}
	return n
}

// size reads a width and height in tiles. After a fault it is empty.
func (r *report) size(where string, e *element) image.Point {
	before := len(r.faults)
	width := r.whole(where, e, "width", 1, 1<<53)
	height := r.whole(where, e, "height", 1, 1<<53)
	if max(width, height) > maxSideTiles {
		r.fail(where, tooWide(width, height))
	}
	if len(r.faults) > before || r.stopped {
		return image.Point{}
	}
	return image.Pt(int(width), int(height))
}

func tooWide(width, height int64) error {
	return fmt.Errorf("%d x %d tiles is %w", width, height, limitf("%[1]d x %[1]d", maxSideTiles))
}

// parseWhole accepts 2.0 for 2, as scripts that write maps often do.
func parseWhole(text string, low, high int64) (int64, bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || n != math.Trunc(n) || n < float64(low) || n > float64(high) {
		return 0, false
	}
	return int64(n), true
}

// mend suggests the nearest of the known names, or else lists them.
func mend(name string, known []string) string {
	slices.Sort(known)
	if meant := nearest(name, known); meant != "" {
		return fmt.Sprintf("did you mean %q?", meant)
	}
	return "use one of " + strings.Join(slices.Compact(known), ", ")
}

// nearest returns the known name of which a name could be a misspelling, or "".
func nearest(name string, known []string) string {
	const longestTypoBytes = 60
	if len(name) > longestTypoBytes {
		return ""
	}
	distance := func(other string) int { return levenshtein.ComputeDistance(name, other) }
	meant := slices.MinFunc(known, func(a, b string) int { return distance(a) - distance(b) })
	if distance(meant) > min(2, len(name)/2) {
		return ""
	}
	return meant
}

// printable keeps control characters out of an error, whoever worded its cause.
type printable struct{ error }

func (p printable) Unwrap() error { return p.error }

func (p printable) Error() string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return unicode.ReplacementChar
	}, p.error.Error())
}
