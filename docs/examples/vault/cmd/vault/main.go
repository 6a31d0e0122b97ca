// Command vault is the puzzleroom command line, with this game's rules.
package main

import (
	"context"
	"os"

	"example.com/vault"
	"github.com/puzzleroom/puzzleroom/cmd/cli"
)

func main() {
	os.Exit(cli.Main(context.Background(), cli.Config{Name: "vault", Engine: vault.Options()}))
}
