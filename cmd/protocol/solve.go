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

// timeout is how long a search or a verification may take.
func (r *request) timeout() time.Duration {
	const defaultMs = 10_000
	return time.Duration(cmp.Or(r.timeoutMs, defaultMs)) * time.Millisecond
}

// searchBudgetBytes is smaller in WebAssembly, since a module never gives memory back and a phone has little.
func searchBudgetBytes() int64 {
	if runtime.GOARCH == "wasm" {
		return 256 << 20
	}
	return solver.DefaultBudgetBytes
}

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
	ctx, cancel := context.WithTimeout(c.ctx, c.timeout())
	defer cancel()
	options := solver.Options{BudgetStates: c.maxStates, BudgetBytes: searchBudgetBytes(), OneStage: c.oneStage}
	for _, name := range c.without {
		if err := options.Exclude(c.eng.Machine(), name); err != nil {
			return nil, fmt.Errorf(`"without": %w`, err)
		}
	}
	options.Report = func(p solver.Progress) { frontend.ReportProgress(ctx, frontend.Progress{States: p.States}) }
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
