package transcript

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
)

// Equal reports whether two transcripts say the same, however their files were saved.
func (t Transcript) Equal(other Transcript) bool {
	return t.format == other.format && t.Outcome == other.Outcome && slices.Equal(t.lines, other.lines)
}

// Difference is where a run parts from a transcript.
type Difference struct {
	// Frame is the first wrong one.
	Frame room.Frame
	// Stale, unless it is "", says how the script has changed. Nothing below is then set.
	Stale string
	// Details has at least one line: the wrong fields, or else the wrong lines.
	Details []string
	// Recorded and Actual are the boards, if they are known.
	Recorded, Actual []string
	// Afterwards says, for a room that starts otherwise, whether that matters to play.
	Afterwards string
}

// Explain says how two transcripts that are not equal differ. The engine is the one of which actual was made.
func Explain(ctx context.Context, recorded, actual Transcript, eng *engine.Engine) Difference {
	frame, p, found := firstDifference(recorded.lines, actual.lines)
	if !found {
		return Difference{Frame: actual.Outcome.Frame, Details: []string{"the golden's outcome is not that of its own last frame"}}
	}
	was, now := linesAt(recorded.lines, frame, p), linesAt(actual.lines, frame, p)
	d := Difference{Frame: frame}
	switch {
	case len(recorded.lines) == 0 || recorded.lines[len(recorded.lines)-1].part != inEnd:
		d.Details = []string{"the golden is cut short: it lacks its last board"}
	case p == inPlay && inputOf(was) != inputOf(now):
		d.Stale = fmt.Sprintf("the script has changed, from frame %d on", frame)
	case p == inPlay:
		d.explainFrame(ctx, was, eng)
	case p == inEnd && len(was) == 0:
		d.Stale = fmt.Sprintf("it goes on after the script ends at frame %d", frame)
	case p == inEnd && len(now) == 0:
		d.Stale = fmt.Sprintf("the script goes on after it ends at frame %d", frame)
	default:
		d.Recorded, d.Actual = boardOf(was), boardOf(now)
	}
	if p == inStart && d.Details == nil {
		d.Details, d.Afterwards = differences(was, now, floorAt(eng, frame)), afterwards(recorded, actual)
	}
	if d.Details == nil && d.Stale == "" {
		d.Details = wrongLines(was, now)
	}
	return d
}

func (l line) before(other line) bool {
	return l.frame < other.frame || l.frame == other.frame && l.part < other.part
}

func firstDifference(a, b []line) (frame room.Frame, p part, found bool) {
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	a, b = a[same:], b[same:]
	switch {
	case len(a) == 0 && len(b) == 0:
		return 0, 0, false
	case len(a) == 0, len(b) > 0 && b[0].before(a[0]):
		return b[0].frame, b[0].part, true
	}
	return a[0].frame, a[0].part, true
}

func linesAt(lines []line, frame room.Frame, p part) []line {
	return slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return l.frame != frame || l.part != p })
}

func inputOf(frame []line) string {
	if len(frame) > 0 && strings.HasPrefix(frame[0].text, inputSubject+afterSubject) {
		return frame[0].text
	}
	return ""
}

// explainFrame finds the wrong fields and both boards, unless the recorded lines no longer fit the rules.
func (d *Difference) explainFrame(ctx context.Context, recordedLines []line, eng *engine.Engine) {
	actual := eng.Fork()
	if d.Frame == 0 || actual.Seek(d.Frame) != nil {
		return
	}
	s, err := follow(ctx, eng, d.Frame-1)
	if err != nil {
		return
	}
	recorded, err := s.recall(recordedLines)
	if err != nil {
		return
	}
	for _, diff := range room.Diff(recorded.View, actual.View()) {
		d.Details = append(d.Details, diff.String())
	}
	d.Recorded, d.Actual = recorded.Board(), actual.View().Board()
}

// floorAt names the terrain that goes without saying.
func floorAt(history *engine.Engine, frame room.Frame) string {
	eng := history.Fork()
	_ = eng.Seek(frame) // If play never got there, the last room's will do.
	for _, terrain := range eng.Machine().Rules().Terrain {
		return terrain.Name
	}
	return "unset"
}

func afterwards(recorded, actual Transcript) string {
	play := func(t Transcript) []line {
		return slices.DeleteFunc(slices.Clone(t.lines), func(l line) bool { return l.part != inPlay })
	}
	if frame, _, found := firstDifference(play(recorded), play(actual)); found {
		return fmt.Sprintf("play goes another way from frame %d", frame)
	}
	return "play goes just as before"
}

// wrongLines gives the first line that differs, on each side.
func wrongLines(recorded, actual []line) []string {
	for len(recorded) > 0 && len(actual) > 0 && recorded[0] == actual[0] {
		recorded, actual = recorded[1:], actual[1:]
	}
	first := func(lines []line) string {
		if len(lines) == 0 {
			return "nothing"
		}
		return fmt.Sprintf("%q", strings.TrimSpace(lines[0].String()))
	}
	return []string{"recorded " + first(recorded), "actual " + first(actual)}
}
