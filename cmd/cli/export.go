package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/convert/export"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/internal/safefile"
)

func (a *app) exportCommand() *cobra.Command {
	var as, out string
	c := &cobra.Command{
		Use:   "export REPLAY",
		Short: "Print a replay's input, as a script or as Sokoban moves",
		Long: `Check a replay, and print its input in one of three forms:

  input  the script, which run can play
  lurd   Sokoban's moves, with pushes in capitals and bumps left out
  sok    the Sokoban level with those moves as its solution`,
		Example: `  puzzleroom export bridge.replay --as input --out bridge.input
  puzzleroom export cellar.replay --as lurd`,
		Args: cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			form := export.Form(as)
			if form != export.Input && form != export.LURD && form != export.SOK {
				return fmt.Errorf("--as must be input, lurd or sok, not %q", as)
			}
			if err := refuseEmpty(c, "out"); err != nil {
				return err
			}
			return a.export(c.Context(), args[0], form, out)
		},
	}
	c.Flags().StringVar(&as, "as", string(export.Input), "the `FORM`: input, lurd or sok")
	c.Flags().StringVar(&out, "out", files.Stdio, "write to this `FILE`")
	return c
}

func (a *app) export(ctx context.Context, path string, form export.Form, out string) error {
	reader, file, err := a.openReplay(ctx, path)
	if err != nil {
		return err
	}
	defer files.Close(file)
	result, err := export.Replay(reader, form)
	if err != nil {
		a.failReplay(path, err)
		return nil
	}
	if result.Warning != "" {
		a.warn(path + ": " + result.Warning)
	}
	return a.writeFile(out, result.Kind, safefile.Bytes(result.Text))
}
