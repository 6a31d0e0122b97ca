package snakes

import (
	"embed"

	"github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/state"
)

//go:embed rooms/*.json
var rooms embed.FS

// Game is what every frontend is made from. It has no art, so it is drawn in the engine's labelled tiles.
var Game = game.Game{Name: "snakes", Title: "Snakes", Rules: []state.Rules{Rules()}, Rooms: rooms}
