package cli

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report/compare"
)

// Together with their headings, these fill a screen of 24 lines.
const mostFieldsShown, mostEventsShown = 8, 12

func (a *app) diffCommand() *cobra.Command {
	var asJSON bool
	c := &cobra.Command{
		Use:   "diff A B",
		Short: "Find where two replays differ, and which is ahead",
		Long: `Print the first frame at which two replays differ, and the fields that differ there. The exit status is 1 if they differ.
For two runs of the same room, also print how many frames B has gained or lost at each event that both have.`,
		Example: `  puzzleroom diff before.replay after.replay
  puzzleroom diff mine.replay record.replay --json`,
		Args: cobra.ExactArgs(2),
		RunE: func(c *cobra.Command, paths []string) error {
			if err := refuseStdinTwice(paths...); err != nil {
				return err
			}
			return a.diff(c.Context(), paths, asJSON)
		},
	}
	c.Flags().BoolVar(&asJSON, "json", false, "print a line of JSON, with every field and event")
	return c
}

// difference is the line of --json.
type difference struct {
	compare.Parting
	Events []compare.Shared `json:"events,omitempty"`
}

func (a *app) diff(ctx context.Context, paths []string, asJSON bool) error {
	var sides [2]*compare.Side
	for i, path := range paths {
		reader, file, err := a.openReplay(ctx, path)
		if err != nil {
			return err
		}
		defer files.Close(file)
		sides[i] = compare.NewSide(path, reader)
	}
	found := difference{Parting: compare.Part(sides[0], sides[1])}
	for _, s := range sides {
		if s.Err != nil {
			a.failReplay(s.Path, s.Err)
		}
	}
	if a.exit == exitTrouble {
		return nil
	}
	if !found.Same && a.exit == exitOK {
		found.Events = a.race(sides)
	}
	if !found.Same {
		a.exit = exitFailed
	}
	if asJSON {
		return a.printJSON(found)
	}
	a.printParting(found.Parting, report.PlainLine(paths[0]), report.PlainLine(paths[1]))
	a.printRace(found.Events, report.PlainLine(paths[0]), report.PlainLine(paths[1]))
	return context.Cause(ctx)
}

// race only warns of a fault after the first difference, since that is the answer all the same.
func (a *app) race(sides [2]*compare.Side) []compare.Shared {
	events := compare.Race(sides[0], sides[1])
	for _, s := range sides {
		if s.Err != nil {
			a.warn(fmt.Sprintf("%s: events are compared only up to frame %d: %v", s.Path, s.Frame(), s.Err))
		}
	}
	return events
}

func (a *app) printParting(p compare.Parting, first, second string) {
	if p.Same {
		fmt.Fprintf(a.out, "their states are the same up to frame %d\n", p.Frame)
		return
	}
	if p.Ended != "" {
		if report.PlainLine(p.Ended) == second {
			first, second = second, first
		}
		fmt.Fprintf(a.out, "they differ at frame %d: %s ends at frame %d, and %s goes on\n", p.Frame, first, p.Frame-1, second)
		return
	}
	fmt.Fprintf(a.out, "they differ at frame %d\n", p.Frame)
	for _, d := range p.Diffs[:min(len(p.Diffs), mostFieldsShown)] {
		fmt.Fprintf(a.out, "  %s: %s in %s, %s in %s\n", d.Subject(), d.Recorded, first, d.Actual, second)
	}
	if more := len(p.Diffs) - mostFieldsShown; more > 0 {
		fmt.Fprintf(a.out, "  and %d more; --json has them all\n", more)
	}
}

func (a *app) printRace(events []compare.Shared, first, second string) {
	if !slices.ContainsFunc(events, func(e compare.Shared) bool { return e.Gained != 0 }) {
		return
	}
	shown := compare.Rarest(events, mostEventsShown)
	fmt.Fprintf(a.out, "%s against %s, at %d of the %d events that they share:\n", second, first, len(shown), len(events))
	for _, e := range shown {
		lead := "even"
		switch {
		case e.Gained > 0:
			lead = fmt.Sprintf("%d gained", e.Gained)
		case e.Gained < 0:
			lead = fmt.Sprintf("%d lost", -e.Gained)
		}
		fmt.Fprintf(a.out, "  %s: frame %d against %d, %s\n", e.Happening, e.B, e.A, lead)
	}
}
