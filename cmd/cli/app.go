package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/plain"
	"github.com/puzzleroom/puzzleroom/cmd/internal/verify"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/safefile"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
)

// app is one run of the tool. A command returns an error if it cannot go on, and calls fail if it can.
type app struct {
	Config
	// in gives up on an interrupt. out remembers a failed write, which Main reports.
	in   io.Reader
	out  *bufio.Writer
	exit int
	// outReported says that a command has told of out's failure already.
	outReported bool
	// colourful says that standard output is a terminal, and that the user has not said no.
	colourful bool
}

// fail prints a diagnostic, and raises the exit status.
func (a *app) fail(exit int, err error) {
	a.exit = max(a.exit, exit)
	a.outReported = a.outReported || errors.Is(err, a.out.Flush())
	a.warn(err.Error())
}

func (a *app) warn(message string) {
	_ = a.out.Flush() // Only to keep the two streams in order; the error stays for Main.
	fmt.Fprintln(a.Stderr, plain.Lines(message))
}

// failReplay reports a replay's fault with the exit status of its verdict.
func (a *app) failReplay(path string, err error) {
	a.fail(verify.ExitCode(replay.VerdictOf(nil, err).Status), fmt.Errorf("%s: %w", path, err))
}

func (a *app) printJSON(value any) error {
	line, err := plain.JSON(value)
	if err == nil {
		_, err = a.out.Write(line)
	}
	return err
}

// loadRoom reads a room file, or for "-" standard input.
func (a *app) loadRoom(path string, more ...engine.Option) (*engine.Engine, error) {
	data, err := files.Read(path, a.in)
	if err != nil {
		return nil, err
	}
	return engine.New(data, slices.Concat(a.Engine, more, []engine.Option{engine.WithFileName(path)})...)
}

// openReplay starts to play a replay file. The caller closes the file.
func (a *app) openReplay(ctx context.Context, path string) (*replay.Reader, io.Closer, error) {
	file, err := files.Open(path, a.in)
	if err != nil {
		return nil, nil, err
	}
	reader, err := replay.NewReader(ctx, file, replay.Options{Engine: a.Engine})
	if err != nil {
		files.Close(file)
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return reader, file, nil
}

// writeFile replaces a file by rename, or for "-" writes to standard output.
func (a *app) writeFile(path string, write func(io.Writer) error) error {
	if path == files.Stdio {
		return write(a.out)
	}
	return safefile.Replace(path, write)
}

// refuseOverwrite keeps an output from replacing one of the command's own inputs.
func refuseOverwrite(output string, inputs ...string) error {
	if slices.ContainsFunc(inputs, func(input string) bool { return files.Same(output, input) }) {
		return fmt.Errorf("%s is an input too; name another file to write", output)
	}
	return nil
}

// refuseStdinTwice is for paths of which "-" may be one at most.
func refuseStdinTwice(paths ...string) error {
	if first := slices.Index(paths, files.Stdio); first >= 0 && slices.Contains(paths[first+1:], files.Stdio) {
		return errors.New("only one file can be standard input")
	}
	return nil
}

// printFrame prints the present frame as a state, or as a board with the HUD and the outcome.
func (a *app) printFrame(eng *engine.Engine, asJSON bool) error {
	if asJSON {
		_, err := a.out.Write(plain.SafeJSON(append(eng.StateJSON(), '\n')))
		return err
	}
	v := eng.View()
	if name := v.Layout().Name(); name != "" {
		fmt.Fprintln(a.out, plain.Line(name))
	}
	fmt.Fprintln(a.out, strings.Join(v.Board(), "\n"))
	var gauges []string
	for _, gauge := range eng.Machine().HUD(v) {
		gauges = append(gauges, fmt.Sprintf("%s %d", gauge.Name, gauge.Value))
	}
	if len(gauges) > 0 {
		fmt.Fprintln(a.out, strings.Join(gauges, ", "))
	}
	outcome := a.paint(string(v.Phase()), phaseColour(v.Phase()))
	if v.Cause() != "" {
		outcome += " (" + string(v.Cause()) + ")"
	}
	_, err := fmt.Fprintf(a.out, "%s at frame %d, hash %s\n", outcome, v.Frame(), v.Hash())
	return err
}

// colour is an ANSI colour code.
type colour string

const (
	red    colour = "31"
	green  colour = "32"
	yellow colour = "33"
)

func phaseColour(phase room.Phase) colour {
	switch phase {
	case room.Cleared:
		return green
	case room.Dying, room.Failed:
		return red
	}
	return yellow
}

func (a *app) paint(text string, c colour) string {
	if !a.colourful {
		return text
	}
	return "\x1b[" + string(c) + "m" + text + "\x1b[0m"
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && os.Getenv("TERM") != "dumb" && term.IsTerminal(int(file.Fd()))
}
