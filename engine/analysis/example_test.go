package analysis_test

import (
	"context"
	"fmt"
	"log"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/engine/solver"
)

func ExampleAnalyze() {
	eng, err := engine.New([]byte(`{"rules": "sokoban", "map": ["  ##", "@$ .", "# ##"]}`))
	if err != nil {
		log.Fatal(err)
	}
	report, err := analysis.Analyze(context.Background(), eng, analysis.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s by %q; the shortest: %v\n", report.Status, report.Input, report.Shortest)
	if report.Complete {
		fmt.Printf("%d positions, %d dead ends; the quickest trap is %q\n", report.Positions, report.DeadEnds, report.Trap)
	}
	for _, finding := range report.Mechanics {
		fmt.Println(finding.Mechanic, "is", finding.Need)
	}
	// Output:
	// solved by "right*2"; the shortest: true
	// 14 positions, 6 dead ends; the quickest trap is "up right down"
	// event:placed is needed
	// event:placed:box is needed
	// event:pushed is needed
	// event:pushed:box is needed
	// event:stepped is needed
	// event:stepped:player is needed
}

// The second push leaves the box against the edge, and nothing after that can help.
func ExampleAnalyzePlay() {
	eng, err := engine.New([]byte(`{"rules": "sokoban", "map": ["    ", "@$  ", "  . "]}`))
	if err != nil {
		log.Fatal(err)
	}
	play, err := eng.Machine().Vocabulary().Parse("left right*2 up down")
	if err != nil {
		log.Fatal(err)
	}
	if err := eng.Play(play); err != nil {
		log.Fatal(err)
	}
	report, err := analysis.AnalyzePlay(context.Background(), eng, analysis.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("lost at move", report.LostAt)
	// Output: lost at move 3
}

// This level cannot be solved, and one changed tile repairs it.
func ExampleEdits() {
	file, err := engine.Parse([]byte(`{"rules": "sokoban", "map": ["@$#."]}`))
	if err != nil {
		log.Fatal(err)
	}
	edits, err := analysis.Edits(context.Background(), file, 1, analysis.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, edit := range edits {
		if edit.Status == solver.Solved {
			fmt.Printf("%q for %q at %d,%d: %d moves\n", edit.Glyph, edit.Was, edit.X, edit.Y, edit.Moves)
		}
	}
	// Output: " " for "#" at 2,0: 2 moves
}
