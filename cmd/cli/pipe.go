package cli

import (
	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/protocol"
)

func (a *app) pipeCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "pipe",
		Short: "Answer JSON requests on standard input and output",
		Long: "Read one JSON request a line, and write one reply a line, so that a program in any language can run rooms.\n" +
			"A request that fails gets an error reply and changes nothing. The exit status is 0 at the end of the input.\n\n" +
			"The manual's page on the protocol, docs/protocol.md, lists the requests.",
		Example: `  printf '%s\n' '{"op":"load","room":{"map":["@.C"]}}' '{"op":"step","engine":1,"input":"right*32"}' | puzzleroom pipe`,
		Args:    cobra.NoArgs,
		RunE: func(c *cobra.Command, _ []string) error {
			session, err := protocol.NewSession(a.Game, a.Engine...)
			if err != nil {
				return err
			}
			// Unbuffered, since the client waits for each reply.
			return session.Serve(c.Context(), a.in, a.Stdout)
		},
	}
}
