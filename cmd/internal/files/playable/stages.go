package playable

import (
	"iter"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/room"
)

// StageTexts yields each room of a game file as a room file of its own. It yields nothing for any other layout,
// such as a PuzzleScript game's.
func StageTexts(layout *room.Layout) iter.Seq2[room.Stage, string] {
	return func(yield func(room.Stage, string) bool) {
		if layout.Game() == nil {
			return
		}
		var stage room.Stage
		for _, item := range gjson.GetBytes(layout.JSON(), "rooms").ForEach {
			if !item.IsObject() || item.Get("message").Exists() {
				continue
			}
			stage++
			if !yield(stage, item.Raw) {
				return
			}
		}
	}
}
