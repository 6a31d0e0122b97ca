package engine_test

import (
	"errors"
	"fmt"
	"iter"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
)

const (
	// corridor never ends by itself.
	corridor = `{"map": ["@.......H", "########C"]}`
	// garden is never still, and uses the random generator.
	garden = `{"rules": "garden", "seed": 7, "map": ["@h..S.H", "#######", "m.....C"]}`
	// busy has a monster of most kinds on the move, and none of them spawns anything or reaches Lolo.
	busy = `{"map": [
		"@....E....#",
		"###########",
		"A...T...R..",
		"..T...T....",
		"L...~~...A.",
		"...T...T...",
		"R..,,,....L",
		"###########",
		"D.........H",
		"S.G.K.M.Y.C"]}`
)

const (
	sow   commands.Command = "sow"
	reap  commands.Command = "reap"
	crash commands.Command = "crash"
	// jinx crashes only if a seed is growing, so whether it plays depends on earlier input.
	jinx commands.Command = "jinx"

	seedKind room.Kind     = "seed"
	seedLife room.IntField = "life"
)

var errCrash = errors.New("crashed")

// gardenRules adds what Eggerland has little or none of: chance, spawns at will, and hooks that panic.
func gardenRules() state.Rules {
	rules := eggerland.Rules()
	rules.Name = "garden"
	rules.Kinds = append(rules.Kinds,
		eggerland.Monster(state.Kind{Name: "moth", Glyph: 'm', Turn: func(f *state.Frame, moth room.Entity) {
			eggerland.Charge(f, moth, room.Directions()[f.Random(4)], 5)
		}}),
		state.Kind{
			Name: seedKind, SpawnOnly: true, Fields: []room.Field{seedLife.Declare(0, 300)},
			Turn: func(f *state.Frame, seed room.Entity) {
				if f.AddInt(seed, seedLife, -1) == 0 {
					f.End(seed)
				}
			},
		})
	rules.Commands = []state.Command{
		{Name: sow, Do: sowSeed},
		{Name: reap, Do: func(f *state.Frame) { f.RemoveAll(seedKind) }},
		{Name: crash, Do: crashHalfWay},
		{Name: jinx, Do: func(f *state.Frame) {
			if f.Count(seedKind) > 0 {
				crashHalfWay(f)
			}
		}},
	}
	return rules
}

func sowSeed(f *state.Frame) {
	if f.Count(seedKind) < 5 {
		f.MarkMove()
		seed := f.Spawn(room.Spawn{Kind: seedKind, Place: f.Player().Place(), Owner: f.Player()})
		f.SetInt(seed, seedLife, 20+f.Random(280))
	}
}

func crashHalfWay(f *state.Frame) {
	sowSeed(f)
	f.RemoveAll(eggerland.Heart)
	panic(errCrash)
}

func load(t require.TestingT, roomJSON string, options ...engine.Option) *engine.Engine {
	eng, err := engine.New([]byte(roomJSON), append(options, engine.WithRules(gardenRules(), rinkRules()))...)
	require.NoError(t, err)
	return eng
}

func parse(t require.TestingT, text string) commands.Script {
	known := commands.Vocabulary{Seats: 2, Commands: []commands.Spec{
		{Name: sow}, {Name: reap}, {Name: crash}, {Name: jinx}, {Name: drop, Args: []commands.Arg{{Max: 9}, {Max: 9}}},
	}}
	script, err := known.Parse(text)
	require.NoError(t, err)
	return script
}

// play returns the events.
func play(t require.TestingT, eng *engine.Engine, script string) []state.Event {
	var events []state.Event
	for batch := range parse(t, script).Batches() {
		result, err := eng.Update(batch)
		require.NoError(t, err)
		events = append(events, result.Events...)
	}
	return events
}

func played(t require.TestingT, roomJSON, script string, options ...engine.Option) *engine.Engine {
	eng := load(t, roomJSON, options...)
	play(t, eng, script)
	return eng
}

func snapshotBytes(t require.TestingT, eng *engine.Engine) []byte {
	data, err := eng.Snapshot().MarshalBinary()
	require.NoError(t, err)
	return data
}

func snapshotFrom(t require.TestingT, data []byte) engine.Snapshot {
	var s engine.Snapshot
	require.NoError(t, s.UnmarshalBinary(data))
	return s
}

// requireSameRoom also compares what the hash does not cover.
func requireSameRoom(t require.TestingT, expected, actual room.View) {
	require.Equal(t, expected.Frame(), actual.Frame())
	require.Empty(t, room.Diff(expected, actual))
	require.Equal(t, expected.Hash(), actual.Hash())
	require.Equal(t, actual.Rehash(), actual.Hash())
	require.Equal(t, indexesOf(expected), indexesOf(actual))
}

// indexesOf spells out what a room derives from its state.
func indexesOf(v room.View) string {
	var text strings.Builder
	list := func(name string, entities iter.Seq[room.Entity]) {
		text.WriteString(name)
		for e := range entities {
			fmt.Fprint(&text, " ", e.ID())
		}
		text.WriteString("; ")
	}
	list("all", v.All())
	list("active", v.Active())
	list("due", v.Due())
	list("tagged", v.Tagged("guard"))
	for e := range v.All() {
		found, exists := v.Entity(e.ID())
		fmt.Fprintf(&text, "\n#%d: found %t, one of %d; ", e.ID(), exists && found == e, v.Count(e.Kind()))
		list(string(e.Kind()), v.OfKind(e.Kind()))
		list("owns", v.OwnedBy(e))
		list("carries", v.Inventory(e))
		list("ridden by", v.RidingOn(e))
	}
	bounds := v.Layout().Bounds()
	for y := range 2 * bounds.Height {
		text.WriteByte('\n')
		for x := range 2 * bounds.Width {
			list("", v.Claiming(room.Cell{X: x, Y: y}))
			if v.Blocked(room.Cell{X: x, Y: y}, room.Solid) {
				text.WriteByte('#')
			}
		}
	}
	return text.String()
}

// outside is all that a caller can see of an engine without moving it.
type outside struct {
	state, indexes, input string
	first, last           room.Frame
	jumps                 uint64
}

func outsideOf(eng *engine.Engine) outside {
	first, last := eng.Span()
	return outside{string(eng.StateJSON()), indexesOf(eng.View()), eng.Input().String(), first, last, eng.Jumps()}
}
