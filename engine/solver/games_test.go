package solver_test

import (
	"fmt"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
)

// maze is a user's rule set with no hints: walk to the flag, a tile a frame. A direction with "jump" goes two tiles.
func maze() state.Rules {
	return state.Rules{
		Name: "maze", Version: 1, Outside: '#',
		Terrain: []room.TerrainSpec{{Glyph: '.', Name: "floor"}, {Glyph: '#', Name: "wall", Traits: room.Solid}},
		Kinds: []state.Kind{
			{Name: "walker", Glyph: '@', Player: true},
			{Name: "flag", Glyph: 'F', Arrive: func(f *state.Frame, _ room.Entity) { f.Clear() }},
		},
		Commands: []state.Command{{Name: "jump"}},
		Play: func(f *state.Frame) {
			cells := int32(2)
			if f.Batch().Has("jump") {
				cells = 4
			}
			if to := f.Player().Place().Toward(f.Direction(), cells); !f.Blocked(to, room.Solid) {
				f.MoveTo(f.Player(), to)
				f.Arrive()
			}
		},
	}
}

// mazeWithButtons has some more commands that do nothing.
func mazeWithButtons(count int) state.Rules {
	rules := maze()
	for i := range count {
		rules.Commands = append(rules.Commands, state.Command{Name: commands.Command(fmt.Sprint("button-", i))})
	}
	return rules
}

// woodland extends Eggerland in ways that its proof knows nothing of: an axe, once picked up, lets "chop" fell
// the tree ahead. Only a field of the room remembers the axe.
func woodland() state.Rules {
	const hasAxe room.BoolField = "has_axe"
	rules := eggerland.Rules()
	rules.Name = "woodland"
	rules.Fields = append(rules.Fields, hasAxe.Declare())
	rules.Kinds = append(rules.Kinds, state.Kind{
		Name: "axe", Glyph: 'a', Arrive: func(f *state.Frame, _ room.Entity) { f.SetBool(f.Own(), hasAxe, true) },
	})
	rules.Commands = append(rules.Commands, state.Command{Name: "chop", Do: func(f *state.Frame) {
		ahead := f.Player().Place().Toward(f.Player().Facing(), 2)
		if f.Own().Bool(hasAxe) && ahead.OnTile() && f.Terrain(ahead.Tile()) == eggerland.Tree {
			f.SetTerrain(ahead.Tile(), eggerland.Floor)
		}
	}})
	return rules
}

// ghost is a user's mutator that no built-in proof allows for: "power" puts the player two tiles to the right.
func ghost() state.Mutator {
	return state.Mutator{Name: "ghost", Version: 1, Turn: func(f *state.Frame) {
		to := f.Player().Place().Toward(room.Right, 4)
		if f.Batch().Has(commands.Power) && f.Player().AtRest() && to.OnTile() && !f.Blocked(to, room.Solid) {
			f.MoveTo(f.Player(), to)
		}
	}}
}
