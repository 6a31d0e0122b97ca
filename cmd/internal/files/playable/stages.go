package playable

import (
	"iter"

	"github.com/puzzleroom/puzzleroom/room"
)

// StageTexts yields each room of a game file as a room file of its own. It yields nothing for any other layout,
// such as a PuzzleScript game's.
func StageTexts(layout *room.Layout) iter.Seq2[room.Stage, string] {
	return func(yield func(room.Stage, string) bool) {
		game := layout.Game()
		for stage := room.Stage(1); game != nil && layout.Source() == "" && stage <= game.Stages(); stage++ {
			if !yield(stage, string(game.Layout(stage).RoomJSON())) {
				return
			}
		}
	}
}
