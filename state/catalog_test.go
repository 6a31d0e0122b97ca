package state_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
)

func TestSmallestRuleSetNeedsNoKindAndNoHook(t *testing.T) {
	g := start(t, "..", state.Rules{Name: "void", Version: 1, Terrain: []room.TerrainSpec{{Glyph: '.', Name: "floor"}}, Outside: '.'})
	assert.Equal(t, []string{"1:started"}, g.play("up*3"))
	assert.False(t, g.Player().Exists())
	assert.Empty(t, g.machine.HUD(g.View))
	assert.Equal(t, []string{".."}, g.Board())
}

func TestExtendedRuleSetPlaysAsItsBaseDoesUntilItsOwnPartsAreUsed(t *testing.T) {
	extended := eggerland.Rules()
	extended.Name = "coinland"
	extended.Fields = append(extended.Fields, score.Declare(0, 99))
	extended.Commands = append(extended.Commands, state.Command{Name: "tip", Do: func(f *state.Frame) { f.AddInt(f.Own(), score, -1) }})
	extended.Kinds = append(extended.Kinds, state.Kind{Name: "coin", Glyph: '$', Arrive: func(f *state.Frame, coin room.Entity) {
		f.AddInt(f.Own(), score, 10)
		f.End(coin)
	}})
	c := state.Catalog{Rules: []state.Rules{eggerland.Rules(), extended}}

	base, same := startFile(t, c, `{"map": ["@h.SC"]}`), startFile(t, c, `{"rules": "coinland", "map": ["@h.SC"]}`)
	assert.Equal(t, base.play("right*16 shoot wait*20"), same.play("right*16 shoot wait*20"))
	assert.Equal(t, base.Hash(), same.Hash())
	assert.NotEqual(t, base.Layout().ID(), same.Layout().ID())

	rich := startFile(t, c, `{"rules": "coinland", "map": ["@$.C"]}`)
	rich.play("right*16 tip")
	assert.Equal(t, int32(9), rich.Own().Int(score))

	require.Error(t, base.machine.CheckBatch(commands.Batch{"tip"}))
	_, _, err := c.Load(context.Background(), "", []byte(`{"map": ["@$.C"]}`))
	assert.ErrorContains(t, err, "unknown glyph '$'")
}

func TestEachRoomGetsTheVersionsThatItNames(t *testing.T) {
	var c state.Catalog
	for _, version := range []int32{2, 1} {
		rules := yard()
		rules.Version, rules.Play = version, func(f *state.Frame) { f.AddInt(f.Own(), score, 10*version) }
		c.Rules = append(c.Rules, rules)
		c.Mutators = append(c.Mutators, state.Mutator{Name: "bonus", Version: version, Turn: func(f *state.Frame) { f.AddInt(f.Own(), score, version) }})
	}
	for keys, want := range map[string]int32{
		`"mutators": ["bonus"]`:                         11,
		`"mutators": ["bonus"], "rules_version": 2`:     21,
		`"mutators": [{"name": "bonus", "version": 2}]`: 12,
	} {
		g := startFile(t, c, `{"rules": "yard", "map": ["@"], `+keys+`}`)
		g.play("up")
		assert.Equal(t, want, g.Own().Int(score), keys)
	}
}

func TestLoadingWritesNothingIntoARuleSetsLists(t *testing.T) {
	rules := yard()
	rules.Fields, rules.Keys = slices.Grow(rules.Fields, 4), make([]room.Key, 0, 4)
	start(t, "@", rules, state.Mutator{Name: "m", Version: 1, Fields: []room.Field{room.BoolField("b").Declare()}, Keys: []room.Key{{Name: "k"}}})
	assert.Zero(t, rules.Fields[:2][1])
	assert.Zero(t, rules.Keys[:1][0])
}

func TestCheckPlacesItsFaultsInTheFile(t *testing.T) {
	rules := yard()
	rules.Setup = func(*state.Frame) { t.Error("a faulty room was set up") }
	rules.Check = func(v room.View, report *room.Report) {
		for e := range v.OfKind(bee) {
			report.Entity(e, "no bees")
		}
		report.Room("too small")
	}
	_, _, err := state.Catalog{Rules: []state.Rules{rules}}.Load(context.Background(), "a.json", []byte(`{"rules": "yard",
"map": ["@b."],
"entities": [{"kind": "bee", "x": 2, "y": 0}]}`))
	assert.EqualError(t, err, "a.json:2:8: map: too small\na.json:2:11: map[0]: no bees\na.json:3:14: entities[0]: no bees")
}

