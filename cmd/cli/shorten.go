package cli

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/solver/shorten"
	"github.com/puzzleroom/puzzleroom/room"
)

func (a *app) shortenCommand() *cobra.Command {
	var out string
	var timeout time.Duration
	c := &cobra.Command{
		Use:   "shorten REPLAY --out FILE",
		Short: "Look for a shorter replay that still clears the room",
		Long: `Check a replay that clears its room, and write the shortest one found in the time allowed. That is never a longer one.
A replay that does not clear its room exits 1.`,
		Example: `  puzzleroom shorten bridge.replay --out bridge-short.replay --timeout 30s`,
		Args:    cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			if timeout <= 0 {
				return fmt.Errorf("--timeout must be above 0, not %s", timeout)
			}
			if err := refuseEmpty(c, "out"); err != nil {
				return err
			}
			return a.shorten(c.Context(), args[0], out, timeout)
		},
	}
	c.Flags().StringVar(&out, "out", "", "write the replay to this `FILE`")
	c.Flags().DurationVar(&timeout, "timeout", 10*time.Second, "stop looking after this long (`D`, as in 30s)")
	_ = c.MarkFlagRequired("out") // It fails only for an unknown flag.
	return c
}

func (a *app) shorten(ctx context.Context, path, out string, timeout time.Duration) error {
	eng, ok := a.resumeReplay(ctx, path)
	if !ok {
		return nil
	}
	if eng.Phase() != room.Cleared {
		a.fail(exitFailed, fmt.Errorf("%s: the replay does not clear its room, but ends %s at frame %d; solve --from goes on from there",
			path, eng.Phase(), eng.Frame()))
		return nil
	}
	if err := a.checkOutput(out, files.ReplayKind()); err != nil {
		return err
	}
	input := eng.Input()
	eng.Restart()
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	shorter, err := shorten.Shorten(limited, eng, input, shorten.Options{})
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	// After an interrupt too, so that the work so far is kept.
	if err := a.writeFile(out, files.ReplayKind(), func(w io.Writer) error { return recordScript(w, eng, shorter) }); err != nil {
		return err
	}
	if out != files.Stdio {
		fmt.Fprintf(a.out, "%s: %d frames, from %d\n", report.PlainLine(out), shorter.Frames(), input.Frames())
	}
	return context.Cause(ctx)
}

// resumeReplay checks a replay, and returns its engine at the last frame with all its history.
// It reports a fault itself, with the exit status that verify would give.
func (a *app) resumeReplay(ctx context.Context, path string) (*engine.Engine, bool) {
	file, err := a.readFile(path)
	if kind := file.Kind(); err == nil && kind != playable.Replay && kind != playable.Snapshot {
		err = fmt.Errorf("%s: %w", path, &playable.WrongKindError{Kind: kind, Wanted: "a replay"})
	}
	if err != nil {
		a.fail(exitTrouble, err)
		return nil, false
	}
	eng, err := file.Resume(ctx, a.Engine...)
	if err != nil {
		a.failAsVerdict(err)
		return nil, false
	}
	a.warnOfBadBytes(path, eng)
	return eng, true
}
