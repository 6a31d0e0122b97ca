// Command puzzleroom plays, records, verifies and solves puzzle rooms.
package main

import (
	"context"
	"os"

	"github.com/puzzleroom/puzzleroom/cmd/cli"
	"github.com/puzzleroom/puzzleroom/cmd/internal/rooms"
)

// version is set by cmd/package. Otherwise it is the one that Go recorded.
var version string

func main() {
	os.Exit(cli.Main(context.Background(), cli.Config{Game: rooms.Game(), Version: version}))
}
