package engine_test

import (
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const (
	sliding room.IntField = "sliding"
	coins   room.IntField = "coins"
	// drop puts a coin on a tile.
	drop commands.Command = "drop"
)

// rinkRules are turn-based, with two seats, busy turns, a pointing command, a counter, and coins that are carried through a game.
func rinkRules() state.Rules {
	walking := state.Walking{
		Moved: func(f *state.Frame, e room.Entity, d room.Direction) {
			if f.Terrain(e.Place().Tile()) != '~' {
				d = room.NoDirection
			}
			f.SetInt(e, sliding, int32(d))
			f.MarkMove() // In every frame of a slide, which must still be one move.
		},
		Arrive: func(f *state.Frame, e room.Entity) {
			switch f.Terrain(e.Place().Tile()) {
			case 'x':
				f.Clear()
			case '!':
				f.Kill("fell", 2)
			}
		},
	}
	slide := func(f *state.Frame, e room.Entity) {
		if f.Busy() && !walking.Move(f, e, room.Direction(e.Int(sliding))) {
			f.SetInt(e, sliding, 0)
		}
	}
	return state.Rules{
		Name: "rink", Version: 1, TurnBased: true, Seats: 2,
		Terrain: []room.TerrainSpec{
			{Glyph: '.', Name: "snow"}, {Glyph: '~', Name: "ice"}, {Glyph: 'x', Name: "exit"}, {Glyph: '!', Name: "hole"},
			{Glyph: '#', Name: "wall", Traits: room.Solid},
		},
		Outside: '#',
		Kinds: []state.Kind{
			{Name: "skater", Glyph: '@', Player: true, Traits: room.Solid, Fields: []room.Field{sliding.Declare(0, 4)}, Turn: slide},
			{Name: "coin", Glyph: '$', Arrive: func(f *state.Frame, coin room.Entity) {
				f.AddInt(f.Own(), coins, 1)
				f.Emit("paid", f.Player())
				f.End(coin)
			}},
		},
		Fields:   []room.Field{coins.Declare(0, 9999)},
		Counters: []state.Counter{{Name: "finds", Event: "paid"}},
		Commands: []state.Command{{Name: drop, Points: true, Do: func(f *state.Frame) {
			if f.Count("coin") < 9 {
				f.Spawn(room.Spawn{Kind: "coin", Place: room.Tile{X: f.Arg(0), Y: f.Arg(1)}.Cell()})
			}
		}}},
		Play:  walking.Play,
		Carry: func(cleared room.View, next *state.Frame) { next.SetInt(next.Own(), coins, cleared.Own().Int(coins)) },
		Busy: func(v room.View) bool {
			for skater := range v.Players() {
				if skater.Int(sliding) != 0 {
					return true
				}
			}
			return false
		},
	}
}
