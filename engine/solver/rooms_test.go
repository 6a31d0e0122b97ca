package solver_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/puzzleroom/puzzleroom/engine/solver"
)

func TestSmallImpossibleRoomsAreUnsolvable(t *testing.T) {
	for name, file := range map[string][]byte{
		"walled-in heart":     roomFile("eggerland", []string{"@.E..A.#H", ".E...E.##", "..h..S..C"}),
		"watched chest":       roomFile("eggerland", []string{"@..H..", "......", "M....C"}),
		"one way":             roomFile("eggerland", []string{"C.@>H"}),
		"framer in the way":   roomFile("eggerland", []string{"@.E.C"}),
		"one bridge too few":  roomFile("eggerland", []string{"@~.~C"}, keys{"powers": []keys{{"kind": "bridge"}}}),
		"door behind a rock":  roomFile("eggerland", []string{"@C#"}, keys{"exit": keys{"x": 3, "y": 0}}),
		"skull in the way":    roomFile("eggerland", []string{"@H..K.C"}),
		"too little time":     roomFile("eggerland", []string{"@..C"}, keys{"mutators": []string{"time-limit"}, "time_limit": keys{"frames": 47}}),
		"box in a corner":     roomFile("sokoban", []string{"$ ", "@."}),
		"boxes side by side":  roomFile("sokoban", []string{". $$ .", "@     "}),
		"player out of reach": roomFile("sokoban", []string{"@# $."}),
	} {
		assert.Equal(t, solver.Unsolvable, load(t, file).status(t), name)
	}
}
