// Package findings writes what an analysis has found as text for people: a table of a game's levels, or one level in full.
package findings

import (
	"fmt"
	"io"
	"strconv"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/internal/plural"
)

// Level is all that is known of one level.
type Level struct {
	Path string
	// Number counts from 1, and is 0 for a file of one room.
	Number int
	// Name is the two together, for people.
	Name string
	// Tiles are the level as it is drawn in its file, or nil.
	Tiles []string
	// Lead is the input that brings a game to the level, if its rules carry something in.
	Lead commands.Script
	analysis.Report
	// Err is why the level could not be analysed. The report then has only a status and a message.
	Err error
	// Played is nil unless the level is that of a replay. It is then at the replay's last frame.
	Played *engine.Engine
	// Edits is nil unless they were asked for.
	Edits         []analysis.Edit
	EditsCutShort bool
}

// Text writes some levels, each as soon as it is added. A failed write is left for the writer's owner to notice.
type Text interface {
	Add(Level)
	End()
}

// Paint may colour some text by a status.
type Paint func(text string, status solver.Status) string

// page is where a text goes.
type page struct {
	out   io.Writer
	paint Paint
}

// section starts a paragraph.
func (p page) section(format string, args ...any) { fmt.Fprintf(p.out, "\n"+format+"\n", args...) }

func (p page) item(format string, args ...any) { fmt.Fprintf(p.out, "  "+format+"\n", args...) }

// listMechanics writes nothing if there are none.
func (p page) listMechanics(heading string, mechanics []analysis.Finding) {
	if len(mechanics) > 0 {
		p.section("%s", heading)
	}
	for _, f := range mechanics {
		p.item("%s", describe(f))
	}
}

// Remedy says what to do about a search that was cut short.
func Remedy(reason solver.Reason) string {
	switch reason {
	case solver.OutOfTime:
		return "a longer --timeout would see more"
	case solver.OutOfMemory:
		return "more --memory would see more"
	case solver.Interrupted:
		return "the search was interrupted"
	case solver.TooManyCommands:
		return "the rules allow too many moves to try them all"
	}
	return "more --positions would see more"
}

// grouped spells a number as in 1,234,567.
func grouped(n int64) string {
	digits := strconv.FormatInt(n, 10)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

func counted[N int | int64](count N, noun string) string {
	return grouped(int64(count)) + " " + plural.Noun(count, noun)
}

// deadShare is the dead ends' share of all positions. It says 0% or 100% only if that is exact.
func deadShare(r analysis.Report) string {
	if r.DeadEnds == 0 || r.DeadEnds == r.Positions {
		return fmt.Sprint(100*min(r.DeadEnds, 1), "%")
	}
	percent := (200*r.DeadEnds + r.Positions) / (2 * r.Positions)
	return fmt.Sprint(min(max(percent, 1), 99), "%")
}
