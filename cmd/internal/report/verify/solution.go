package verify

import (
	"context"
	"io"
	"sync"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/collection"
	"github.com/puzzleroom/puzzleroom/replay"
)

// levelChecker checks the levels of one file. What it does for those that are not allowed is rationed.
type levelChecker struct {
	Verifier
	// spareTiles may be built only to give the id of a room that cannot be an allowed one.
	spareTiles int
	// spareSearches is how many more such rooms are told which allowed one is nearest.
	spareSearches int
}

func (v Verifier) checkLevels(ctx context.Context, path string, levels []collection.Level) Report {
	c := levelChecker{Verifier: v, spareTiles: 1 << 16, spareSearches: 200}
	var report Report
	for i := range levels {
		level := &levels[i]
		if len(level.Solutions) == 0 && level.Err != nil {
			report.Results = append(report.Results, Result{Path: path, Level: level.Number, Verdict: replay.VerdictOf(nil, level.Err)})
		}
		admit := sync.OnceValues(func() (*Judge, replay.Verdict) { return c.admit(ctx, level) })
		for _, solution := range level.Solutions {
			verdict := c.checkSolution(ctx, level, admit, solution)
			if v.Rooms != nil {
				verdict.AllowedRoom = v.Rooms.Find(verdict.RoomID)
			}
			report.Results = append(report.Results, Result{Path: path, Level: level.Number, Solution: solution.Number, Verdict: verdict})
		}
	}
	return report
}

// admit returns a judge for a level, or else the verdict of all its move lists.
func (c *levelChecker) admit(ctx context.Context, level *collection.Level) (*Judge, replay.Verdict) {
	if c.Rooms != nil && level.Err == nil {
		if size := sizeOfLevel(level); !c.Rooms.sizes[size] {
			if size.tiles() > c.spareTiles {
				return nil, c.wrongRoom(level)
			}
			c.spareTiles -= size.tiles()
		}
	}
	judge, err := NewJudge(ctx, level, c.Options.Engine)
	switch {
	case err != nil:
		return nil, replay.VerdictOf(nil, err)
	case c.Rooms != nil && c.Rooms.Find(judge.roomID) == nil:
		return nil, judge.withState(c.wrongRoom(level))
	}
	return judge, replay.Verdict{}
}

func (c *levelChecker) wrongRoom(level *collection.Level) replay.Verdict {
	verdict := replay.Verdict{Status: replay.WrongRoom, Message: "its room is none of the allowed ones"}
	if c.spareSearches > 0 {
		c.spareSearches--
		verdict.Message = c.Rooms.Refusal(string(level.RoomJSON()))
	}
	return verdict
}

func (v Verifier) checkSolution(
	ctx context.Context, level *collection.Level, admit func() (*Judge, replay.Verdict), solution collection.Solution,
) replay.Verdict {
	// Past the timeout, what is left of the file must cost nothing.
	if ctx.Err() != nil {
		return replay.VerdictOf(nil, context.Cause(ctx))
	}
	judge, refusal := admit()
	if judge == nil {
		return refusal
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
