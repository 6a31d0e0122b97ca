package cli_test

import (
	"context"
	"fmt"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/cli"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/state/sokoban"
)

// A game registers its rules, and has the whole tool. Its own main would leave Args and Stdin out, and pass the status to os.Exit.
func ExampleMain() {
	rules := sokoban.Rules()
	rules.Name = "warehouse"

	status := cli.Main(context.Background(), cli.Config{
		Name:   "warehouse",
		Engine: []engine.Option{engine.WithRules(rules)},
		Args:   []string{"run", "-", "--moves", "right*2"},
		Stdin:  strings.NewReader(`{"rules": "warehouse", "map": ["#@ $.#"]}`),
	})
	fmt.Println("exit status", status)
	// Output:
	// #  @*#
	// boxes 0
	// cleared at frame 2, hash 72b5454a9fe894b3
	// exit status 0
}
