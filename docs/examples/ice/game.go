package ice

import (
	"embed"

	"github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

//go:embed rooms/*.json rooms/*.input
var rooms embed.FS

//go:embed art
var art embed.FS

// Game is what every frontend is made from.
var Game = game.Game{
	Name:  "ice",
	Title: "Thin ice",
	Rules: []state.Rules{withLooks(Rules())},
	Rooms: rooms,
	Art:   art,
	Keys:  map[string]commands.Command{"i": "up:2", "j": "left:2", "k": "down:2", "l": "right:2"},
}

// withLooks gives the second hero a picture of its own. Looks are not state, so no replay changes.
func withLooks(rules state.Rules) state.Rules {
	rules.Kinds[0].Look = func(v room.View, hero room.Entity) string {
		if hero.ID() == v.Player().ID() {
			return ""
		}
		return "second"
	}
	return rules
}
