package verify

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/collection"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
)

func load(ctx context.Context, level *collection.Level, options []engine.Option) (*engine.Engine, error) {
	return playable.StartLevel(ctx, level, append(slices.Clip(options), engine.WithoutHistory())...)
}

// Judge plays the move lists of one level. They share its engine and its room id, which are costly on a large board.
type Judge struct {
	eng    *engine.Engine
	start  engine.Snapshot
	roomID string
}

// NewJudge loads a level, or says why it is bad.
func NewJudge(ctx context.Context, level *collection.Level, options []engine.Option) (*Judge, error) {
	eng, err := load(ctx, level, options)
	if err != nil {
		return nil, err
	}
	return &Judge{eng, eng.Snapshot(), eng.View().Layout().ID()}, nil
}

// Play judges a move list from the level's start. maxFrames is 0 for no limit.
func (j *Judge) Play(ctx context.Context, solution collection.Solution, maxFrames room.Frame) replay.Verdict {
	if err := j.eng.Restore(j.start); err != nil {
		return replay.VerdictOf(nil, err)
	}
	return j.withState(play(ctx, j.eng, j.eng.Update, solution, maxFrames))
}

func (j *Judge) withState(v replay.Verdict) replay.Verdict {
	v.RoomID, v.Frames, v.Phase, v.Hash = j.roomID, j.eng.Frame(), j.eng.Phase(), j.eng.Hash()
	v.Score = new(j.eng.Score())
	return v
}

// Record writes a solution of a level as a replay.
func Record(ctx context.Context, w io.Writer, level *collection.Level, solution collection.Solution, options []engine.Option) error {
	eng, err := load(ctx, level, options)
	if err != nil {
		return err
	}
	recorder, err := replay.NewRecorder(w, eng)
	if err != nil {
		return err
	}
	if verdict := play(ctx, eng, recorder.Update, solution, 0); verdict.Status != replay.OK {
		return fmt.Errorf("%s: %s", verdict.Status, verdict.Message)
	}
	return recorder.Close()
}

// play returns only a status and a message. update moves eng on.
func play(
	ctx context.Context, eng *engine.Engine, update func(commands.Batch) (engine.Result, error),
	solution collection.Solution, maxFrames room.Frame,
) replay.Verdict {
	if solution.Err != nil {
		return replay.VerdictOf(nil, solution.Err)
	}
	for batch := range solution.Batches() {
		if err := mayPlay(ctx, eng.Frame(), maxFrames); err != nil {
			return replay.VerdictOf(nil, err)
		}
		from := eng.View().Player().Place()
		result, err := update(batch)
		switch {
		case err != nil:
			return replay.VerdictOf(nil, err)
		case eng.View().Player().Place() == from:
			return unsolved(solution, fmt.Sprintf("move %d (%s) is blocked", result.Frame, batch))
		case result.Phase == room.Cleared:
			return replay.Verdict{Status: replay.OK, Message: noteOnRest(solution.Len() - int(result.Frame))}
		}
	}
	if solution.SavedGame {
		return replay.Verdict{Status: replay.Skipped, Message: fmt.Sprintf("a saved game, unfinished after move %d", eng.Frame())}
	}
	return unsolved(solution, fmt.Sprintf("it ends at move %d with the room not cleared", eng.Frame()))
}

func unsolved(solution collection.Solution, why string) replay.Verdict {
	return replay.Verdict{Status: replay.Unsolved, Message: fmt.Sprintf("%s, in the moves from line %d on", why, solution.Line)}
}

func mayPlay(ctx context.Context, frame, maxFrames room.Frame) error {
	if maxFrames != 0 && frame == maxFrames {
		return fmt.Errorf("the solution is past the %w of %d frames", commands.ErrLimit, maxFrames)
	}
	if ctx.Err() != nil {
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
