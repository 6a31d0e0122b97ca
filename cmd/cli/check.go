package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
)

func (a *app) checkCommand() *cobra.Command {
	var asJSON bool
	var level int
	c := &cobra.Command{
		Use:   "check ROOM...",
		Short: "Validate rooms and games, and print their ids",
		Long: `Load each room, each game and each level of a Sokoban collection. Print its id if it is good, and its faults if not.
A folder stands for all such files in it and in its subfolders.

A room that plainly cannot be cleared gets a warning, and so does a harmless mistake in a PuzzleScript file.
Warnings leave the exit status at 0.

A room under rules of your own is also played a little, to catch rules that read a name which nothing declares.`,
		Example: `  puzzleroom check bridge.room.json
  puzzleroom check rooms/ --json`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(_ *cobra.Command, paths []string) error {
			checked := 0
			for r := range a.roomsAt(paths, level) {
				a.printChecked(r, asJSON)
				checked++
			}
			if checked == 0 {
				return a.nothingTo("check", paths)
			}
			return context.Cause(a.ctx)
		},
	}
	c.Flags().BoolVar(&asJSON, "json", false, "print a line of JSON for each room")
	addLevelFlag(c, &level)
	return c
}

type checkedRoom struct {
	Path     string        `json:"path"`
	Level    int           `json:"level,omitempty"`
	Status   replay.Status `json:"status"`
	RoomID   string        `json:"room_id,omitempty"`
	Message  string        `json:"message,omitempty"`
	Errors   []roomFault   `json:"errors,omitempty"`
	Warnings []string      `json:"warnings,omitempty"`
}

type roomFault struct {
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Path    string `json:"path"`
	Message string `json:"message"`
}

func (a *app) printChecked(r foundRoom, asJSON bool) {
	name := r.name()
	if r.err == nil {
		if slip := a.findSlip(r); slip != nil {
			r.err = fmt.Errorf("%s: %w", name, slip)
		}
	}
	verdict := replay.VerdictOf(r.eng, r.err)
	var warnings, badBytes []string
	if r.err != nil {
		a.fail(exitTrouble, r.err)
	} else {
		warnings, badBytes = slipsIn(r.eng)
		warnings = append(warnings, a.hopeless(r)...)
	}
	for _, warning := range warnings {
		a.warn(fmt.Sprintf("%s: warning: %s", name, warning))
	}
	if !asJSON {
		if r.err == nil {
			fmt.Fprintf(a.out, "%s  %s\n", verdict.RoomID, report.PlainLine(name))
		}
		return
	}
	line := checkedRoom{Path: r.Path, Level: r.level, Status: verdict.Status, RoomID: verdict.RoomID, Message: verdict.Message, Warnings: append(badBytes, warnings...)}
	if load, ok := errors.AsType[*room.LoadError](r.err); ok {
		for _, f := range load.Faults {
			line.Errors = append(line.Errors, roomFault{f.Line, f.Column, f.Path, f.Err.Error()})
		}
	}
	_ = a.printJSON(line) // Main reports a failed write.
}

// slipsIn returns what the loader let pass in a file. Its bad bytes come apart, since roomsAt has printed those, once for all its levels.
func slipsIn(eng *engine.Engine) (slips, badBytes []string) {
	for _, w := range eng.View().Layout().Warnings() {
		if errors.Is(w.Err, charset.ErrNotUTF8) {
			badBytes = append(badBytes, describeWarning(w))
		} else {
			slips = append(slips, describeWarning(w))
		}
	}
	return slips, badBytes
}
