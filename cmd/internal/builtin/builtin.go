// Package builtin is the game that puzzleroom's own programs are made from.
package builtin

import (
	"github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/cmd/internal/rooms"
)

// Game returns the built-in rooms. Their rule sets and art are those that every game has.
func Game() game.Game { return game.Game{Name: "puzzleroom", Rooms: rooms.Files()} }
