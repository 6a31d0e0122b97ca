package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/convert/importer"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report/verify"
)

func (a *app) importCommand() *cobra.Command {
	var dir string
	var force bool
	c := &cobra.Command{
		Use:   "import FILE --out DIR",
		Short: "Convert a Sokoban collection or a Tiled map",
		Long: `Write each level of a Sokoban collection, or a Tiled map, as a room file, and each solution as a replay.
A bad level (exit status 2) or a solution that fails (exit status 1) is reported, and the rest is still written.`,
		Example: `  puzzleroom import classic.sok --out rooms/classic
  puzzleroom import castle.tmx --out rooms`,
		Args: cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			if dir == "" {
				return errors.New("import needs --out DIR")
			}
			data, err := files.Read(args[0], a.in)
			if err != nil {
				return err
			}
			plan, err := importer.Read(c.Context(), args[0], data, a.Engine)
			if err != nil {
				return err
			}
			for _, warning := range plan.Warnings {
				a.warn(fmt.Sprintf("%s: warning: %s", args[0], warning))
			}
			for _, r := range plan.LeftOut {
				a.fail(verify.ExitCode(r.Status), fmt.Errorf("%s: %s: %s", r.Name(), r.Status, r.Message))
			}
			return plan.Write(c.Context(), dir, force, func(path string) { fmt.Fprintln(a.out, report.PlainLine(path)) })
		},
	}
	c.Flags().StringVar(&dir, "out", "", "write into this `DIR`")
	c.Flags().BoolVar(&force, "force", false, "replace files that exist")
	return c
}
