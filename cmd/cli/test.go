package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report/verify"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/replay/replaytest"
	"github.com/puzzleroom/puzzleroom/state"
)

type testFlags struct {
	replaytest.Options
	reportFlags
}

func (a *app) testCommand() *cobra.Command {
	var flags testFlags
	c := &cobra.Command{
		Use:   "test DIR...",
		Short: "Check rooms and games against their goldens and design files",
		Long: `Check every room and game in a folder against its goldens and its design file.

A golden records all that happened when a script was played, and fails if any frame differs. A script is NAME.input or
NAME.ANYTHING.input, beside a file of levels such as NAME.room.json, NAME.game.json, NAME.txt or NAME.sok.
NAME.level-3.input plays that level alone. --update writes the goldens, as text.

A design file, NAME.design, fails only if a level has become unsolvable, has a shortcut, or no longer needs a mechanic.
"analyze --save" writes one, and --update brings it up to date.

Statuses: ok and updated exit 0; invalid exits 2; mismatch, desync, unsolvable, shortcut, bypassed, rerouted, unproved,
missing, stale and refused exit 1. The highest wins.`,
		Example: `  puzzleroom test rooms/ --update
  puzzleroom test rooms/ --sync-test --junit report.xml`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			if err := flags.check(c); err != nil {
				return err
			}
			return a.test(c.Context(), args, flags)
		},
	}
	c.Flags().BoolVar(&flags.Update, "update", false, "write the goldens and design entries that are missing or differ, and list them")
	c.Flags().BoolVar(&flags.Force, "force", false, "with --update, accept even a script that no longer clears its room, and an unsolvable or unproved level")
	flags.addTo(c, "result", "goldens or levels")
	c.Flags().BoolVar(&flags.SyncTest, "sync-test", false, "also rewind, restore and rehash at every frame, to find state outside the room")
	return c
}

func (f testFlags) check(c *cobra.Command) error {
	if f.Force && !f.Update {
		return errors.New("--force only goes with --update")
	}
	return f.reportFlags.check(c)
}

func (a *app) test(ctx context.Context, dirs []string, flags testFlags) error {
	flags.Engine, flags.Text = a.Engine, true
	parser := levelParser{app: a}
	flags.Parse = parser.parse
	if err := a.checkOutput(flags.junit, files.JUnitKind()); err != nil {
		return err
	}
	var all []replaytest.Result
	for _, dir := range dirs {
		results, err := replaytest.Results(ctx, dir, flags.Options, flags.jobs)
		if err != nil {
			a.fail(exitTrouble, err)
			continue
		}
		for result := range results {
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
			all, a.exit = append(all, result), max(a.exit, exitOf(result))
			if err := a.printTestResult(result, flags); err != nil {
				return err
			}
		}
	}
	slices.Sort(parser.warnings)
	a.warnAll(parser.warnings)
	if len(all) > 0 && !flags.asJSON && flags.junit != files.Stdio {
		a.printTestSummary(all)
	}
	if flags.junit == "" {
		return nil
	}
	return a.writeFile(flags.junit, files.JUnitKind(), func(w io.Writer) error { return writeTestJUnit(w, all) })
}

// levelParser reads the files that test finds in a folder. Tests run side by side, so it keeps the warnings for the end.
type levelParser struct {
	*app
	mutex    sync.Mutex
	warnings []string
}

func (p *levelParser) parse(ctx context.Context, path string) (*state.File, error) {
	file, err := p.readFile(path)
	if err != nil {
		return nil, err
	}
	if !files.LooksLikeLevels(file, p.Engine...) {
		return nil, fmt.Errorf("%s: %w", path, replaytest.ErrNoLevels)
	}
	parsed, err := file.Parse(ctx, p.Engine...)
	if err != nil {
		return nil, err
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.warnings = append(p.warnings, badByteWarnings(path, parsed.Warnings())...)
	return parsed, nil
}

func exitOf(result replaytest.Result) int {
	switch {
	case result.Err == nil:
		return exitOK
	case result.Status == replaytest.Invalid:
		return exitTrouble
	}
	return exitFailed
}

func messageOf(result replaytest.Result) string {
	if result.Err == nil {
		return ""
	}
	return result.Err.Error()
}

func (a *app) printTestResult(result replaytest.Result, flags testFlags) error {
	switch {
	case flags.junit == files.Stdio:
		return nil
	case flags.asJSON:
		return a.printJSON(struct {
			replaytest.Result
			Message string `json:"message,omitempty"`
		}{result, messageOf(result)})
	}
	tint, name, detail := red, result.Name, messageOf(result)
	switch result.Status {
	case replaytest.OK:
		tint, detail = green, result.Now
	case replaytest.Updated:
		tint, name, detail = yellow, result.Place(), result.Outcome()
	}
	const statusColumns = 9
	fmt.Fprintf(a.out, "%s%s: ", a.paint(fmt.Sprintf("%-*s ", statusColumns-1, result.Status), tint), report.PlainLine(name))
	for i, line := range strings.Split(report.PlainLines(detail), "\n") {
		if i > 0 && line != "" {
			line = strings.Repeat(" ", statusColumns) + line
		}
		fmt.Fprintln(a.out, line)
	}
	return a.out.Flush()
}

func (a *app) printTestSummary(results []replaytest.Result) {
	var counted tally
	advice := ""
	for _, result := range results {
		counted.add(string(result.Status))
		if result.Status == replaytest.Refused {
			advice = "Mend the level or its solution. If the change is meant, add --force.\n"
		} else if result.Mendable() {
			advice = "If that is meant, --update writes the goldens and the design files.\n"
		}
	}
	fmt.Fprintf(a.out, "%s\n%s", counted.line("checked"), advice)
}

func writeTestJUnit(w io.Writer, results []replaytest.Result) error {
	statuses := [...]replay.Status{exitOK: replay.OK, exitFailed: replay.Desync, exitTrouble: replay.Invalid}
	var cases []verify.Result
	for _, result := range results {
		cases = append(cases, verify.Result{Path: result.Place(), Verdict: replay.Verdict{Status: statuses[exitOf(result)], Message: messageOf(result)}})
	}
	return verify.WriteJUnit(w, "test", cases)
}
