package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/state"
)

// solvedRoom is a line of --json.
type solvedRoom struct {
	Path    string         `json:"path"`
	Level   int            `json:"level,omitempty"`
	Status  string         `json:"status"`
	From    commands.Frame `json:"from,omitempty"`
	Frames  commands.Frame `json:"frames"`
	Input   string         `json:"input"`
	States  int64          `json:"states"`
	Reason  solver.Reason  `json:"reason,omitempty"`
	Best    *bestProgress  `json:"best,omitempty"`
	Message string         `json:"message,omitempty"`
	Moves   int            `json:"moves,omitempty"`
	// Shortest is there for a solution.
	Shortest *bool `json:"shortest,omitempty"`
}

type bestProgress struct {
	Frames commands.Frame `json:"frames"`
	Input  string         `json:"input"`
	HUD    []state.Gauge  `json:"hud,omitempty"`
}

// solveRoom prints a room's verdict, and writes its solution if it has one.
func (s *solving) solveRoom(ctx context.Context, r foundRoom) solver.Result {
	line := solvedRoom{Path: r.Path, Level: r.level}
	result, err := s.search(ctx, r)
	if err != nil {
		line.Status, line.Message = string(replay.VerdictOf(nil, err).Status), err.Error()
		if errors.Is(err, solver.ErrNotOptimal) {
			line.Status = string(replay.Unsupported)
		}
		s.fail(exitTrouble, err)
	} else {
		line.From = r.eng.Frame()
		line.describe(result, s.solveFlags)
		s.exit = max(s.exit, searchExit(result.Status))
	}
	switch {
	case s.asJSON:
		_ = s.printJSON(line) // Main reports a failed write.
	case err == nil && s.record != files.Stdio:
		s.printSolved(r.name(), line)
	case err == nil && result.Status != solver.Solved:
		s.warn(fmt.Sprintf("%s: %s: %s", r.name(), line.Status, line.Message))
	}
	if result.Status == solver.Solved {
		if err := s.writeSolution(r, result.Input); err != nil {
			s.fail(exitTrouble, err)
		}
	}
	_ = s.out.Flush()
	return result
}

func (s *solving) search(ctx context.Context, r foundRoom) (solver.Result, error) {
	if r.err != nil {
		return solver.Result{}, r.err
	}
	options := solver.Options{Optimal: s.optimal, BudgetBytes: s.budgetBytes()}
	for _, name := range s.without {
		if err := options.Exclude(r.eng.Machine(), name); err != nil {
			return solver.Result{}, fmt.Errorf("%s: --without: %w", r.name(), err)
		}
	}
	spinner := s.startSpinner()
	defer spinner.stop()
	options.Report = func(p solver.Progress) {
		spinner.show(fmt.Sprintf("solving: %d states%s", p.States, gaugesText("; best: ", p.HUD)))
	}
	ctx, cancel := s.withDeadline(ctx)
	defer cancel()
	result, err := solver.Solve(ctx, r.eng, options)
	switch {
	case errors.Is(err, solver.ErrNotOptimal):
		return result, fmt.Errorf("%s: --optimal is refused: %w", r.name(), err)
	case err != nil:
		return result, fmt.Errorf("%s: %w", r.name(), err)
	}
	for _, mechanic := range result.NeverFired {
		if mechanic.Event != "" && result.Status == solver.Solved {
			s.warn(fmt.Sprintf("%s: warning: no move that was tried set off %v; analyze lists a level's events", r.name(), mechanic))
		}
	}
	return result, nil
}

// describe fills the line in.
func (line *solvedRoom) describe(result solver.Result, flags solveFlags) {
	line.Status, line.States, line.Reason = string(result.Status), result.States, result.Reason
	switch result.Status {
	case solver.Solved:
		line.Frames, line.Input = result.Input.Frames(), result.Input.String()
		line.Moves, line.Shortest = result.Moves, &result.Shortest
		return
	case solver.Unsolvable:
		line.Message = "no input clears the room"
		if len(flags.without) > 0 {
			line.Message += " without " + strings.Join(flags.without, " or ")
		}
		if result.Why != "" {
			line.Message += ": " + result.Why
		}
		return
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
	where := fmt.Sprint("frame ", line.From+line.Best.Frames)
	if result.Stage > 0 {
		where += fmt.Sprint(" in stage ", result.Stage)
	}
	line.Message = fmt.Sprintf("%s; the best state was at %s%s", why, where, gaugesText(", with ", result.HUD))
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
func (s *solving) printSolved(name string, line solvedRoom) {
	tint := searchColour(solver.Status(line.Status))
	detail, input := line.Message, line.Input
	switch {
	case line.Best != nil:
		input = line.Best.Input
	case line.Message == "":
		detail = fmt.Sprintf("cleared at frame %d", line.From+line.Frames) + s.lengthText(line)
	}
	if line.From > 0 {
		name = fmt.Sprintf("%s, from frame %d", name, line.From)
	}
	fmt.Fprintf(s.out, "# %s: %s after %d states: %s\n", report.PlainLine(name), s.paint(line.Status, tint), line.States, report.PlainLine(detail))
	if input != "" {
		fmt.Fprintln(s.out, input)
	}
}

// lengthText says whether a solution is proved to be the shortest. In real time that is asked only by --optimal.
func (s *solving) lengthText(line solvedRoom) string {
	switch {
	case s.optimal:
		return ", the earliest possible"
	case line.Moves == 0:
		return ""
	case *line.Shortest:
		return fmt.Sprintf("; moves: %d, the fewest possible", line.Moves)
	}
	return fmt.Sprintf("; moves: %d, not proved to be the fewest", line.Moves)
}

func (s *solving) writeSolution(r foundRoom, input commands.Script) error {
	var inputErr, recordErr error
	if s.inputsDir != "" {
		inputErr = s.writeInput(r, input)
	}
	if s.record != "" {
		recordErr = s.writeFile(s.record, files.ReplayKind(), func(w io.Writer) error { return recordScript(w, r.eng, input) })
	}
	return errors.Join(inputErr, recordErr)
}

// recordScript writes the engine's history, and then a script as it plays.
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
