package search

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/state"
)

// Together reports whether a stage's players can send several commands in one frame, and so can do more than make moves.
// In real time one player can hold several keys, and where there are several players each can press one.
func Together(stage *state.Machine) bool { return !stage.Rules().TurnBased || SeveralPlayers(stage) }

// SeveralPlayers reports whether a stage has moves for a second seat.
func SeveralPlayers(stage *state.Machine) bool {
	moves, _ := stage.Moves()
	return slices.ContainsFunc(moves, func(move commands.Batch) bool { return len(move) > 0 && move[0].Seat() > 1 })
}
