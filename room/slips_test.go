package room_test

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const batRoom = `{"rules": "lab", "map": ["@b$"]}`

func labWith(change func(*state.Rules)) state.Catalog {
	c := catalog()
	change(&c.Rules[len(c.Rules)-1])
	return c
}

func playOneFrame(t *testing.T, c state.Catalog) error {
	t.Helper()
	machine, r, err := c.Load(context.Background(), "test.json", []byte(batRoom))
	if err != nil {
		return err
	}
	return machine.Update(state.NewRunner(r), commands.Batch{commands.Up})
}

func TestRulesCannotDriveTheirRoom(t *testing.T) {
	for method := range reflect.TypeFor[room.Driver]().Methods() {
		_, found := reflect.TypeFor[*state.Frame]().MethodByName(method.Name)
		assert.False(t, found, method.Name)
	}
}

func TestSlipsInReadingFailOnlyAStrictRoom(t *testing.T) {
	for _, c := range []struct {
		read func(room.View)
		want string
	}{
		{func(v room.View) { v.Own().Int("angre") }, `the int field "angre", which nothing declares; did you mean "anger"?`},
		{func(v room.View) { v.Own().Bool("anger") }, `the bool field "anger", which is declared as the int field`},
		{func(v room.View) { v.Player().Ref("lit") }, `the id field "lit", which nothing declares`},
		{func(v room.View) { v.OnTile(room.Tile{}).Enum("lit") }, `the enum field "lit", which is declared as the bool field`},
		{func(v room.View) { v.Count("bats") }, `the kind "bats", which nothing declares; did you mean "bat"?`},
		{func(v room.View) { ids(v.InGroup("movers")) }, `the group "movers", which nothing declares`},
		{func(v room.View) { v.Layout().Setting("timnig") }, `the key "timnig", which nothing declares`},
		{func(v room.View) { setting(v).Int("hq") }, `the field "hq", which the key "boss" does not declare`},
		{func(v room.View) { setting(v).Bool("hp") }, `the bool field "hp", which is declared as the int field`},
		// These are declared, though not just here.
		{func(v room.View) { v.Player().Int(anger); v.OnTile(room.Tile{X: -1}).Bool(lit) }, ""},
		{func(v room.View) { v.Count("heart"); v.Layout().Setting("time_limit"); v.Board() }, ""},
	} {
		rules := labWith(func(r *state.Rules) {
			r.Keys = []room.Key{{Name: "boss", Fields: []room.Field{room.IntField("hp").Declare(0, 9)}}}
			r.Play = func(f *state.Frame) { c.read(f.View) }
		})
		err := playOneFrame(t, rules)
		require.NoError(t, err, c.want)
		rules.Strict = true
		err = playOneFrame(t, rules)
		if c.want == "" {
			require.NoError(t, err)
		} else {
			require.ErrorContains(t, err, "frame 1: it reads "+c.want)
		}
	}
}

func setting(v room.View) room.Setting {
	s, _ := v.Layout().Setting("boss")
	return s
}

func TestAWrappedEntityIsAHolder(t *testing.T) {
	type flier struct {
		room.Entity
		speed int
	}
	r := load(t, batRoom)
	wrapped := flier{entity(t, r, 2), 1}
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		r.SetInt(wrapped, anger, 7)
		r.AddInt(&wrapped, anger, 2)
		r.SetBool(wrapped, lit, true)
		r.SetEnum(wrapped, colour, "red")
		r.SetRef(wrapped, target, 3)
	}))
	e := entity(t, r, 2)
	assert.Equal(t, []any{int32(9), true, "red", room.ID(3)}, []any{e.Int(anger), e.Bool(lit), e.Enum(colour), e.Ref(target)})
	assert.Equal(t, r.Rehash(), r.Hash())
}

