package state_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// The yard is a rule set written from nothing. Each test adds the hooks that it is about.
const (
	hero room.Kind = "hero"
	bee  room.Kind = "bee"
	post room.Kind = "post"

	score room.IntField = "score"
)

// The kinds' positions in the yard's list.
const (
	heroAt = iota
	beeAt
	postAt
)

func yard() state.Rules {
	return state.Rules{
		Name: "yard", Version: 1,
		Terrain: []room.TerrainSpec{{Glyph: '.', Name: "lawn"}, {Glyph: '#', Name: "hedge", Traits: room.Solid}},
		Outside: '#',
		Kinds: []state.Kind{
			heroAt: {Name: hero, Glyph: '@', Player: true},
			beeAt:  {Name: bee, Glyph: 'b'},
			postAt: {Name: post, Glyph: 'p', Traits: room.Solid},
		},
		Fields: []room.Field{score.Declare(0, 99)},
	}
}

// game is a room in play.
type game struct {
	*state.Runner
	t       *testing.T
	machine *state.Machine
}

// load gives a room of one row, under all the mutators in the order given.
func load(row string, rules state.Rules, mutators ...state.Mutator) (*state.Machine, *room.GameRoom, error) {
	var names []string
	for _, m := range mutators {
		names = append(names, fmt.Sprintf("%q", m.Name))
	}
	file := fmt.Sprintf(`{"rules": %q, "mutators": [%s], "map": [%q]}`, rules.Name, strings.Join(names, ","), row)
	return state.Catalog{Rules: []state.Rules{rules}, Mutators: mutators}.Load(context.Background(), "test.json", []byte(file))
}

func start(t *testing.T, row string, rules state.Rules, mutators ...state.Mutator) game {
	t.Helper()
	machine, r, err := load(row, rules, mutators...)
	require.NoError(t, err)
	return game{state.NewRunner(r), t, machine}
}

func startFile(t *testing.T, c state.Catalog, file string) game {
	t.Helper()
	machine, r, err := c.Load(context.Background(), "test.json", []byte(file))
	require.NoError(t, err)
	return game{state.NewRunner(r), t, machine}
}

// play returns the events of all its frames, as "frame:type".
func (g game) play(input string) (events []string) {
	g.t.Helper()
	script, err := g.machine.Vocabulary().Parse(input)
	require.NoError(g.t, err)
	for batch := range script.Batches() {
		require.NoError(g.t, g.machine.Update(g.Runner, batch))
		for _, e := range g.Events() {
			events = append(events, fmt.Sprintf("%d:%s", e.Frame, e.Type))
		}
	}
	return events
}

// diary notes the calls of hooks. Real rules keep nothing outside the room.
type diary []string

func (d *diary) note(words ...any) { *d = append(*d, strings.TrimSpace(fmt.Sprintln(words...))) }

func (d *diary) frameHook(what string) func(*state.Frame) {
	return func(*state.Frame) { d.note(what) }
}

func (d *diary) entityHook(what string) func(*state.Frame, room.Entity) {
	return func(_ *state.Frame, e room.Entity) { d.note(what, e.ID()) }
}

// take returns the notes since the last call.
func (d *diary) take() string {
	notes := strings.Join(*d, ", ")
	*d = nil
	return notes
}
