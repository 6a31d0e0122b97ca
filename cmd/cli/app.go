package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"golang.org/x/term"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/frontend"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report/verify"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
)

// app is one run of the tool. A command returns an error if it cannot go on, and calls fail if it can.
type app struct {
	Config
	prepared *frontend.Game
	// hasOwnCode says that the game has more than rooms of its own, so that only an engine compiled for it can play it.
	hasOwnCode bool
	// ctx ends on an interrupt.
	ctx    context.Context
	inputs files.Inputs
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
	fmt.Fprintln(a.Stderr, report.PlainLines(message))
}

// failAsVerdict reports a fault with the exit status that verify would give for it.
func (a *app) failAsVerdict(err error) {
	a.fail(verify.ExitCode(replay.VerdictOf(nil, err).Status), err)
}

// failReplay is failAsVerdict for a fault that does not name its file yet.
func (a *app) failReplay(path string, err error) {
	a.failAsVerdict(fmt.Errorf("%s: %w", path, err))
}

func (a *app) printJSON(value any) error {
	line, err := report.JSON(value)
	if err == nil {
		_, err = a.out.Write(line)
	}
	return err
}

// refuseStdinTwice is for paths of which "-" may be one at most.
func refuseStdinTwice(paths ...string) error {
	if first := slices.Index(paths, files.Stdio); first >= 0 && slices.Contains(paths[first+1:], files.Stdio) {
		return errors.New("only one file can be standard input")
	}
	return nil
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
