package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
)

func (a *app) inspectCommand() *cobra.Command {
	var frame uint64
	var asJSON bool
	c := &cobra.Command{
		Use:   "inspect REPLAY",
		Short: "Show one frame of a replay",
		Long: `Show one frame of a replay, the last by default, and the score up to that frame. The file may also be a snapshot.
If the replay has a fault before that frame, the exit status is that of verify.`,
		Example: `  puzzleroom inspect bridge.replay
  puzzleroom inspect bridge.replay --frame 412 --json`,
		Args: cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			var wanted *room.Frame
			if c.Flags().Changed("frame") {
				wanted = new(room.Frame(frame))
			}
			return a.inspect(c.Context(), args[0], wanted, asJSON)
		},
	}
	c.Flags().Uint64Var(&frame, "frame", 0, "show frame `N`, not the last")
	c.Flags().BoolVar(&asJSON, "json", false, "print the state and the score as JSON")
	return c
}

func (a *app) inspect(ctx context.Context, path string, wanted *room.Frame, asJSON bool) error {
	reader, file, err := a.openReplay(ctx, path)
	if other, ok := errors.AsType[*notReplayError](err); ok && other.file.Kind() == playable.Snapshot {
		return a.inspectSnapshot(ctx, other.file, wanted, asJSON)
	}
	if err != nil {
		return err
	}
	defer files.Close(file)
	eng := reader.Engine()
	if err := playTo(reader, wanted); err != nil {
		a.failReplay(path, err)
		if wanted != nil && *wanted != eng.Frame() {
			return nil
		}
	}
	return a.printFrame(eng, new(eng.Score()), asJSON)
}

// inspectSnapshot prints no score, which needs the input.
func (a *app) inspectSnapshot(ctx context.Context, file playable.File, wanted *room.Frame, asJSON bool) error {
	eng, err := file.Resume(ctx, a.withoutHistory()...)
	if err != nil {
		return err
	}
	if wanted != nil && *wanted != eng.Frame() {
		return fmt.Errorf("%s: there is no frame %d: the snapshot is of frame %d", file.Name, *wanted, eng.Frame())
	}
	return a.printFrame(eng, nil, asJSON)
}

// playTo plays a replay up to a frame, or with nil to its end.
func playTo(reader *replay.Reader, wanted *room.Frame) error {
	eng := reader.Engine()
	if wanted != nil && *wanted < eng.Frame() {
		return fmt.Errorf("there is no frame %d: the replay starts at frame %d", *wanted, eng.Frame())
	}
	for wanted == nil || eng.Frame() < *wanted {
		switch err := reader.Next(); {
		case err == nil:
		case !errors.Is(err, io.EOF):
			return err
		case wanted != nil:
			return fmt.Errorf("there is no frame %d: the replay ends at frame %d", *wanted, eng.Frame())
		default:
			return nil
		}
	}
	return nil
}
