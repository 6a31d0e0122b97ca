package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/cmd/internal/ship"
	"github.com/puzzleroom/puzzleroom/internal/safefile"
)

// pageFlags are those that publish and workshop share.
type pageFlags struct{ art, title string }

func (f *pageFlags) addTo(c *cobra.Command) {
	c.Flags().StringVar(&f.art, "art", "", "use the sprites and sounds of this art.json `FILE`")
	c.Flags().StringVar(&f.title, "title", "", "show this `TEXT` in place of the game's own title")
}

func (a *app) publishCommand() *cobra.Command {
	var flags pageFlags
	var out string
	c := &cobra.Command{
		Use:   "publish GAME --out FILE.html",
		Short: "Make a game into one web page, to give to players",
		Long: `Make a PuzzleScript file, a game file, a Sokoban collection or a room into a finished game: one HTML file that fetches
nothing, and plays from a disk or from any host. A faulty game is refused with its faults, and nothing is written.`,
		Example: `  puzzleroom publish lodestone.txt --out lodestone.html
  puzzleroom publish keep.game.json --art art/art.json --title 'The Keep' --out keep.html`,
		Args: cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			if out == "" {
				return errors.New("publish needs --out FILE.html")
			}
			if err := a.preparePage(c, flags); err != nil {
				return err
			}
			return a.publish(args[0], flags.title, out)
		},
	}
	c.Flags().StringVar(&out, "out", "", "write the page to this `FILE`; - is standard output")
	flags.addTo(c)
	return c
}

// preparePage refuses a program whose game the stock engine could not play, and takes up the art.
func (a *app) preparePage(c *cobra.Command, flags pageFlags) error {
	if a.hasOwnCode {
		return fmt.Errorf("%s has rules, art or keys of its own, which must be compiled into the page; "+
			"run 'go run %s/cmd/web --out game.html .' in the folder of its Go package", a.Name, ship.Module)
	}
	if err := refuseEmpty(c, "art"); err != nil {
		return err
	}
	return a.useArt(flags.art)
}

func (a *app) stockEngine() (ship.Engine, error) {
	return ship.StockEngine(a.ctx, func() { a.warn("Building the page's engine with Go. That is needed only once, and may take a minute.") })
}

func (a *app) publish(path, title, out string) error {
	file, err := a.readFile(path)
	if err != nil {
		return err
	}
	publication, err := a.prepared.Publish(a.ctx, file, title)
	if err != nil {
		return err
	}
	if err := a.checkOutput(out, ship.PageKind()); err != nil {
		return err
	}
	for _, w := range publication.Games[0].Warnings {
		a.warn(fmt.Sprintf("%s: warning: line %d, column %d: %v", path, w.Line, w.Column, w.Err))
	}
	engine, err := a.stockEngine()
	if err != nil {
		return err
	}
	page, err := engine.Publish(publication)
	if err != nil {
		return err
	}
	if err := a.writeFile(out, ship.PageKind(), safefile.Bytes(page)); err != nil || out == files.Stdio {
		return err
	}
	fmt.Fprintf(a.out, "Published %s as %s (%.1f MB).\n", report.PlainLine(publication.Title), report.PlainLine(out), float64(len(page))/1e6)
	return nil
}
