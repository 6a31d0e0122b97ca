package verify

import (
	"context"
	"fmt"
	"io"
	"sync"

	"github.com/puzzleroom/puzzleroom/cmd/internal/collection"
	"github.com/puzzleroom/puzzleroom/replay"
)

func (v Verifier) checkLevels(ctx context.Context, path string, levels []collection.Level) Report {
	var report Report
	for i := range levels {
		level := &levels[i]
		if len(level.Solutions) == 0 {
			if level.Err != nil {
				report.Warnings = append(report.Warnings, fmt.Sprintf("%s: level %d: %v", path, level.Number, level.Err))
			}
			continue
		}
		load := sync.OnceValues(func() (*Judge, error) { return NewJudge(ctx, level, v.Options.Engine) })
		for _, solution := range level.Solutions {
			report.Results = append(report.Results, Result{path, level.Number, solution.Number, v.checkSolution(ctx, level, load, solution)})
		}
	}
	return report
}

func (v Verifier) checkSolution(ctx context.Context, level *collection.Level, load func() (*Judge, error), solution collection.Solution) replay.Verdict {
	// Past the timeout, what is left of the file must cost nothing.
	if ctx.Err() != nil {
		return replay.VerdictOf(nil, context.Cause(ctx))
	}
	judge, err := load()
	if err != nil {
		return replay.VerdictOf(nil, err)
	}
	if allow := v.Options.AllowRoom; allow != nil && !allow(judge.roomID) {
		return judge.withState(replay.Verdict{Status: replay.WrongRoom, Message: "its room is none of the allowed ones"})
	}
	verdict := judge.Play(ctx, solution, v.Options.MaxFrames)
	if verdict.Status == replay.Skipped && v.Options.RequireCleared {
		verdict.Status = replay.Unsolved
	}
	if verdict.Status == replay.OK && v.Options.SyncTest {
		if synced := v.syncTest(ctx, level, solution); synced.Status != replay.OK {
			return synced
		}
	}
	return verdict
}

// syncTest streams the solution, as a replay, into the verifier.
func (v Verifier) syncTest(ctx context.Context, level *collection.Level, solution collection.Solution) replay.Verdict {
	in, out := io.Pipe()
	defer in.CloseWithError(io.ErrClosedPipe)
	go func() { out.CloseWithError(Record(ctx, out, level, solution, v.Options.Engine)) }()
	return replay.Verify(ctx, in, v.Options)
}
