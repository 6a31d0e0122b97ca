package eggerland

import (
	"iter"

	"github.com/puzzleroom/puzzleroom/room"
)

// fewWatchers are asked one by one whether they see Lolo. Among more, it is quicker to look along his lines of sight.
const fewWatchers = 16

// sightLines are the tiles of Lolo's row and of his column, as far as the first opaque cell each way.
// They run through his middle, so whatever sees him claims one of them, even with a pixel of slack.
type sightLines [2]room.Zone

// sightLinesAmong gives up, and returns false, as soon as asking some watchers one by one would be quicker.
func sightLinesAmong(v room.View, lolo room.Entity, watchers int) (sightLines, bool) {
	if watchers <= fewWatchers {
		return sightLines{}, false
	}
	at := lolo.Position()
	middle := room.Cell{X: (at.X + room.TilePx/2) >> 3, Y: (at.Y + room.TilePx/2) >> 3}
	var ends [room.Left + 1]room.Tile
	cellsLeft := watchers
	for _, d := range room.Directions() {
		// The cells that he overlaps himself hide nothing.
		end := middle.Toward(d, 2)
		for !v.Blocked(end, room.Opaque) {
			end = end.Toward(d, 1)
			cellsLeft--
			if cellsLeft < 0 {
				return sightLines{}, false
			}
		}
		ends[d] = end.Tile()
	}
	left, top := ends[room.Left], ends[room.Up]
	return sightLines{
		{X: left.X, Y: left.Y, Width: ends[room.Right].X - left.X + 1, Height: 1},
		{X: top.X, Y: top.Y, Width: 1, Height: ends[room.Down].Y - top.Y + 1},
	}, true
}

// first returns the entity on the lines with the lowest id that passes a test. It may not exist.
func (lines sightLines) first(v room.View, passes func(room.Entity) bool) room.Entity {
	return older(firstOf(v.InZone(lines[0]), passes), firstOf(v.InZone(lines[1]), passes))
}

func firstOf(entities iter.Seq[room.Entity], passes func(room.Entity) bool) room.Entity {
	for e := range entities {
		if passes(e) {
			return e
		}
	}
	return room.Entity{}
}

// older returns the one with the lower id, of those that exist.
func older(a, b room.Entity) room.Entity {
	if !a.Exists() || b.Exists() && b.ID() < a.ID() {
		return b
	}
	return a
}
