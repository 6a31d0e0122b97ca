// Command snakes is the whole command line, for this game.
package main

import (
	"context"
	"os"

	"github.com/puzzleroom/puzzleroom/cmd/cli"
	"github.com/puzzleroom/puzzleroom/docs/examples/snakes"
)

func main() { os.Exit(cli.Main(context.Background(), cli.Config{Game: snakes.Game})) }
