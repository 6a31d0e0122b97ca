package cli

import (
	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/convert/schema"
	"github.com/puzzleroom/puzzleroom/engine"
)

func (a *app) schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "schema",
		Short:   "Print the JSON Schema of room and game files",
		Long:    `Print the JSON Schema of room and game files. Name it in a file's "$schema", and editors will complete and check the file.`,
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
