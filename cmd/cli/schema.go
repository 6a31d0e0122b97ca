package cli

import (
	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/schema"
	"github.com/puzzleroom/puzzleroom/engine"
)

func (a *app) schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "schema",
		Short:   "Print the JSON Schema of room files",
		Long:    `Print the JSON Schema of room files. Name it in a room's "$schema", and editors will complete and check the room.`,
		Example: `  puzzleroom schema > room.schema.json`,
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			text, err := schema.Generate(engine.Catalog(a.Engine...))
			if err == nil {
				_, err = a.out.Write(text)
			}
			return err
		},
	}
}
