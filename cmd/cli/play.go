package cli

import (
	"cmp"
	"context"
	"fmt"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/cmd/internal/terminal"
)

func (a *app) playCommand() *cobra.Command {
	var start, level int
	c := &cobra.Command{
		Use:   "play [ROOM | GAME | REPLAY | DIR]",
		Short: "Play in the terminal, or watch a replay",
		Long: `Play a room, a game, a Sokoban collection, a PuzzleScript file or a folder of them in the terminal.
With no file, play the built-in games. A game is played and saved as a whole, and any of its rooms can be tried on its own.
A saved game goes on from where it was saved, and a finished replay is shown. Press ? for the keys.`,
		Example: `  puzzleroom play
  puzzleroom play --start 7
  puzzleroom play bridge.room.json
  puzzleroom play microban.txt --level 12
  puzzleroom play bridge.replay`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			list, err := a.playlistOf(args, level)
			switch {
			case err != nil || len(list.rooms) == 0:
				return err
			case start < 1 || start > len(list.rooms):
				return fmt.Errorf("--start %d must be from 1 to %d", start, len(list.rooms))
			case c.Flags().Changed("start"):
				list.first = start - 1
			}
			return a.play(c.Context(), list)
		},
	}
	c.Flags().IntVar(&start, "start", 1, "begin at the `N`th room; the keys n and b still reach the others")
	addLevelFlag(c, &level)
	c.MarkFlagsMutuallyExclusive("start", "level")
	return c
}

// playlistOf gives no rooms and no error if it has said already why there are none.
func (a *app) playlistOf(args []string, level int) (playlist, error) {
	var list playlist
	switch {
	case len(args) > 0:
		list = a.playlistAt(args[0])
	case a.prepared.Rooms == nil:
		return list, fmt.Errorf("%s has no rooms of its own; name a file or a folder to play", a.Name)
	default:
		list.rooms = a.ownRooms()
	}
	switch where := cmp.Or(append(args, a.Name)...); {
	case len(list.rooms) == 0 && a.exit == exitOK:
		return list, fmt.Errorf("nothing to play: no room, collection or replay in %s", where)
	case len(list.rooms) > 0 && level > 0:
		return list.only(level, where)
	}
	return list, nil
}

func (a *app) play(ctx context.Context, list playlist) error {
	if !isTerminal(a.Stdout) {
		return fmt.Errorf("play needs a terminal, and standard output is not one; '%s run' plays a script without", a.Name)
	}
	// These too would otherwise end the process with the terminal still raw.
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	screen, err := terminal.NewScreen()
	if err != nil {
		return fmt.Errorf("play cannot use this terminal: %w", err)
	}
	saved, err := terminal.Run(ctx, screen, a.prepared, list.rooms, list.first)
	for _, path := range saved {
		fmt.Fprintf(a.out, "Saved %s; '%s play' with that file opens it.\n", report.PlainLine(path), a.Name)
	}
	return err
}
