package cli

import (
	"context"
	"fmt"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/gdamore/tcell/v2"
	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/plain"
	"github.com/puzzleroom/puzzleroom/cmd/internal/rooms"
	"github.com/puzzleroom/puzzleroom/cmd/internal/terminal"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
)

const replayEnding = ".replay"

func (a *app) playCommand() *cobra.Command {
	var start int
	c := &cobra.Command{
		Use:   "play [ROOM | REPLAY | DIR]",
		Short: "Play in the terminal, or watch a replay",
		Long: `Play a room, a Sokoban collection or a folder of them in the terminal; with no file, the built-in rooms.
A saved game goes on from where it was saved, and a finished replay is shown. Press ? for the keys.`,
		Example: `  puzzleroom play
  puzzleroom play --start 7
  puzzleroom play bridge.room.json
  puzzleroom play bridge.replay`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			list := a.builtInRooms()
			if len(args) > 0 {
				list = a.roomsAt(args[0])
			}
			switch {
			case len(list) == 0 && a.exit != exitOK:
				return nil
			case len(list) == 0:
				return fmt.Errorf("nothing to play: no room, collection or replay in %s", args[0])
			case start < 1 || start > len(list):
				return fmt.Errorf("--start %d must be from 1 to %d", start, len(list))
			}
			return a.play(c.Context(), list, start-1)
		},
	}
	c.Flags().IntVar(&start, "start", 1, "begin at the `N`th room")
	return c
}

func (a *app) play(ctx context.Context, list []terminal.Room, first int) error {
	if !isTerminal(a.Stdout) {
		return fmt.Errorf("play needs a terminal, and standard output is not one; '%s run' plays a script without", a.Name)
	}
	// These too would otherwise end the process with the terminal still raw.
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	screen, err := tcell.NewScreen()
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		return fmt.Errorf("play cannot use this terminal: %w", err)
	}
	saved, err := terminal.Run(ctx, screen, list, first)
	for _, path := range saved {
		fmt.Fprintf(a.out, "Saved %s; '%s play' with that file opens it.\n", plain.Line(path), a.Name)
	}
	return err
}

func (a *app) builtInRooms() (list []terminal.Room) {
	for _, r := range rooms.All() {
		list = append(list, terminal.Room{Title: r.Title, SavePath: r.Name + replayEnding, Open: a.opener(r.JSON)})
	}
	return list
}

func (a *app) opener(roomJSON []byte) func() (*engine.Engine, error) {
	return func() (*engine.Engine, error) { return engine.New(roomJSON, a.Engine...) }
}

// roomsAt lists a file's rooms or a folder's, and reports those that do not load.
// A folder's replays count only if it has no rooms, since they are likely the solutions.
func (a *app) roomsAt(path string) []terminal.Room {
	var list, replays []terminal.Room
	for _, found := range files.Find([]string{path}, ".json", ".sok", ".xsb", ".slc", ".txt", replayEnding) {
		switch {
		case found.Err != nil || !a.isReplay(found.Path):
			list = append(list, a.roomsIn(found)...)
		case !found.Named:
			replays = append(replays, replayRoom(found.Path, func() (*engine.Engine, error) { return a.resume(found.Path) }))
		default:
			eng, err := a.resume(path)
			if err != nil {
				a.failReplay(path, err)
				return nil
			}
			return []terminal.Room{replayRoom(path, func() (*engine.Engine, error) { return eng, nil })}
		}
	}
	if len(list) == 0 {
		return replays
	}
	return list
}

func (a *app) roomsIn(found files.Found) (list []terminal.Room) {
	err := a.eachRoom(found, func(r foundRoom) {
		if r.err != nil {
			a.fail(exitTrouble, r.err)
			return
		}
		name := stemOf(found.Path)
		if r.level > 0 {
			name = fmt.Sprintf("%s-%03d", name, r.level)
		}
		list = append(list, terminal.Room{Title: name, SavePath: name + replayEnding, Open: a.opener(r.eng.View().Layout().JSON())})
	})
	if err != nil {
		a.fail(exitTrouble, err)
	}
	return list
}

func replayRoom(path string, open func() (*engine.Engine, error)) terminal.Room {
	r := terminal.Room{Title: stemOf(path), SavePath: path, Open: open}
	if !files.HasExt(path, replayEnding) {
		r.SavePath = r.Title + replayEnding
	}
	return r
}

func (a *app) resume(path string) (*engine.Engine, error) {
	file, err := files.Open(path, a.in)
	if err != nil {
		return nil, err
	}
	defer files.Close(file)
	return replay.Resume(file, a.Engine...)
}

// stemOf returns a file's name without its folder and endings.
func stemOf(path string) string {
	if path == files.Stdio {
		return "game"
	}
	name := filepath.Base(path)
	return strings.TrimSuffix(strings.TrimSuffix(name, filepath.Ext(name)), ".room")
}