func TestBadDeclarationsAreRefusedByName(t *testing.T) {
	type change = func(*state.Rules)
	kind := func(k state.Kind) change { return func(r *state.Rules) { r.Kinds = append(r.Kinds, k) } }
	field := func(f room.Field) change { return func(r *state.Rules) { r.Fields = append(r.Fields, f) } }
	key := func(k room.Key) change { return func(r *state.Rules) { r.Keys = append(r.Keys, k) } }
	glyph := func(g room.Glyph) change { return func(r *state.Rules) { r.Glyphs = append(r.Glyphs, g) } }
	commandsNamed := func(names ...commands.Command) change {
		return func(r *state.Rules) {
			for _, name := range names {
				r.Commands = append(r.Commands, state.Command{Name: name})
			}
		}
	}
	phases := func(p ...state.Phase) change { return func(r *state.Rules) { r.Phases = p } }
	long := strings.Repeat("a", 65)
	for want, spoil := range map[string]change{
		`rule set "Yard", version 1: it needs a name`: func(r *state.Rules) { r.Name = "Yard" },
		`rule set "yard", version 0`:                  func(r *state.Rules) { r.Version = 0 },
		`needs a terrain`:                             func(r *state.Rules) { r.Terrain = nil },
		`the outside terrain '?' is not declared`:     func(r *state.Rules) { r.Outside = '?' },
		`terrain "lawn": the name is taken`:           func(r *state.Rules) { r.Terrain[1].Name = "lawn" },

		`kind "bee": the name is taken`:   kind(state.Kind{Name: bee}),
		`kind "room": the name is taken`:  kind(state.Kind{Name: room.RoomKind}),
		`kind "Wasp": a name is 1 to 64`:  kind(state.Kind{Name: "Wasp"}),
		`only one kind can be the player`: kind(state.Kind{Name: "twin", Player: true}),
		`glyph '#' is taken`:              kind(state.Kind{Name: "wasp", Glyph: '#'}),
		`group "Pests": a name is`:        kind(state.Kind{Name: "wasp", Groups: []room.Group{"Pests"}}),
		`mode "calm": the name is taken`:  kind(state.Kind{Name: "wasp", Modes: []room.ModeSpec{{Name: "calm"}, {Name: "calm"}}}),
		`field "x": the name is taken`:    kind(state.Kind{Name: "wasp", Fields: []room.Field{room.IntField("x").Declare(0, 1)}}),

		`field "score": the name is taken`:         field(score.Declare(0, 1)),
		`field "frame": the name is taken`:         field(room.IntField("frame").Declare(0, 1)),
		`field "dying_left": the name is taken`:    field(room.BoolField("dying_left").Declare()),
		`field "lives": its range, 1 to 3`:         field(room.IntField("lives").Declare(1, 3).WithDefault(4)),
		`field "mood": its range`:                  field(room.EnumField("mood").Declare()),
		`field "lit": its range, 0 to 5`:           field(room.Field{Name: "lit", Type: room.BoolType, Max: 5}),
		`field "odd": its range`:                   field(room.Field{Name: "odd", Type: 9}),
		`field "sting" is required`:                kind(state.Kind{Name: "wasp", Fields: []room.Field{{Name: "sting", Required: true}}}),
		`key "wind": its glyphs must be printable`: key(room.Key{Name: "wind", Shape: room.Grid, Glyphs: ".é"}),
		`enum value "sad": the name is taken`:      field(room.EnumField("mood").Declare("sad", "sad")),

		`key "seed": the name is taken`: key(room.Key{Name: "seed"}),
		`key "wind" needs a shape`:      key(room.Key{Name: "wind", Shape: room.Grid}),
		`glyph 'w' names`:               glyph(room.Glyph{Char: 'w', Kind: "wasp"}),
		`glyph 'B' names`:               glyph(room.Glyph{Char: 'B', Kind: bee, Field: score}),
		`glyph '\n' is taken, or`:       glyph(room.Glyph{Char: '\n'}),

		`command "up" is taken`:   commandsNamed("up"),
		`command "wait" is taken`: commandsNamed("wait"),
		`command "hum" is taken`:  commandsNamed("hum", "hum"),
		`command "a+b" is taken`:  commandsNamed("a+b"),
		`command "` + long:        commandsNamed(commands.Command(long)),

		`phase "dying" is taken`:     phases(state.Phase{Name: room.Dying}),
		`phase "paused" is taken`:    phases(state.Phase{Name: "paused"}, state.Phase{Name: "paused"}),
		`phase "Game Over" is taken`: phases(state.Phase{Name: "Game Over"}),
	} {
		t.Run(want, func(t *testing.T) {
			rules := yard()
			spoil(&rules)
			machine, r, err := load("@", rules)
			require.ErrorContains(t, err, want)
			assert.NotErrorAs(t, err, new(*state.PanicError))
			assert.True(t, machine == nil && r == nil)
		})
	}
}

func TestBadRegistrationsAreRefusedByName(t *testing.T) {
	_, _, err := state.Catalog{Rules: []state.Rules{yard(), yard()}}.Load(context.Background(), "", []byte(`{}`))
	require.ErrorContains(t, err, `rule set "yard", version 1, is registered twice`)

	twin := state.Mutator{Name: "twin", Version: 1}
	for want, mutators := range map[string][]state.Mutator{
		`mutator "twin", version 1, is registered twice`: {twin, twin},
		`mutator "new", version 0`:                       {{Name: "new"}},
		`rule set "yard" under the mutators twin, rival is declared wrongly: field "score": the name is taken`: {
			twin, {Name: "rival", Version: 1, Fields: []room.Field{score.Declare(0, 1)}},
		},
	} {
		_, _, err := load("@", yard(), mutators...)
		require.ErrorContains(t, err, want)
	}
}
