package compiler_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/compiler"
)

func TestWhetherThePlayersObjectsDifferOnlyInLooks(t *testing.T) {
	const turning = "[ left Player ] -> [ left West ]\n[ right West ] -> [ right East ]\n"
	twoSprites := strings.NewReplacer("Player P\n", "West\nwhite\nEast P\n", "Player, Crate", "West, East, Crate")
	for name, c := range map[string]struct {
		rules, goals string
		want         bool
	}{
		"rules only turn it":          {rules: turning, want: true},
		"any of them pushes":          {rules: turning + "[ > Player | Crate ] -> [ > Player | > Crate ]", want: true},
		"only one of them pushes":     {rules: turning + "[ > West | Crate ] -> [ > West | > Crate ]"},
		"only one of them wins":       {rules: turning + "[ West Target ] -> win"},
		"a win condition asks for it": {rules: turning, goals: "some West on Target"},
	} {
		source := parts{legend: "Player = West or East", rules: c.rules, goals: c.goals}.source()
		game, report := compiler.Compile(t.Context(), twoSprites.Replace(source))
		require.Empty(t, report.Faults, name)
		assert.Equal(t, c.want, game.Program.PlayerHasPoses, name)
	}
}
