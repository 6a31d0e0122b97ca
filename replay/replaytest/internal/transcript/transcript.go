// Package transcript is the text golden: all that happened in one run, written for people.
//
// A transcript gives the first frame in full, and for each later one only what could not be foreseen from those before.
// So it pins every frame, and the first line in which two transcripts differ is of the first frame in which the runs do.
// docs/golden-tests.md describes the format.
package transcript

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/puzzleroom/puzzleroom/room"
)

const (
	signature = "puzzleroom golden "
	// The first format is the second without the lines of settings.
	firstFormat, newestFormat = 1, 2
	outcomePrefix             = "outcome: "
	// A scene is one try of one room. These head its first frame and its last board.
	startHeading, endHeading = "start, frame ", "end, frame "
	// mostColumns is the width past which a line goes on in the next, after a continuation.
	mostColumns  = 160
	continuation = `\`
	indent       = "  "
)

// ErrForeign is the error for text that is no transcript at all.
var ErrForeign = errors.New(`it does not begin with "` + signature + `" and a number`)

// Transcript is one run.
type Transcript struct {
	// Outcome is zero if a stored transcript has lost it.
	Outcome Outcome
	format  int
	lines   []line
}

// part is where among a frame's lines one stands.
type part uint8

const (
	inStart part = iota
	inPlay
	inEnd
)

type line struct {
	frame room.Frame
	part  part
	// text lacks the frame's number, and is "" for a heading.
	text string
}

// Bytes returns the file.
func (t Transcript) Bytes() []byte {
	var file bytes.Buffer
	fmt.Fprintf(&file, "%s%d\n%s%s\n", signature, t.format, outcomePrefix, t.Outcome)
	for i, l := range t.lines {
		if l.text == "" || l.part == inPlay && t.lines[i-1].part != inPlay {
			file.WriteByte('\n')
		}
		if isRow(l.text) {
			file.WriteString(l.String() + "\n")
		} else {
			writeFolded(&file, l.String())
		}
	}
	return file.Bytes()
}

func (l line) String() string {
	switch {
	case l.part == inPlay:
		return fmt.Sprint(l.frame, " ", l.text)
	case l.text != "":
		return indent + l.text
	case l.part == inStart:
		return fmt.Sprint(startHeading, l.frame)
	}
	return fmt.Sprint(endHeading, l.frame)
}

func writeFolded(file *bytes.Buffer, text string) {
	rest := []rune(text)
	for len(rest) > mostColumns {
		cut := foldAt(rest)
		file.WriteString(string(rest[:cut]) + continuation + "\n" + indent + indent)
		rest = rest[cut:]
	}
	file.WriteString(string(rest) + "\n")
}

// foldAt prefers the start of a word. No text holds two spaces in a row, so the next line never begins with one, which would be lost.
func foldAt(text []rune) int {
	for cut := mostColumns; cut > mostColumns/2; cut-- {
		if text[cut-1] == ' ' {
			return cut
		}
	}
	if text[mostColumns] == ' ' {
		return mostColumns - 1
	}
	return mostColumns
}

// Parse reads a file's text. It takes any line after the first, since one that is damaged shows as a difference.
func Parse(text string) (Transcript, error) {
	texts := unfold(text)
	if len(texts) == 0 || !strings.HasPrefix(texts[0], signature) {
		return Transcript{}, ErrForeign
	}
	number := strings.TrimPrefix(texts[0], signature)
	format, err := strconv.Atoi(number)
	if err != nil || format < firstFormat || format > newestFormat {
		return Transcript{}, fmt.Errorf("%w golden format %.20q; this release reads formats %d to %d", room.ErrUnsupported, number, firstFormat, newestFormat)
	}
	t := Transcript{format: format}
	var above line
	for _, text := range texts[1:] {
		if outcome, ok := parseOutcome(text); ok && t.Outcome == (Outcome{}) {
			t.Outcome = outcome
			continue
		}
		above = parseLine(text, above)
		t.lines = append(t.lines, above)
	}
	return t, nil
}

// unfold returns the lines without indents, blank ones and comments, and with folded ones joined.
func unfold(text string) (lines []string) {
	var joined strings.Builder
	for piece := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		piece = strings.TrimSpace(piece)
		if piece == "" || piece[0] == '#' && joined.Len() == 0 {
			continue
		}
		piece, goesOn := strings.CutSuffix(piece, continuation)
		joined.WriteString(piece)
		if !goesOn {
			lines = append(lines, joined.String())
			joined.Reset()
		}
	}
	if joined.Len() > 0 {
		lines = append(lines, joined.String())
	}
	return lines
}

func parseLine(text string, above line) line {
	if frame, ok := frameAfter(startHeading, text); ok {
		return line{frame: frame, part: inStart}
	}
	if frame, ok := frameAfter(endHeading, text); ok {
		return line{frame: frame, part: inEnd}
	}
	number, rest, _ := strings.Cut(text, " ")
	if frame, ok := frameAfter("", number); ok && rest != "" {
		return line{frame, inPlay, rest}
	}
	return line{above.frame, above.part, text}
}

func frameAfter(prefix, text string) (room.Frame, bool) {
	number, found := strings.CutPrefix(text, prefix)
	frame, err := strconv.ParseUint(number, 10, 64)
	return room.Frame(frame), found && err == nil
}

// A board's rows stand between bars, which keep the spaces at their ends.
const bar = "|"

func isRow(text string) bool { return strings.HasPrefix(text, bar) }

// boardOf returns the rows among some lines.
func boardOf(lines []line) (rows []string) {
	for _, l := range lines {
		if isRow(l.text) {
			rows = append(rows, strings.TrimSuffix(l.text[len(bar):], bar))
		}
	}
	return rows
}
