package protocol

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"time"

	"github.com/puzzleroom/puzzleroom/cmd/internal/frontend"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/room"
)

const (
	defaultTimeoutMs = 10_000
	// browserBudgetBytes is less than the solver's own, since a module never gives memory back and a phone has little.
	browserBudgetBytes = 256 << 20
)

// solution has the keys of the command line's solve --json.
type solution struct {
	Status   solver.Status `json:"status"`
	Frames   room.Frame    `json:"frames"`
	Input    string        `json:"input"`
	States   int64         `json:"states"`
	Reason   solver.Reason `json:"reason,omitempty"`
	Message  string        `json:"message,omitempty"`
	Moves    int           `json:"moves,omitempty"`
	Shortest *bool         `json:"shortest,omitempty"`
}

func (c call) solve() (reply, error) {
	ctx, cancel := context.WithTimeout(c.ctx, time.Duration(cmp.Or(c.timeoutMs, defaultTimeoutMs))*time.Millisecond)
	defer cancel()
	options := solver.Options{BudgetStates: c.maxStates, OneStage: c.oneStage}
	for _, name := range c.without {
		if err := options.Exclude(c.eng.Machine(), name); err != nil {
			return nil, fmt.Errorf(`"without": %w`, err)
		}
	}
	options.Report = func(p solver.Progress) { frontend.ReportProgress(ctx, p.States) }
	if runtime.GOARCH == "wasm" {
		options.BudgetBytes = browserBudgetBytes
	}
	result, err := solver.Solve(ctx, c.eng, options)
	if err != nil {
		return nil, err
	}
	found := solution{Status: result.Status, States: result.States, Reason: result.Reason, Message: result.Why}
	if result.Status == solver.Solved {
		found.Frames, found.Input = result.Input.Frames(), result.Input.String()
		found.Moves, found.Shortest = result.Moves, &result.Shortest
	}
	return with(nil, found), nil
}
