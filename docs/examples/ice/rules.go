// Package ice is a turn-based game written from nothing. Two heroes slide over ice, weigh a plate down to open a door,
// and carry a key through three rooms. A room is cleared when every hero stands on a rug.
package ice

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const (
	snow  room.Terrain = '.'
	ice   room.Terrain = '~'
	wall  room.Terrain = '#'
	plate room.Terrain = '_'
	rug   room.Terrain = 'x'
)

// Rules returns the rule set.
func Rules() state.Rules {
	return state.Rules{
		Name: "ice", Version: 1, TurnBased: true, Seats: 2,
		Terrain: []room.TerrainSpec{
			{Glyph: snow, Name: "snow"},
			{Glyph: ice, Name: "ice"},
			{Glyph: wall, Name: "wall", Traits: room.Solid},
			{Glyph: plate, Name: "plate", Listed: true},
			{Glyph: rug, Name: "rug"},
		},
		Outside:  wall,
		Kinds:    []state.Kind{hero(), crate(), door(), key(), gate()},
		Fields:   []room.Field{keys.Declare(0, 9)},
		Commands: []state.Command{{Name: "goto", Points: true, Unsearched: true, Do: sendHero}},
		Counters: []state.Counter{{Name: "pushes", Event: state.Pushed}},
		Play:     walking().Play,
		Busy:     busy,
		Carry:    carryKeys,
		HUD:      showKeys,
	}
}

func walking() state.Walking {
	return state.Walking{Steer: steer, Moved: slideOn, Finish: finish}
}

func hero() state.Kind {
	return state.Kind{
		Name: "hero", Glyph: '@', Player: true, Traits: room.Solid, Facing: room.Down, Depth: 2,
		Fields: []room.Field{sliding.Declare(0, 4), sent.Declare(), goalX.Declare(0, 1023), goalY.Declare(0, 1023)},
		Turn:   slide,
	}
}

func crate() state.Kind {
	return state.Kind{
		Name: "crate", Glyph: 'c', Traits: room.Solid | room.Pushable, Depth: 1,
		Fields: []room.Field{sliding.Declare(0, 4)},
		Turn:   slide,
	}
}

func busy(v room.View) bool {
	for e := range v.Active() {
		if e.Int(sliding) != 0 || e.Kind() == "hero" && e.Bool(sent) {
			return true
		}
	}
	return false
}

func finish(f *state.Frame) {
	workDoors(f)
	for hero := range f.Players() {
		if f.Terrain(hero.Place().Tile()) != rug {
			return
		}
	}
	f.Clear()
}

// sliding is the direction in which something slides, or 0.
const sliding room.IntField = "sliding"

// Whatever moves onto ice slides on, as long as the way ahead is open.
func slideOn(f *state.Frame, e room.Entity, d room.Direction) {
	if f.Terrain(e.Place().Tile()) != ice || !walking().Open(f.View, e, d) {
		d = room.NoDirection
	}
	f.SetInt(e, sliding, int32(d))
}

// A slide goes one tile in each frame after the one in which the turn began.
func slide(f *state.Frame, e room.Entity) {
	if f.Busy() && !walking().Move(f, e, room.Direction(e.Int(sliding))) {
		f.SetInt(e, sliding, 0)
	}
}

// keys counts the keys that the heroes hold between them.
const keys room.IntField = "keys"

func door() state.Kind {
	return state.Kind{Name: "door", Glyph: 'D', Modes: []room.ModeSpec{{Name: "shut", Traits: room.Solid}, {Name: "open", Glyph: '/'}}}
}

// Doors are open while something stands on a plate, and never shut on anything.
func workDoors(f *state.Frame) {
	pressed := false
	for tile := range f.TilesOf(plate) {
		pressed = pressed || f.Claimed(tile.Cell(), room.Solid)
	}
	for door := range f.OfKind("door") {
		if pressed {
			f.SetMode(door, "open")
		} else if !f.Claimed(door.Place(), room.Solid) {
			f.SetMode(door, "shut")
		}
	}
}

func key() state.Kind {
	return state.Kind{Name: "key", Glyph: 'k', Arrive: func(f *state.Frame, key room.Entity) {
		f.AddInt(f.Own(), keys, 1)
		f.Emit("took", key)
		f.End(key)
	}}
}

// A gate opens for good, and takes a key.
func gate() state.Kind {
	return state.Kind{Name: "gate", Glyph: 'G', Traits: room.Solid, Bump: func(f *state.Frame, gate room.Entity) {
		if f.Own().Int(keys) > 0 {
			f.AddInt(f.Own(), keys, -1)
			f.Emit("unlocked", gate)
			f.End(gate)
			f.MarkMove()
		}
	}}
}

func carryKeys(cleared room.View, next *state.Frame) {
	next.SetInt(next.Own(), keys, cleared.Own().Int(keys))
}

func showKeys(v room.View, gauges []state.Gauge) []state.Gauge {
	return append(gauges, state.Gauge{Name: "keys", Value: int64(v.Own().Int(keys))})
}
