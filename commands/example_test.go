package commands_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
)

func ExampleParse() {
	script, err := commands.Parse("Right*2, up+shoot wait # then see what happens")
	if err != nil {
		log.Fatal(err)
	}
	for batch := range script.Batches() {
		fmt.Println(batch, batch.Has(commands.Shoot))
	}
	// Output:
	// right false
	// right false
	// up+shoot true
	// wait false
}

// A frontend can log its input frame by frame. Equal batches merge into runs.
func ExampleScript_Append() {
	var script commands.Script
	for range 16 {
		script = script.Append(commands.Batch{commands.Left}, 1)
	}
	script = script.Append(nil, 30)
	fmt.Println(script, "is", script.Frames(), "frames")
	// Output: left*16 wait*30 is 46 frames
}

// A scanner reads a script of any length in constant memory. This one knows a game's own command too.
func ExampleScanner() {
	scanner := commands.NewScanner("run.input", strings.NewReader("jump wait*99999999\nlefft"), "jump")
	for scanner.Scan() {
		fmt.Println(scanner.Run().Batch, scanner.Run().Frames)
	}
	fmt.Println(scanner.Err())
	// Output:
	// jump 1
	// wait 99999999
	// run.input:2:1: unknown command "lefft"; did you mean "left"?
}
