package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/cmd/internal/picture"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/safefile"
	"github.com/puzzleroom/puzzleroom/internal/walk"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
)

type renderFlags struct {
	out   string
	art   string
	scale int
	level int
	// frame is nil for the last.
	frame *room.Frame
}

func (a *app) renderCommand() *cobra.Command {
	var flags renderFlags
	var frame uint64
	c := &cobra.Command{
		Use:   "render ROOM|GAME|REPLAY --out FILE",
		Short: "Draw a frame as a PNG, or a replay as a GIF",
		Long: `Draw the start of a room or a game, or one frame of a replay, as a PNG, or a whole replay as a GIF.
The ending of --out says which. A fault in the replay fails as it would in verify, and nothing is written.`,
		Example: `  puzzleroom render bridge.room.json --out bridge.png
  puzzleroom render keep.game.json --level 3 --art art/art.json --out third.png
  puzzleroom render bridge.replay --frame 412 --out moment.png
  puzzleroom render bridge.replay --out bridge.gif`,
		Args: cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			if c.Flags().Changed("frame") {
				flags.frame = new(room.Frame(frame))
			}
			if err := flags.check(c); err != nil {
				return err
			}
			if err := a.useArt(flags.art); err != nil {
				return err
			}
			if a.isReplay(args[0]) {
				return a.renderReplay(c.Context(), args[0], flags)
			}
			return a.renderRoom(args[0], flags)
		},
	}
	c.Flags().StringVar(&flags.out, "out", "", "write to this .png or .gif `FILE`; - is a PNG on standard output")
	c.Flags().Uint64Var(&frame, "frame", 0, "draw frame `N`, not the last; a GIF ends there")
	c.Flags().IntVar(&flags.scale, "scale", 0, "draw each px `N` times as wide (default: to suit the map)")
	c.Flags().StringVar(&flags.art, "art", "", "draw with the sprites of this art.json `FILE`")
	addLevelFlag(c, &flags.level)
	return c
}

// useArt draws with another index and its sheet from now on, unless the path is "".
func (a *app) useArt(path string) error {
	if path == "" {
		return nil
	}
	var err error
	a.prepared, err = a.prepared.WithArt(files.FolderOf(path, &a.inputs), filepath.Base(path))
	return err
}

func (f renderFlags) check(c *cobra.Command) error {
	switch {
	case f.out == "":
		return errors.New("render needs --out FILE")
	case f.out != files.Stdio && !walk.HasEnding(f.out, ".png", ".gif"):
		return fmt.Errorf("--out %q must end in .png or .gif", f.out)
	case c.Flags().Changed("scale") && (f.scale < 1 || f.scale > picture.MaxScale):
		return fmt.Errorf("--scale %d must be from 1 to the limit of %d", f.scale, picture.MaxScale)
	}
	return refuseEmpty(c, "art")
}

// isReplay goes by a file's ending, or else by how it starts. It uses up nothing, so it leaves a named pipe unread.
func (a *app) isReplay(path string) bool {
	if walk.HasEnding(path, ".replay") {
		return true
	}
	var source *bufio.Reader
	if path == files.Stdio {
		source = bufio.NewReader(a.in)
		a.in = source
	} else {
		if walk.CheckRegular(path) != nil {
			return false
		}
		file, err := files.Open(path, nil)
		if err != nil {
			return false
		}
		defer files.Close(file)
		source = bufio.NewReader(file)
	}
	start, _ := source.Peek(source.Size()) // Whoever reads the file reports its faults.
	return playable.KindOfStart(path, start) == playable.Replay
}

func (a *app) renderRoom(path string, flags renderFlags) error {
	eng, err := a.loadLevel(path, flags.level, engine.WithoutHistory())
	if err != nil {
		return err
	}
	if flags.frame != nil && *flags.frame != 0 {
		return fmt.Errorf("%s: there is no frame %d: a room has only frame 0, so render a replay", path, *flags.frame)
	}
	return a.writePicture(eng, func() error { return io.EOF }, flags)
}

func (a *app) renderReplay(ctx context.Context, path string, flags renderFlags) error {
	if flags.level != 0 {
		return fmt.Errorf("%s: --level cannot take a room out of a replay; choose a moment with --frame", path)
	}
	reader, file, err := a.openReplay(ctx, path)
	if err != nil {
		return err
	}
	defer files.Close(file)
	var fault error
	if walk.HasEnding(flags.out, ".gif") {
		next := func() error {
			fault = playNext(reader, flags.frame)
			return fault
		}
		err = a.writePicture(reader.Engine(), next, flags)
	} else {
		fault = playTo(reader, flags.frame)
		if fault == nil {
			err = a.writePicture(reader.Engine(), nil, flags)
		}
	}
	if fault == nil || errors.Is(fault, io.EOF) {
		return err
	}
	a.failReplay(path, fault)
	return nil
}

// playNext is playTo one frame at a time, and returns io.EOF when it is there.
func playNext(reader *replay.Reader, wanted *room.Frame) error {
	if wanted == nil {
		return reader.Next()
	}
	frame := reader.Engine().Frame()
	if *wanted == frame {
		return io.EOF
	}
	if *wanted > frame {
		if err := reader.Next(); !errors.Is(err, io.EOF) {
			return err
		}
	}
	return playTo(reader, wanted) // It says why there is no such frame.
}

// writePicture writes the present frame as a PNG, or as a GIF along with the frames that next plays.
func (a *app) writePicture(eng *engine.Engine, next func() error, flags renderFlags) error {
	if flags.out == files.Stdio && isTerminal(a.Stdout) {
		return errors.New("--out - would write a PNG to the terminal; redirect it, or name a file")
	}
	set := a.prepared.Art(eng)
	if walk.HasEnding(flags.out, ".gif") {
		kind := safefile.StartingWith("a GIF", "GIF8")
		return a.writeFile(flags.out, kind, func(w io.Writer) error { return picture.GIF(w, eng, set, next, flags.scale) })
	}
	kind := safefile.StartingWith("a PNG", "\x89PNG")
	return a.writeFile(flags.out, kind, func(w io.Writer) error { return picture.PNG(w, eng, set, flags.scale) })
}
