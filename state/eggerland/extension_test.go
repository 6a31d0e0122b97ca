package eggerland_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
)

func TestAnExtensionsKindHearsOfABump(t *testing.T) {
	rules := eggerland.Rules()
	rules.Name = "gated"
	rules.Kinds = append(rules.Kinds, state.Kind{
		Name: "gate", Glyph: 'g', Traits: room.Solid, Bump: func(f *state.Frame, gate room.Entity) { f.End(gate) },
	})
	eng, err := engine.New([]byte(`{"rules": "gated", "map": ["@gC"]}`), engine.WithRules(rules))
	require.NoError(t, err)
	require.NoError(t, eng.Play(commands.Script{{Batch: commands.Batch{commands.Right}, Frames: 1 + 32}}))
	assert.Equal(t, room.Cleared, eng.Phase())
}
