package analysis_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// keep is a game in which a key is carried on. A flag clears a room, and a lock does so only with the key.
func keep(t *testing.T, rows ...string) *state.File {
	const hasKey room.BoolField = "has_key"
	rules := state.Rules{
		Name: "keep", Version: 1, TurnBased: true, Play: state.Walking{}.Play, Fields: []room.Field{hasKey.Declare()},
		Terrain: []room.TerrainSpec{{Glyph: '.', Name: "floor"}, {Glyph: '#', Name: "wall", Traits: room.Solid}}, Outside: '#',
		Kinds: []state.Kind{
			{Name: "walker", Glyph: '@', Player: true},
			{Name: "key", Glyph: 'k', Arrive: func(f *state.Frame, _ room.Entity) { f.SetBool(f.Own(), hasKey, true) }},
			{Name: "flag", Glyph: 'F', Arrive: func(f *state.Frame, _ room.Entity) { f.Clear() }},
			{Name: "lock", Glyph: 'L', Arrive: func(f *state.Frame, _ room.Entity) {
				if f.Own().Bool(hasKey) {
					f.Clear()
				}
			}},
		},
		Carry: func(cleared room.View, next *state.Frame) {
			next.SetBool(next.Own(), hasKey, cleared.Own().Bool(hasKey))
		},
	}
	var rooms []string
	for _, row := range rows {
		rooms = append(rooms, fmt.Sprintf(`{"rules": "keep", "map": [%q]}`, row))
	}
	file, err := engine.Parse([]byte(`{"rooms": [`+strings.Join(rooms, ",")+`]}`), engine.WithRules(rules))
	require.NoError(t, err)
	return file
}

// verdicts has each level's status and moves.
func verdicts(t *testing.T, file *state.File, route analysis.Route) (all []string) {
	for level := room.Stage(1); level <= file.Levels(); level++ {
		alone, err := engine.Start(file, level)
		require.NoError(t, err)
		report, err := route.Leg(level, alone).Analyze(t.Context(), analysis.Options{})
		require.NoError(t, err)
		all = append(all, fmt.Sprint(report.Status, " ", report.Moves))
	}
	return all
}

func TestALevelStartsWithWhatIsCarriedIntoIt(t *testing.T) {
	file := keep(t, "k.@F", "@F", "@.L")
	route := analysis.FindRoute(t.Context(), file, nil, analysis.Options{})
	assert.Equal(t, []string{"solved 1", "solved 1", "solved 2"}, verdicts(t, file, route))
	assert.Equal(t, "left*2 right*3", route.Leg(1, nil).Solution.String())
	assert.Equal(t, "left*2 right*3 wait right wait", route.Leg(3, nil).Lead.String())
}

func TestARouteTakesAKnownSolutionThatLeadsOn(t *testing.T) {
	for typed, taken := range map[string]string{"left*3 right*3": "left*3 right*3", "right": "left*2 right*3", "left": "left*2 right*3"} {
		known := func(room.Stage) commands.Script {
			script, err := commands.Parse(typed)
			require.NoError(t, err)
			return script
		}
		route := analysis.FindRoute(t.Context(), keep(t, "k.@F", "@L"), known, analysis.Options{})
		assert.Equal(t, taken, route.Leg(1, nil).Solution.String())
	}
}

func TestOnlyTheLevelThatStopsAGameIsUnsolvable(t *testing.T) {
	file := keep(t, "k.@F", "@#F", "@L")
	route := analysis.FindRoute(t.Context(), file, nil, analysis.Options{})
	assert.Equal(t, []string{"solved 1", "unsolvable 0", "gave-up 0"}, verdicts(t, file, route))
}