func TestTheBoardShowsWhatIsInFront(t *testing.T) {
	for depth, want := range map[int32]string{-1: "@c", 0: "@r", 1: "@r"} {
		c := labWith(func(r *state.Rules) { r.Kinds[3].Depth = depth })
		_, r, err := c.Load(context.Background(), "test.json", []byte(`{"rules": "lab", "map": ["@c"], "entities": [{"kind": "raft", "x": 1, "y": 0}]}`))
		require.NoError(t, err)
		assert.Equal(t, []string{want}, r.Board(), depth)
	}
}

func TestARaggedMapIsDrawnAlikeOnBothSides(t *testing.T) {
	r := load(t, `{"rules": "sokoban", "map": ["  ###", "###.###", "#@$   #", "###", "  #####"]}`)
	// The fourth row's gap is a wall that the player can walk up to.
	assert.Equal(t, []string{"  ###  ", "###.###", "#@$   #", "###### ", "  #####"}, r.Board())
	assert.Equal(t, "  ###  ", r.Map()[0])
	assert.Equal(t, room.Terrain(' '), r.Shown(room.Tile{X: 6}))
	assert.Equal(t, room.Terrain('#'), r.Terrain(room.Tile{X: 6}))
	r.SetTerrain(room.Tile{X: 6}, '.')
	assert.Equal(t, "  ### .", r.Map()[0], "what rules put there shows")
}

// nest gives the owner a gem within a gem, and so on, and returns the innermost.
func nest(r *room.GameRoom, owner room.Entity, levels int) room.Entity {
	for range levels {
		owner = r.Spawn(room.Spawn{Kind: gem, Owner: owner, Carried: true})
	}
	return owner
}

func TestInventoriesNestUpToALimit(t *testing.T) {
	const tooDeep = "inventories are nested past the limit of 64 levels"
	r := load(t, batRoom)
	nearLimit := nest(r, r.Player(), 63)
	innermost := nest(r, nearLimit, 1)
	assert.PanicsWithError(t, tooDeep, func() { nest(r, innermost, 1) })
	nest(r, entity(t, r, 2), 1)
	assert.PanicsWithError(t, tooDeep, func() { r.Give(nearLimit, entity(t, r, 2)) })
	r.Give(nearLimit, entity(t, r, 3))
	assert.PanicsWithError(t, tooDeep, func() { r.SetOwner(entity(t, r, 3), innermost) })

	diffs := room.Diff(room.View{}, r.View)
	_, err := room.FromDiffs(r.Layout(), 0, slices.Values(diffs))
	require.NoError(t, err)
	deeper := room.FieldDiff{Entity: 3, Field: "owner"}
	require.NoError(t, deeper.Actual.UnmarshalJSON(fmt.Append(nil, innermost.ID())))
	_, err = room.FromDiffs(r.Layout(), 0, slices.Values(append(diffs, deeper)))
	require.ErrorIs(t, err, commands.ErrLimit)
}

// endsAfter is a context that ends once it has been asked some number of times.
type endsAfter struct {
	context.Context
	polls int
}

func (c *endsAfter) Err() error {
	c.polls--
	if c.polls < 0 {
		return context.Canceled
	}
	return nil
}

func TestLoadingStopsWhereverItsContextEnds(t *testing.T) {
	file := []byte(`{"rules": "lab", "map": ["@` + strings.Repeat("c", 999) + `", "` + strings.Repeat("c", 1000) + `"], "points": [{"name": "p", "x": 0, "y": 0}]}`)
	whole := &endsAfter{t.Context(), 1 << 30}
	_, r, err := catalog().Load(whole, "test.json", file)
	require.NoError(t, err)
	for polls := range 1<<30 - whole.polls {
		_, _, err := catalog().Load(&endsAfter{t.Context(), polls}, "test.json", file)
		require.ErrorIs(t, err, context.Canceled, polls)
	}

	data, err := r.AppendBinary(nil)
	require.NoError(t, err)
	_, err = r.Layout().ReadSnapshot(&endsAfter{t.Context(), 100}, data)
	require.ErrorIs(t, err, context.Canceled)
}
