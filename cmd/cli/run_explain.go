package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/engine"
)

// explain prints each move that has been played, with what it set off. A wait that set off nothing is left out.
func (a *app) explain(ctx context.Context, eng *engine.Engine, asJSON bool) error {
	first, _ := eng.Span()
	waitsAreMoves, number := !eng.Machine().Rules().IgnoresWaits, 0
	for move, err := range eng.Explain(first, eng.Frame()) {
		if err != nil {
			return err
		}
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		switch {
		case move.Opening:
			number = 0
		case len(move.Batch) > 0 || waitsAreMoves:
			number++
		}
		beginsStage := move.Opening && move.Stage != 0
		if len(move.Batch) == 0 && len(move.Fired) == 0 && !beginsStage {
			continue
		}
		line := explainedMove{number, report.ExplanationOf(move)}
		if !asJSON {
			a.printExplained(line)
		} else if err := a.printJSON(line); err != nil {
			return err
		}
	}
	return nil
}

type explainedMove struct {
	// Move counts from 1 in each try, and is 0 for its opening.
	Move int `json:"move"`
	report.Explanation
}

func (a *app) printExplained(move explainedMove) {
	heading := fmt.Sprintf("move %d: %s", move.Move, move.Input)
	switch {
	case move.Opening && move.Stage != 0:
		heading = fmt.Sprintf("level %d starts", move.Stage)
	case move.Opening:
		heading = "the level starts"
	}
	if move.To > move.From {
		heading += fmt.Sprintf(" (frames %d to %d)", move.From, move.To)
	}
	fmt.Fprintln(a.out, heading)
	for _, mechanic := range move.Mechanics {
		line := fmt.Sprintf("  %-9s %s", mechanic.Name, strings.ReplaceAll(mechanic.Text, "\t", " "))
		fmt.Fprintln(a.out, report.PlainLine(strings.TrimRight(line, " ")))
	}
}
