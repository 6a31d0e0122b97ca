package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/plain"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
)

func (a *app) diffCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "diff A B",
		Short:   "Find the first frame at which two replays differ",
		Long:    "Print the first frame at which two replays' states differ, and the fields. The exit status is 1 if there is one.",
		Example: `  puzzleroom diff before.replay after.replay`,
		Args:    cobra.ExactArgs(2),
		RunE: func(c *cobra.Command, paths []string) error {
			if err := refuseStdinTwice(paths...); err != nil {
				return err
			}
			return a.diff(c.Context(), paths)
		},
	}
}

// side is one of the two replays.
type side struct {
	*replay.Reader
	path string
	err  error
}

func (s *side) frame() room.Frame { return s.Engine().Frame() }

func (a *app) diff(ctx context.Context, paths []string) error {
	var sides [2]side
	for i, path := range paths {
		reader, file, err := a.openReplay(ctx, path)
		if err != nil {
			return err
		}
		defer files.Close(file)
		sides[i] = side{Reader: reader, path: path}
	}
	first, second := &sides[0], &sides[1]
	// One that starts from a snapshot is compared from there on.
	start := max(first.frame(), second.frame())
	first.err, second.err = playTo(first.Reader, &start), playTo(second.Reader, &start)
	for cmp.Or(first.err, second.err) == nil && first.Engine().Hash() == second.Engine().Hash() {
		first.err, second.err = first.Next(), second.Next()
	}
	for _, s := range sides {
		if s.err != nil && !errors.Is(s.err, io.EOF) {
			a.failReplay(s.path, s.err)
		}
	}
	if a.exit != exitTrouble {
		a.printDifference(first, second)
	}
	return nil
}

func (a *app) printDifference(first, second *side) {
	if first.frame() != second.frame() {
		if second.frame() < first.frame() {
			first, second = second, first
		}
		fmt.Fprintf(a.out, "they differ at frame %d: %s ends at frame %d, and %s goes on\n",
			second.frame(), plain.Line(first.path), first.frame(), plain.Line(second.path))
		a.exit = exitFailed
		return
	}
	diffs := room.Diff(first.Engine().View(), second.Engine().View())
	if len(diffs) == 0 {
		fmt.Fprintf(a.out, "their states are the same up to frame %d\n", first.frame())
		return
	}
	fmt.Fprintf(a.out, "they differ at frame %d\n", first.frame())
	for _, d := range diffs {
		fmt.Fprintf(a.out, "  %s: %s in %s, %s in %s\n", d.Subject(), d.Recorded, plain.Line(first.path), d.Actual, plain.Line(second.path))
	}
	a.exit = exitFailed
}
