// Command ice is the whole command line, for this game.
package main

import (
	"context"
	"os"

	"example.com/ice"
	"github.com/puzzleroom/puzzleroom/cmd/cli"
)

func main() { os.Exit(cli.Main(context.Background(), cli.Config{Game: ice.Game})) }
