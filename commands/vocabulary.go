package commands

import (
	"bufio"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzleroom/puzzleroom/internal/charset"
)

// Vocabulary is all that a room's input may say. The zero value is the standard commands, for one player.
// Get a room's from state.Machine.
type Vocabulary struct {
	// Seats is the number of players. 0 counts as 1.
	Seats Seat
	// Commands are those beside the standard ones.
	Commands []Spec
}

// Spec declares a command's name and arguments.
type Spec struct {
	Name Command `json:"name"`
	Args []Arg   `json:"args,omitempty"`
}

// Arg declares an argument: a whole number in a range that includes both ends.
type Arg struct {
	Name string `json:"name"`
	Min  int32  `json:"min"`
	Max  int32  `json:"max"`
}

func vocabularyOf(extra []Command) Vocabulary {
	var v Vocabulary
	for _, name := range extra {
		v.Commands = append(v.Commands, Spec{Name: name})
	}
	return v
}

// NewScanner returns a scanner of a script. The name, a file's for instance, leads each error.
func (v Vocabulary) NewScanner(name string, r io.Reader) *Scanner {
	return &Scanner{name: name, vocabulary: v, in: bufio.NewReaderSize(charset.NewReader(r), bufferBytes), line: 1}
}

// Parse reads a whole script. Its error is that of [Scanner.Err].
func (v Vocabulary) Parse(text string) (Script, error) {
	var script Script
	scanner := v.NewScanner("", strings.NewReader(text))
	for scanner.Scan() {
		script = script.Append(scanner.Run().Batch, scanner.Run().Frames)
	}
	if err := scanner.Err(); err != nil {
		return nil, err
	}
	return script, nil
}

// Check refuses a command that is unknown, has the wrong arguments, or is not spelt as [Command.With] spells it.
func (v Vocabulary) Check(c Command) error {
	name := c.Name()
	spec := Spec{Name: name}
	if !name.Standard() {
		i := slices.IndexFunc(v.Commands, func(own Spec) bool { return own.Name == name })
		if i < 0 {
			return fmt.Errorf("there is no command %.60q", name)
		}
		spec = v.Commands[i]
	}
	var buffer [usualArgs]int32
	args, err := v.readArgs(spec, string(c), buffer[:0])
	if err != nil {
		return err
	}
	if !spelledPlainly(c) {
		return fmt.Errorf("%.60q is written %q", c, name.With(args...))
	}
	return nil
}

// Forms yields a command with each choice of its arguments, and a standard command once for each seat.
func (v Vocabulary) Forms(spec Spec) iter.Seq[Command] {
	if spec.Name.Standard() {
		spec.Args = []Arg{{Min: 1, Max: int32(max(1, v.Seats))}}
	}
	return func(yield func(Command) bool) {
		args := make([]int32, len(spec.Args))
		for i, arg := range spec.Args {
			args[i] = arg.Min
		}
		for more := true; more; {
			more = yield(spec.Name.With(args...)) && spec.countOn(args)
		}
	}
}

// countOn moves arguments on to their next choice, as an odometer does. It returns false after the last.
func (s Spec) countOn(args []int32) bool {
	for i, arg := range s.Args {
		if args[i] < arg.Max {
			args[i]++
			return true
		}
		args[i] = arg.Min
	}
	return false
}

// usualArgs is how many arguments are read without allocating.
const usualArgs = 8

// spelledPlainly reports whether no shorter text means the same, so that the same play is always the same bytes.
func spelledPlainly(c Command) bool {
	if c != c.Name() && c.Name().Standard() && c.Seat() == 1 {
		return false
	}
	for part := range strings.SplitSeq(string(c[len(c.Name()):]), argSeparator) {
		digits := strings.TrimPrefix(part, "-")
		if part != "0" && strings.IndexAny(digits, "0+") == 0 {
			return false
		}
	}
	return true
}

// readArgs appends the arguments in a command's text, if they are the ones that it declares.
func (v Vocabulary) readArgs(spec Spec, text string, args []int32) ([]int32, error) {
	given := strings.Count(text, argSeparator)
	_, rest, _ := strings.Cut(text, argSeparator)
	if spec.Name.Standard() && given > 0 {
		return v.readSeat(text, rest, args)
	}
	if given != len(spec.Args) {
		return nil, fmt.Errorf("in %.60q, %s, not %d", text, spec.usage(), given)
	}
	for _, arg := range spec.Args {
		var digits string
		digits, rest, _ = strings.Cut(rest, argSeparator)
		number, err := strconv.ParseInt(digits, 10, 32)
		if err != nil || number < int64(arg.Min) || number > int64(arg.Max) {
			return nil, fmt.Errorf("in %.60q, %s must be a whole number in the range %d to %d", text, arg.Name, arg.Min, arg.Max)
		}
		args = append(args, int32(number))
	}
	return args, nil
}

func (v Vocabulary) readSeat(text, digits string, args []int32) ([]int32, error) {
	seat, err := strconv.ParseInt(digits, 10, 32)
	switch {
	case err == nil && seat >= 1 && seat <= int64(max(1, v.Seats)):
		return append(args, int32(seat)), nil
	case v.Seats <= 1:
		return nil, fmt.Errorf("in %.60q, the one argument is a player's seat, and there is only seat 1; a count follows *, as in up*3", text)
	}
	return nil, fmt.Errorf("in %.60q, the one argument is a player's seat, in the range 1 to %d", text, v.Seats)
}

func (s Spec) usage() string {
	form := string(s.Name)
	for _, arg := range s.Args {
		form += argSeparator + strings.ToUpper(arg.Name)
	}
	switch len(s.Args) {
	case 0:
		return form + " takes 0 arguments"
	case 1:
		return form + " takes 1 argument"
	}
	return fmt.Sprintf("%s takes %d arguments", form, len(s.Args))
}
