package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/plain"
	"github.com/puzzleroom/puzzleroom/cmd/internal/verify"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/state"
)

type solveFlags struct {
	timeout         time.Duration
	memoryMiB       int32
	optimal, asJSON bool
	record          string
}

func (a *app) solveCommand() *cobra.Command {
	var flags solveFlags
	c := &cobra.Command{
		Use:   "solve ROOM...",
		Short: "Search for an input that clears a room",
		Long: `Search each room, and each level of a Sokoban collection, for an input that clears it. A folder stands for its .json files.
What is printed for one room is a script that run can play.

solved exits 0; unsolvable, which is proved, exits 1; gave-up exits 2. The highest wins.`,
		Example: `  puzzleroom solve bridge.room.json --record bridge.replay
  puzzleroom solve classic.sok --optimal --timeout 5s --json`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(c *cobra.Command, paths []string) error {
			if err := flags.check(c, paths); err != nil {
				return err
			}
			return a.solve(c.Context(), paths, flags)
		},
	}
	c.Flags().DurationVar(&flags.timeout, "timeout", time.Minute, "give up on a room after this long (`D`, as in 5s)")
	c.Flags().Int32Var(&flags.memoryMiB, "memory", solver.DefaultBudgetBytes>>20, "give up on a room when its states fill this many `MiB`")
	c.Flags().BoolVar(&flags.optimal, "optimal", false, "find the fewest frames; refused where that cannot be promised")
	c.Flags().BoolVar(&flags.asJSON, "json", false, "print a line of JSON for each room")
	c.Flags().StringVar(&flags.record, "record", "", "write the solution of one room as a replay to `OUT`")
	return c
}

func (f solveFlags) check(c *cobra.Command, paths []string) error {
	switch {
	case f.timeout <= 0:
		return fmt.Errorf("--timeout must be above 0, not %s", f.timeout)
	case f.memoryMiB < 1:
		return fmt.Errorf("--memory must be 1 or more, not %d", f.memoryMiB)
	case c.Flags().Changed("record") && f.record == "":
		return errors.New("--record needs a file name")
	case f.record == files.Stdio && f.asJSON:
		return errors.New("--record - and --json cannot share standard output")
	}
	return refuseStdinTwice(paths...)
}

// namedRoom is a room with the path that it was found at.
type namedRoom struct {
	path string
	foundRoom
}

func (r namedRoom) name() string { return verify.Result{Path: r.path, Level: r.level}.Name() }

func (a *app) solve(ctx context.Context, paths []string, flags solveFlags) error {
	var last namedRoom
	rooms := 0
	visit := func(r namedRoom) {
		// With --record, only once it is known that there is no other room.
		if last, rooms = r, rooms+1; flags.record == "" && ctx.Err() == nil {
			a.solveRoom(ctx, r, flags)
		}
	}
	for _, found := range files.Find(paths, ".json") {
		if ctx.Err() != nil {
			break
		}
		if err := a.eachRoom(found, func(r foundRoom) { visit(namedRoom{found.Path, r}) }); err != nil {
			visit(namedRoom{found.Path, foundRoom{err: err}})
		}
	}
	switch {
	case ctx.Err() != nil:
	case rooms == 0:
		return fmt.Errorf("nothing to solve: no .json file in %s", strings.Join(paths, ", "))
	case flags.record != "" && rooms > 1:
		return fmt.Errorf("--record takes one room, not %d; import splits a collection into rooms", rooms)
	case flags.record != "":
		if err := refuseOverwrite(flags.record, last.path); err != nil {
			return err
		}
		a.solveRoom(ctx, last, flags)
	}
	return context.Cause(ctx)
}

// solvedRoom is a line of --json.
type solvedRoom struct {
	Path    string         `json:"path"`
	Level   int            `json:"level,omitempty"`
	Status  string         `json:"status"`
	Frames  commands.Frame `json:"frames"`
	Input   string         `json:"input"`
	States  int64          `json:"states"`
	Reason  solver.Reason  `json:"reason,omitempty"`
	Best    *bestProgress  `json:"best,omitempty"`
	Message string         `json:"message,omitempty"`
}

type bestProgress struct {
	Frames commands.Frame `json:"frames"`
	Input  string         `json:"input"`
	HUD    []state.Gauge  `json:"hud,omitempty"`
}

