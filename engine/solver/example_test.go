package solver_test

import (
	"context"
	"fmt"
	"log"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/solver"
)

func ExampleSolve() {
	eng, err := engine.New([]byte(`{"rules": "sokoban", "map": ["@ $ ."]}`))
	if err != nil {
		log.Fatal(err)
	}
	if _, err := eng.Update(commands.Batch{commands.Right}); err != nil {
		log.Fatal(err)
	}

	hint, err := solver.Solve(context.Background(), eng, solver.Options{BudgetStates: 100_000})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(hint.Status, hint.Input)
	// Output: solved right*2
}
