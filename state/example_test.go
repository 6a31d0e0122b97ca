package state_test

import (
	"context"
	"fmt"
	"log"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
	"github.com/puzzleroom/puzzleroom/state/sokoban"
)

// run plays a script with the machine alone. Package engine adds history and drawing to this.
func run(catalog state.Catalog, file, input string) *state.Runner {
	machine, r, err := catalog.Load(context.Background(), "room.json", []byte(file))
	if err != nil {
		log.Fatal(err)
	}
	script, err := commands.Parse(input, machine.Commands()...)
	if err != nil {
		log.Fatal(err)
	}
	frame := state.NewRunner(r)
	for batch := range script.Batches() {
		if err := machine.Update(frame, batch); err != nil {
			log.Fatal(err)
		}
	}
	return frame
}

// A whole game: slide over the ice until something is in the way, and stop on the flag.
func ExampleRules() {
	rink := state.Rules{
		Name: "rink", Version: 1, TurnBased: true,
		Terrain: []room.TerrainSpec{{Glyph: '.', Name: "ice"}, {Glyph: '#', Name: "wall", Traits: room.Solid}},
		Outside: '#',
		Kinds: []state.Kind{
			{Name: "skater", Glyph: '@', Player: true},
			{Name: "flag", Glyph: 'F', Arrive: func(f *state.Frame, _ room.Entity) { f.Clear() }},
		},
		Play: func(f *state.Frame) {
			skater, d := f.Player(), f.Direction()
			for d != room.NoDirection && !f.Blocked(skater.Place().Toward(d, 2), room.Solid) {
				f.MoveTo(skater, skater.Place().Toward(d, 2))
				f.MarkMove()
			}
			f.Arrive()
		},
	}
	f := run(state.Catalog{Rules: []state.Rules{rink}}, `{"rules": "rink", "map": ["@..#", "..F."]}`, "right down")
	fmt.Println(f.Board(), f.Phase())
	// Output: [...# ..@.] cleared
}

// Eggerland with one more kind: a spring that refills Lolo's shots.
func ExampleKind() {
	rules := eggerland.Rules()
	rules.Name = "springland"
	rules.Kinds = append(rules.Kinds, state.Kind{
		Name: "spring", Glyph: 'o',
		Arrive: func(f *state.Frame, spring room.Entity) {
			f.SetInt(f.Player(), eggerland.Shots, 5)
			f.Emit("refilled", spring)
		},
	})
	f := run(state.Catalog{Rules: []state.Rules{rules}}, `{"rules": "springland", "map": ["@o.C"]}`, "right*16")
	fmt.Println(f.Events()[0].Type, f.Player().Int(eggerland.Shots))
	// Output: refilled 5
}

// A mutator keeps what it remembers in a declared field, so that rewinds and hashes cover it.
func ExampleMutator() {
	const moves room.IntField = "moves"
	par := state.Mutator{
		Name: "par-two", Version: 1,
		Fields: []room.Field{moves.Declare(0, 2)},
		Turn: func(f *state.Frame) {
			if f.Moved() && f.AddInt(f.Own(), moves, 1) == 2 {
				f.Kill("over-par", 0)
			}
		},
	}
	catalog := state.Catalog{Rules: []state.Rules{sokoban.Rules()}, Mutators: []state.Mutator{par}}
	f := run(catalog, `{"rules": "sokoban", "mutators": ["par-two"], "map": ["@ $ ."]}`, "up right*3")
	fmt.Println(f.Frame(), f.Phase(), f.Cause())
	// Output: 3 failed over-par
}
