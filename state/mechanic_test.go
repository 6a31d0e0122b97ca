package state_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/state"
)

func TestMechanicsAreReadAsTheyAreWritten(t *testing.T) {
	for _, name := range []string{"rule:57", "event:pushed", "event:pushed:box"} {
		mechanic, err := state.ParseMechanic(name)
		require.NoError(t, err)
		assert.Equal(t, name, mechanic.String())
	}
	for _, name := range []string{"", "57", "rule:", "rule:0", "rule:-1", "rule:4294967297", "event:", "event:pushed:", "event:a:b:c", "pushed"} {
		_, err := state.ParseMechanic(name)
		assert.ErrorContains(t, err, "write rule:LINE", name)
	}
}

func TestAMechanicThatCannotFireIsRefused(t *testing.T) {
	eng, err := engine.New([]byte(`{"rules": "sokoban", "map": ["@$."]}`))
	require.NoError(t, err)
	require.NoError(t, eng.Machine().CheckMechanic(state.Mechanic{Event: "pushed", Kind: "box"}))
	for want, mechanic := range map[string]state.Mechanic{
		"no rule is written on line 3": {Line: 3},
		"the engine's own":             {Event: state.Cleared},
		`has no kind "crate"`:          {Event: "pushed", Kind: "crate"},
	} {
		assert.ErrorContains(t, eng.Machine().CheckMechanic(mechanic), want)
	}
}
