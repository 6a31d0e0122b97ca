package puzzlescript_test

import (
	"fmt"
	"log"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript"
)

const source = `
OBJECTS
Background .
black
Player P
white
Crate C
brown
Target T
green

LEGEND
SOUNDS
COLLISIONLAYERS
Background
Target
Player, Crate

RULES
[ > Player | Crate ] -> [ > Player | > Crate ]

WINCONDITIONS
all Crate on Target

LEVELS
PC.T
`

func ExampleLanguage() {
	eng, err := engine.New([]byte(source), engine.WithLanguages(puzzlescript.Language()))
	if err != nil {
		log.Fatal(err)
	}
	for !eng.Phase().Over() {
		if _, err := eng.Update(commands.Batch{commands.Right}); err != nil {
			log.Fatal(err)
		}
		fmt.Println(eng.View().Board()[0], eng.Phase())
	}
	// Output:
	// .PCT active
	// ..PC cleared
}
