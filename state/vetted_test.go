package state_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/sokoban"
)

func TestOnlyHooksThatNameThemselvesAreVetted(t *testing.T) {
	copied, promised := sokoban.Rules(), sokoban.Rules()
	copied.Name = "copied"
	promised.Name, promised.Vetted = "promised", room.Ref{Name: "promised", Version: 1}
	roomUnder := func(keys string) string { return `{"map": ["@$."], ` + keys + `}` }
	for file, want := range map[string]bool{
		roomUnder(`"rules": "sokoban", "mutators": ["mirrored"]`):                                     true,
		roomUnder(`"rules": "sokoban", "mutators": ["own"]`):                                          false,
		roomUnder(`"rules": "copied"`):                                                                false,
		roomUnder(`"rules": "promised"`):                                                              true,
		`{"rooms": [` + roomUnder(`"rules": "sokoban"`) + `,` + roomUnder(`"rules": "copied"`) + `]}`: false,
	} {
		eng, err := engine.New([]byte(file), engine.WithRules(copied, promised), engine.WithMutators(state.Mutator{Name: "own", Version: 1}))
		require.NoError(t, err)
		assert.Equal(t, want, eng.Machine().Vetted(), file)
	}
}
