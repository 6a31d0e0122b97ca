package replay

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

var strictBase64 = base64.StdEncoding.Strict()

// line is one line of frames, as read, and how far it has been played. Its memory serves the next line too.
type line struct {
	runs     []run
	commands []commands.Command
	frames   room.Frame
	checks   checks
	trace    gjson.Result
	// traced has the trace's entry for each frame, once that is needed.
	traced []gjson.Result

	played  room.Frame
	nextRun int
	digest  uint64
}

// run has its batch in the line's commands.
type run struct {
	from, to int
	frames   room.Frame
}

func (l *line) batch(r run) commands.Batch { return l.commands[r.from:r.to:r.to] }

// take adds the hash of the frame just played to the digest, and reports whether its own check matches.
func (l *line) take(hash room.Hash) bool {
	l.digest = fold(l.digest, hash)
	return l.checks.matches(l.played, hash)
}

// readLine reads the next line of frames. At the last line it checks that, and returns io.EOF.
func (r *Reader) readLine() error {
	var values [6]gjson.Result
	r.line.trace, r.line.traced = gjson.Result{}, nil // Or two long lines would be held at once.
	err := r.lines.next()
	if err == nil {
		if script, checked, usual := cutUsualLine(r.lines.text, r.line.checks.perFrame[:0]); usual {
			return r.atLine(r.readFrames(script, checked, nil, gjson.Result{}))
		}
		err = r.lines.members([]string{"input", "checks", "trace", "frames", "phase", "hash"}, values[:])
	}
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, errCut):
		return &statusError{status: Truncated, message: fmt.Sprintf("the last line is missing or cut; the replay is good up to frame %d", r.eng.Frame())}
	case err != nil:
	case values[0].Exists():
		err = r.readParsedFrames(values[0], values[1], values[2])
	case values[3].Exists():
		err = r.readEnding(values[3], values[4], values[5])
		if err == nil {
			return r.end()
		}
	default:
		err = errors.New(`it has neither "input" nor "frames"`)
	}
	return r.atLine(err)
}

// cutUsualLine takes apart a line of frames that is spelt just as a Recorder spells it, and appends its decoded checks
// to the buffer. Parsing those lines would add a twentieth to all the work. It takes only what the parser would read alike.
func cutUsualLine(text string, buffer []byte) (script string, checked []byte, usual bool) {
	text, opens := strings.CutPrefix(text, `{"input":"`)
	text, closes := strings.CutSuffix(text, `"}`)
	script, encoded, joined := strings.Cut(text, `","checks":"`)
	// Base64 passes over a line break, which JSON forbids.
	if !opens || !closes || !joined || !standsForItself(script) || strings.IndexByte(encoded, '\r') >= 0 {
		return "", nil, false
	}
	checked, err := strictBase64.AppendDecode(buffer, []byte(encoded))
	return script, checked, err == nil
}

// standsForItself reports whether text between quotes is a JSON string of that very text.
func standsForItself(text string) bool {
	for i := range len(text) {
		if b := text[i]; b < ' ' || b == '"' || b == '\\' {
			return false
		}
	}
	return true
}

func (r *Reader) atLine(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("line %d: %w", r.lines.number, err)
}

func (r *Reader) readParsedFrames(input, encoded, trace gjson.Result) error {
	if input.Type != gjson.String {
		return badValue("input", "a script", input)
	}
	checked, err := strictBase64.AppendDecode(r.line.checks.perFrame[:0], []byte(encoded.Str))
	if err != nil || encoded.Type != gjson.String {
		err = badValue("checks", "base64", encoded)
	}
	return r.readFrames(input.Str, checked, err, trace)
}

// readFrames makes a line the one in hand. A fault in its input comes before that in its checks, if there is one.
func (r *Reader) readFrames(script string, data []byte, badChecks error, trace gjson.Result) error {
	l := &r.line
	wasShort := l.frames > 0 && l.frames < framesPerLine
	*l = line{runs: l.runs[:0], commands: l.commands[:0], trace: trace}
	if err := r.readInput(script); err != nil || r.unchecked {
		return err
	}
	if l.frames == 0 || l.frames > framesPerLine || wasShort {
		return fmt.Errorf("every line of input holds %d frames, and only the last may hold fewer", framesPerLine)
	}
	if badChecks != nil {
		return badChecks
	}
	size := checkBytes * int(l.frames)
	if len(data) != size+digestBytes {
		return fmt.Errorf("the input has %d frames, but the checks cover %d", l.frames, max(0, len(data)-digestBytes)/checkBytes)
	}
	l.checks = checks{perFrame: data[:size], digest: binary.BigEndian.Uint64(data[size:])}
	if r.traced {
		r.eng.View().Save(&r.lineStart)
	}
	return nil
}

func (r *Reader) readInput(script string) error {
	l := &r.line
	r.script.Reset(script)
	defer r.script.Reset("")
	r.scanner.Reset(&r.stoppableScript)
	for (r.unchecked || l.frames <= framesPerLine) && r.scanner.Scan() {
		next, from := r.scanner.Run(), len(l.commands)
		l.commands = append(l.commands, next.Batch...)
		l.runs, l.frames = append(l.runs, run{from, len(l.commands), next.Frames}), l.frames+next.Frames
	}
	return r.scanner.Err()
}

func (r *Reader) readEnding(frames, phase, hash gjson.Result) error {
	count, err := wholeNumber("frames", frames)
	if err != nil {
		return err
	}
	if phase.Type != gjson.String {
		return badValue("phase", "a string", phase)
	}
	r.ending = &ending{Frames: room.Frame(count), Phase: room.Phase(strings.Clone(phase.Str))}
	if r.ending.Hash.UnmarshalText([]byte(hash.Str)) != nil && !r.unchecked {
		return badValue("hash", "16 hexadecimal digits", hash)
	}
	return nil
}

func (r *Reader) end() error {
	if recorded, actual := *r.ending, endingOf(r.eng.View()); recorded != actual && !r.unchecked {
		err := r.desync(fmt.Sprintf("the last line says %s, but play gives %s", recorded, actual))
		if recorded.Frames != actual.Frames {
			err.Frame = min(recorded.Frames, actual.Frames) + 1
		}
		return err
	}
	if err := r.lines.next(); !errors.Is(err, io.EOF) {
		return r.atLine(errors.Join(err, errors.New("there is data after the last line")))
	}
	if r.options.RequireCleared && r.eng.Phase() != room.Cleared {
		return &statusError{status: Unsolved, message: fmt.Sprintf("the room is not cleared: it is %s at frame %d", r.eng.Phase(), r.eng.Frame())}
	}
	return io.EOF
}

func (e ending) String() string {
	return fmt.Sprintf("frame %d, phase %.40q, hash %s", e.Frames, e.Phase, e.Hash)
}
