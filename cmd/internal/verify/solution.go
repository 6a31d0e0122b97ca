package verify

import (
	"context"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/puzzleroom/puzzleroom/cmd/internal/collection"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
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
		load := sync.OnceValues(func() (*engine.Engine, error) { return Load(level, v.Options.Engine) })
		for _, solution := range level.Solutions {
			report.Results = append(report.Results, Result{path, level.Number, solution.Number, v.checkSolution(ctx, load, solution)})
		}
	}
	return report
}

// Load returns an engine without history on a level, or why the level is bad.
func Load(level *collection.Level, options []engine.Option) (*engine.Engine, error) {
	if level.Err != nil {
		return nil, level.Err
	}
	name := fmt.Sprintf("the level at line %d", level.Line)
	return engine.New(level.RoomJSON(), append(slices.Clip(options), engine.WithoutHistory(), engine.WithFileName(name))...)
}

func (v Verifier) checkSolution(ctx context.Context, load func() (*engine.Engine, error), solution collection.Solution) replay.Verdict {
	// Past the timeout, what is left of the file must cost nothing.
	if ctx.Err() != nil {
		return replay.VerdictOf(nil, context.Cause(ctx))
	}
	start, err := load()
	if err != nil {
		return replay.VerdictOf(nil, err)
	}
	if allow := v.Options.AllowRoom; allow != nil && !allow(start.View().Layout().ID()) {
		return verdictOf(start, replay.WrongRoom, "its room is none of the allowed ones")
	}
	eng := start.Fork()
	verdict := Play(ctx, eng, eng.Update, solution, v.Options.MaxFrames)
	if verdict.Status == replay.Skipped && v.Options.RequireCleared {
		verdict.Status = replay.Unsolved
	}
	if verdict.Status == replay.OK && v.Options.SyncTest {
		if synced := v.syncTest(ctx, start, solution); synced.Status != replay.OK {
			return synced
		}
	}
	return verdict
}

// syncTest streams the solution, as a replay, into the verifier.
func (v Verifier) syncTest(ctx context.Context, start *engine.Engine, solution collection.Solution) replay.Verdict {
	in, out := io.Pipe()
	defer in.CloseWithError(io.ErrClosedPipe)
	eng := start.Fork()
	go func() { out.CloseWithError(Record(ctx, out, eng, solution)) }()
	return replay.Verify(ctx, in, v.Options)
}

// Record plays a solution on an engine, and writes it as a replay.
func Record(ctx context.Context, w io.Writer, eng *engine.Engine, solution collection.Solution) error {
	recorder, err := replay.NewRecorder(w, eng)
	if err != nil {
		return err
	}
	if verdict := Play(ctx, eng, recorder.Update, solution, 0); verdict.Status != replay.OK {
		return fmt.Errorf("%s: %s", verdict.Status, verdict.Message)
	}
	return recorder.Close()
}

// Play judges a move list. update moves eng on, and maxFrames is 0 for no limit.
func Play(
	ctx context.Context, eng *engine.Engine, update func(commands.Batch) (engine.Result, error),
	solution collection.Solution, maxFrames room.Frame,
) replay.Verdict {
	if solution.Err != nil {
		return replay.VerdictOf(eng, solution.Err)
	}
	batch := make(commands.Batch, 1)
	for move := range solution.Moves() {
		if err := mayPlay(ctx, eng.Frame(), maxFrames); err != nil {
			return replay.VerdictOf(eng, err)
		}
		batch[0] = commandOf(move)
		from := eng.View().Player().Place()
		result, err := update(batch)
		switch {
		case err != nil:
			return replay.VerdictOf(eng, err)
		case eng.View().Player().Place() == from:
			return verdictOf(eng, replay.Unsolved, fmt.Sprintf("move %d (%s) is blocked, in the moves from line %d on", result.Frame, batch, solution.Line))
		case result.Phase == room.Cleared:
			return verdictOf(eng, replay.OK, noteOnRest(solution.Len()-int(result.Frame)))
		}
	}
	if solution.SavedGame {
		return verdictOf(eng, replay.Skipped, fmt.Sprintf("a saved game, unfinished after move %d", eng.Frame()))
	}
	return verdictOf(eng, replay.Unsolved, fmt.Sprintf("it ends at move %d with the room not cleared, in the moves from line %d on", eng.Frame(), solution.Line))
}

func mayPlay(ctx context.Context, frame, maxFrames room.Frame) error {
	if maxFrames != 0 && frame == maxFrames {
		return fmt.Errorf("the solution is past the %w of %d frames", commands.ErrLimit, maxFrames)
	}
	if frame%1024 == 0 {
		return context.Cause(ctx)
	}
	return nil
}

func noteOnRest(moves int) string {
	if moves == 0 {
		return ""
	}
	return fmt.Sprintf("the last %d moves come after the room is cleared, and are ignored", moves)
}

func commandOf(move byte) commands.Command {
	switch move {
	case 'u':
		return commands.Up
	case 'r':
		return commands.Right
	case 'd':
		return commands.Down
	}
	return commands.Left
}

func verdictOf(eng *engine.Engine, status replay.Status, message string) replay.Verdict {
	verdict := replay.VerdictOf(eng, nil)
	verdict.Status, verdict.Message = status, message
	return verdict
}
