package cli

import (
	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/cmd/internal/ship"
)

func (a *app) workshopCommand() *cobra.Command {
	var flags pageFlags
	var port int
	c := &cobra.Command{
		Use:   "workshop [GAME]",
		Short: "Edit, play and publish games in a browser",
		Long: `Serve the workshop on 127.0.0.1 until you press Ctrl-C. In it you edit, play, analyse and publish games.
It offers the file that you name, or else the built-in games. It never changes the file: download your edits from the page.`,
		Example: `  puzzleroom workshop
  puzzleroom workshop lodestone.txt`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			if err := a.preparePage(c, flags); err != nil {
				return err
			}
			return a.serveWorkshop(args, flags.title, port)
		},
	}
	c.Flags().IntVar(&port, "port", ship.DefaultPort, "serve on port `N`; 0 picks a free one")
	flags.addTo(c)
	return c
}

func (a *app) serveWorkshop(paths []string, title string, port int) error {
	var file *playable.File
	if len(paths) > 0 {
		read, err := a.readFile(paths[0])
		if err != nil {
			return err
		}
		file = &read
	}
	contents, err := ship.ContentsOf(a.ctx, a.prepared, file, title)
	if err != nil {
		return err
	}
	engine, err := a.stockEngine()
	if err != nil {
		return err
	}
	site, err := engine.Workshop(contents)
	if err != nil {
		return err
	}
	return site.Serve(a.ctx, port, a.Stdout)
}
