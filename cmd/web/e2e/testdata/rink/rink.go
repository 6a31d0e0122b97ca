// Package rink is a game for the browser tests, with one of each thing that a rule set can ask of a player.
package rink

import (
	"embed"

	"github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const (
	skater     room.Kind     = "skater"
	flag       room.Terrain  = 'F'
	glidesLeft room.IntField = "glides_left"
	tune       room.IntField = "tune"
)

//go:embed rooms
var rooms embed.FS

// Game is what the page is made from.
var Game = game.Game{
	Name:  "rink",
	Title: "The Rink",
	Rules: []state.Rules{rules()},
	Rooms: rooms,
	Keys:  map[string]commands.Command{"n": "glide"},
}

func rules() state.Rules {
	gliding := func(v room.View) bool { return v.Own().Int(glidesLeft) > 0 }
	walking := state.Walking{
		Steer: func(f *state.Frame, _ room.Entity) room.Direction {
			if gliding(f.View) {
				return room.Right
			}
			return f.Direction()
		},
		Finish: func(f *state.Frame) {
			if gliding(f.View) {
				f.AddInt(f.Own(), glidesLeft, -1)
			}
		},
		Arrive: func(f *state.Frame, e room.Entity) {
			if f.Terrain(e.Place().Tile()) == flag {
				f.Clear()
			}
		},
	}
	return state.Rules{
		Name: "rink", Version: 1, TurnBased: true, Seats: 2,
		Terrain: []room.TerrainSpec{{Glyph: '.', Name: "ice"}, {Glyph: '#', Name: "wall", Traits: room.Solid}, {Glyph: flag, Name: "flag"}},
		Outside: '#',
		Kinds:   []state.Kind{{Name: skater, Glyph: '@', Player: true}},
		Fields:  []room.Field{glidesLeft.Declare(0, 3), tune.Declare(0, 9)},
		Commands: []state.Command{
			{Name: "glide", Do: func(f *state.Frame) { f.SetInt(f.Own(), glidesLeft, 3) }},
			{Name: "hush", Do: func(f *state.Frame) { f.SetInt(f.Own(), tune, 0) }},
			{Name: "hum", Args: []commands.Arg{{Name: "tune", Min: 1, Max: 9}}, Do: func(f *state.Frame) { f.SetInt(f.Own(), tune, f.Arg(0)) }},
			{Name: "hop", Points: true, Do: func(f *state.Frame) { f.MoveTo(f.Player(), room.Tile{X: f.Arg(0), Y: f.Arg(1)}.Cell()) }},
		},
		Busy: gliding,
		Play: walking.Play,
	}
}