func (a *app) solveRoom(ctx context.Context, r namedRoom, flags solveFlags) {
	line := solvedRoom{Path: r.path, Level: r.level}
	result, err := a.search(ctx, r, flags)
	if err != nil {
		line.Status, line.Message = string(replay.VerdictOf(nil, err).Status), err.Error()
		if errors.Is(err, solver.ErrNotOptimal) {
			line.Status = string(replay.Unsupported)
		}
		a.fail(exitTrouble, err)
	} else {
		a.exit = max(a.exit, line.describe(result, flags))
	}
	switch {
	case flags.asJSON:
		_ = a.printJSON(line) // Main reports a failed write.
	case err == nil && flags.record != files.Stdio:
		a.printSolved(r.name(), line)
	case err == nil && result.Status != solver.Solved:
		a.warn(fmt.Sprintf("%s: %s: %s", r.name(), line.Status, line.Message))
	}
	if result.Status == solver.Solved && flags.record != "" {
		if err := a.writeFile(flags.record, func(w io.Writer) error { return recordScript(w, r.eng, result.Input) }); err != nil {
			a.fail(exitTrouble, err)
		}
	}
	_ = a.out.Flush()
}

func (a *app) search(ctx context.Context, r namedRoom, flags solveFlags) (solver.Result, error) {
	if r.err != nil {
		return solver.Result{}, r.err
	}
	ctx, cancel := context.WithTimeout(ctx, flags.timeout)
	defer cancel()
	options := solver.Options{Optimal: flags.optimal, BudgetBytes: int64(flags.memoryMiB) << 20}
	if isTerminal(a.Stderr) {
		// The spinner is only a courtesy, so its errors are dropped.
		bar := progressbar.NewOptions64(-1, progressbar.OptionSetWriter(a.Stderr), progressbar.OptionSpinnerType(9),
			progressbar.OptionSetSpinnerChangeInterval(0), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
		defer func() { _ = bar.Finish() }()
		options.Report = func(p solver.Progress) {
			bar.Describe(fmt.Sprintf("solving: %d states%s", p.States, plain.Line(gaugesText("; best: ", p.HUD))))
			_ = bar.Add(1)
		}
	}
	result, err := solver.Solve(ctx, r.eng, options)
	if errors.Is(err, solver.ErrNotOptimal) {
		return result, fmt.Errorf("%s: --optimal is refused: %w", r.name(), err)
	} else if err != nil {
		return result, fmt.Errorf("%s: %w", r.name(), err)
	}
	return result, nil
}

// describe fills the line in, and returns its exit status.
func (line *solvedRoom) describe(result solver.Result, flags solveFlags) int {
	line.Status, line.States, line.Reason = string(result.Status), result.States, result.Reason
	switch result.Status {
	case solver.Solved:
		line.Frames, line.Input = result.Input.Frames(), result.Input.String()
		return exitOK
	case solver.Unsolvable:
		line.Message = "no input clears the room"
		return exitFailed
	}
	line.Best = &bestProgress{result.Input.Frames(), result.Input.String(), result.HUD}
	why := "interrupted"
	switch result.Reason {
	case solver.OutOfTime:
		why = fmt.Sprintf("past the time limit of %s", flags.timeout)
	case solver.OutOfMemory:
		why = fmt.Sprintf("past the memory limit of %d MiB", flags.memoryMiB)
	case solver.TooManyCommands:
		why = "no single commands clear the room, and the rule set has too many to try every batch"
	}
	line.Message = fmt.Sprintf("%s; the best state was at frame %d%s", why, line.Best.Frames, gaugesText(", with ", result.HUD))
	return exitTrouble
}

func gaugesText(before string, gauges []state.Gauge) string {
	var text strings.Builder
	for _, gauge := range gauges {
		fmt.Fprintf(&text, "%s%s %d", before, gauge.Name, gauge.Value)
		before = ", "
	}
	return text.String()
}

// printSolved prints the verdict as a comment, so that the whole is a script.
func (a *app) printSolved(name string, line solvedRoom) {
	tint, detail, input := red, line.Message, line.Input
	switch {
	case line.Best != nil:
		tint, input = yellow, line.Best.Input
	case line.Message == "":
		tint, detail = green, fmt.Sprintf("cleared at frame %d", line.Frames)
	}
	fmt.Fprintf(a.out, "# %s: %s after %d states: %s\n", plain.Line(name), a.paint(line.Status, tint), line.States, plain.Line(detail))
	if input != "" {
		fmt.Fprintln(a.out, input)
	}
}

func recordScript(w io.Writer, eng *engine.Engine, script commands.Script) error {
	recorder, err := replay.NewRecorder(w, eng)
	if err != nil {
		return err
	}
	for batch := range script.Batches() {
		if _, err := recorder.Update(batch); err != nil {
			return err
		}
	}
	return recorder.Close()
}
