package ice

import (
	"embed"

	"github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/state"
)

//go:embed rooms/*.json
var rooms embed.FS

// Game is what every frontend is made from.
var Game = game.Game{Name: "ice", Title: "Thin ice", Rules: []state.Rules{Rules()}, Rooms: rooms}
