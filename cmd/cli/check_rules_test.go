package cli_test

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/cli"
	"github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/state"
)

func TestCheckingAGameOfOwnRulesCostsInLineWithItsRooms(t *testing.T) {
	own := game.Game{Mutators: []state.Mutator{{Name: "own", Version: 1}}}
	allocations := func(rooms int) float64 {
		const room = `{"rules": "sokoban", "mutators": ["own"], "map": ["@ $  ."]}`
		file := `{"rooms": [` + strings.Join(slices.Repeat([]string{room}, rooms), ",") + `]}`
		return testing.AllocsPerRun(1, func() {
			config := cli.Config{Game: own, Args: []string{"check", "-"}, Stdin: strings.NewReader(file), Stdout: io.Discard}
			require.Zero(t, cli.Main(t.Context(), config))
		})
	}
	assert.Less(t, allocations(400), 12*allocations(40))
}
