package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/internal/safefile"
	"github.com/puzzleroom/puzzleroom/internal/walk"
	"github.com/puzzleroom/puzzleroom/replay"
)

func (a *app) rerecordCommand() *cobra.Command {
	var roomPath string
	var force bool
	var level int
	c := &cobra.Command{
		Use:   "rerecord REPLAY...",
		Short: "Play replays' input again, and rewrite their checksums",
		Long: `Play each replay's input again, and replace the file with one that has new checksums.
This mends a truncated replay. With --room, it moves a replay into a room that you have edited.

If the outcome would change, the file is left alone and the exit status is 1.
That includes a saved game which would no longer come to the same point, and a room that is another one altogether.`,
		Example: `  puzzleroom rerecord crashed.replay
  puzzleroom rerecord bridge.replay --room bridge.room.json --force`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(c *cobra.Command, paths []string) error {
			if err := cmp.Or(refuseEmpty(c, "room"), refuseStdinTwice(append(paths, roomPath)...)); err != nil {
				return err
			}
			if level != 0 && roomPath == "" {
				return errors.New("--level needs --room")
			}
			options, err := a.rerecordOptions(roomPath, level)
			if err != nil {
				return err
			}
			all := walk.Paths(paths, ".replay")
			if roomPath != "" {
				if err := a.refuseSeveralRooms(c.Context(), all); err != nil {
					return err
				}
			}
			for _, found := range all {
				a.rerecord(c.Context(), found, options, force)
			}
			if len(all) == 0 {
				return fmt.Errorf("nothing to do: no replay in %s", strings.Join(paths, ", "))
			}
			return nil
		},
	}
	c.Flags().StringVar(&roomPath, "room", "", "play in this room `FILE`, not in the replay's own")
	c.Flags().BoolVar(&force, "force", false, "replace the file even if the outcome changes")
	addLevelFlag(c, &level)
	return c
}

func (a *app) rerecordOptions(roomPath string, level int) (replay.Options, error) {
	options := replay.Options{Engine: a.Engine}
	if roomPath == "" {
		return options, nil
	}
	eng, err := a.loadLevel(roomPath, level)
	if err == nil {
		options.Room = eng.View().Layout().JSON()
	}
	return options, err
}

// refuseSeveralRooms keeps --room from moving the replays of other rooms into the one that it names.
func (a *app) refuseSeveralRooms(ctx context.Context, all []walk.Found) error {
	var firstPath, firstID string
	for _, found := range all {
		if found.Path == files.Stdio || walk.CheckRegular(found.Path) != nil {
			continue // It can be read only once.
		}
		reader, file, err := a.openReplay(ctx, found.Path)
		if err != nil {
			continue // It is reported in its turn, and left alone.
		}
		files.Close(file)
		id := reader.Engine().View().Layout().ID()
		if firstID == "" {
			firstPath, firstID = found.Path, id
		}
		if id != firstID {
			return fmt.Errorf("--room is for the replays of one room, but %s and %s are of different rooms, so nothing was written; name only the files to move",
				firstPath, found.Path)
		}
	}
	return nil
}

func (a *app) rerecord(ctx context.Context, found walk.Found, options replay.Options, force bool) {
	err := found.Err
	if err == nil {
		err = a.rewrite(ctx, found.Path, options, force)
	}
	switch {
	case errors.Is(err, replay.ErrOutcomeChanged):
		a.fail(exitFailed, fmt.Errorf("%s: %w; it is left alone, unless you add --force", found.Path, err))
	case errors.As(err, new(*notReplayError)):
		a.fail(exitTrouble, err)
	case err != nil:
		a.fail(exitTrouble, fmt.Errorf("%s: %w", found.Path, err))
	case found.Path != files.Stdio:
		fmt.Fprintln(a.out, "rerecorded", report.PlainLine(found.Path))
	}
}

func (a *app) rewrite(ctx context.Context, path string, options replay.Options, force bool) error {
	in, file, err := a.openReplayFile(path)
	if err != nil {
		return err
	}
	defer files.Close(file)
	write := func(w io.Writer) error {
		defer files.Close(file) // Before the rename, which Windows refuses over an open file.
		err := replay.Rerecord(ctx, w, in, options)
		if force && errors.Is(err, replay.ErrOutcomeChanged) {
			a.warn(fmt.Sprintf("%s: %v; forced", path, err))
			return nil
		}
		return err
	}
	if path == files.Stdio {
		return write(a.out)
	}
	// This is the one command that replaces its input, which it has just read as a replay.
	return safefile.Replace(path, safefile.Anything(), write)
}
