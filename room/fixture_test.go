package room_test

import (
	"context"
	"encoding/json"
	"iter"
	"math"

	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
	"github.com/puzzleroom/puzzleroom/state/mutators"
	"github.com/puzzleroom/puzzleroom/state/sokoban"
)

// The lab is a rule set without rules, which declares one of everything.
const (
	hero  room.Kind = "hero"
	crate room.Kind = "crate"
	bat   room.Kind = "bat"
	raft  room.Kind = "raft"
	coin  room.Kind = "coin"
	gem   room.Kind = "gem"

	movers room.Group = "mover"
	loot   room.Group = "loot"

	anger  room.IntField  = "anger"
	lit    room.BoolField = "lit"
	colour room.EnumField = "colour"
	target room.IDField   = "target"
)

// labFields are those of the room, of each tile, of a bat and of a coin.
func labFields() []room.Field {
	return []room.Field{
		anger.Declare(math.MinInt32, 100).WithDefault(3).Loaded(), lit.Declare().Loaded(),
		colour.Declare("grey", "red", "blue").Loaded(), target.Declare(),
	}
}

func labRules() state.Rules {
	turn := func(*state.Frame, room.Entity) {}
	return state.Rules{
		Name: "lab", Version: 1,
		Terrain: []room.TerrainSpec{
			{Glyph: '.', Name: "floor"},
			{Glyph: '#', Name: "wall", Traits: room.Solid | room.Opaque},
			{Glyph: '~', Name: "water", Traits: room.Obstacle, Listed: true},
		},
		Outside: '#',
		Kinds: []state.Kind{
			{Name: hero, Glyph: '@', Player: true, Facing: room.Down, Traits: room.Rider, Groups: []room.Group{movers}},
			{Name: crate, Glyph: 'c', Traits: room.Solid | room.Opaque | room.Pushable | room.Rider},
			{
				Name: bat, Glyph: 'b', Facing: room.Left, Groups: []room.Group{movers}, Fields: labFields(), Turn: turn,
				Modes: []room.ModeSpec{
					{Name: "flying", Traits: room.Obstacle},
					{Name: "frantic", Traits: room.Restless | room.Solid, Glyph: 'B'},
					{Name: "away", Traits: room.Absent | room.Solid},
				},
			},
			{Name: raft, Glyph: 'r', Traits: room.Platform},
			{Name: coin, Glyph: '$', Groups: []room.Group{loot}, Fields: labFields()},
			{Name: gem, Groups: []room.Group{loot}, SpawnOnly: true},
		},
		Fields: labFields(), TileFields: labFields(), Tags: []string{"north", "South"},
		Phases: []state.Phase{{Name: "paused"}},
	}
}

func catalog() state.Catalog {
	later := mutators.Mirrored()
	later.Version = 2
	return state.Catalog{
		Rules:    []state.Rules{eggerland.Rules(), sokoban.Rules(), labRules()},
		Mutators: []state.Mutator{mutators.Mirrored(), later, mutators.TimeLimit()},
	}
}

func load(t require.TestingT, file string) *room.GameRoom {
	_, r, err := catalog().Load(context.Background(), "test.json", []byte(file))
	require.NoError(t, err)
	return r
}

// lab loads a lab room with this map.
func lab(t require.TestingT, rows ...string) *room.GameRoom {
	return load(t, `{"rules": "lab", "map": `+jsonOf(t, rows)+`}`)
}

func ids(entities iter.Seq[room.Entity]) (found []room.ID) {
	for e := range entities {
		found = append(found, e.ID())
	}
	return found
}

func entity(t require.TestingT, r *room.GameRoom, id room.ID) room.Entity {
	e, ok := r.Entity(id)
	require.True(t, ok, "entity %d", id)
	return e
}

func jsonOf[T any](t require.TestingT, value T) string {
	text, err := json.Marshal(value)
	require.NoError(t, err)
	return string(text)
}
