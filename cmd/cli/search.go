package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/engine/solver"
)

// searchLimits are the flags that cut short a search by solve or analyze.
type searchLimits struct {
	// timeout is 0 for none.
	timeout   time.Duration
	memoryMiB int32
}

func (l searchLimits) check(c *cobra.Command) error {
	switch {
	case c.Flags().Changed("timeout") && l.timeout <= 0:
		return fmt.Errorf("--timeout must be above 0, not %s", l.timeout)
	case l.memoryMiB < 1:
		return fmt.Errorf("--memory must be 1 or more, not %d", l.memoryMiB)
	}
	return nil
}

func (l searchLimits) budgetBytes() int64 { return int64(l.memoryMiB) << 20 }

// withDeadline returns the context for one search.
func (l searchLimits) withDeadline(ctx context.Context) (context.Context, context.CancelFunc) {
	if l.timeout == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, l.timeout)
}

// searchExit returns the exit status for a search's verdict.
func searchExit(status solver.Status) int {
	switch status {
	case solver.Solved:
		return exitOK
	case solver.Unsolvable:
		return exitFailed
	}
	return exitTrouble
}

func searchColour(status solver.Status) colour {
	switch status {
	case solver.Solved:
		return green
	case solver.GaveUp:
		return yellow
	}
	return red
}

const spinnerInterval = 100 * time.Millisecond

// spinner shows on a terminal that a search is going on. It is only a courtesy, so its errors are dropped.
type spinner struct {
	// bar is nil if standard error is no terminal.
	bar *progressbar.ProgressBar
}

func (a *app) startSpinner() spinner {
	if !isTerminal(a.Stderr) {
		return spinner{}
	}
	return spinner{progressbar.NewOptions64(-1, progressbar.OptionSetWriter(a.Stderr), progressbar.OptionSpinnerType(9),
		progressbar.OptionSetSpinnerChangeInterval(0), progressbar.OptionThrottle(spinnerInterval), progressbar.OptionClearOnFinish())}
}

func (s spinner) show(text string) {
	if s.bar != nil {
		s.bar.Describe(report.PlainLine(text))
		_ = s.bar.Add(1)
	}
}

// stop clears the spinner's line.
func (s spinner) stop() {
	if s.bar != nil {
		_ = s.bar.Finish()
	}
}
