// Command puzzleroom plays, records, verifies and solves puzzle rooms.
package main

import (
	"context"
	"os"

	"github.com/puzzleroom/puzzleroom/cmd/cli"
)

func main() { os.Exit(cli.Main(context.Background(), cli.Config{})) }
