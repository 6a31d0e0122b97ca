package search

import (
	"math"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// tooBigToModel reports whether the looser game, which may walk the map for each entity, would take too long over a state.
func tooBigToModel(v room.View) bool {
	const mostWork = 1 << 17
	bounds := v.Layout().Bounds()
	return int64(v.Len())*int64(bounds.Width*bounds.Height) > mostWork
}

// beeline judges a big room by the goals that are left, and then by how far off the nearest is, whatever is in the way.
func beeline(v room.View) state.Estimate {
	bounds, lolo := v.Layout().Bounds(), v.Player().Place()
	across := 2 * (bounds.Width + bounds.Height + 2)
	distance := func(to room.Cell) int32 { return abs(to.X-lolo.X) + abs(to.Y-lolo.Y) }
	if door, ok := exit(v); ok && exitIsOpen(v) {
		return state.Estimate{Cost: distance(door.Cell())}
	}
	goal, nearest := heartKind, across
	if v.Count(heartKind) == 0 {
		goal = chestKind
	}
	for e := range v.OfKind(goal) {
		nearest = min(nearest, distance(e.Place()))
	}
	cost := int64(v.Count(heartKind)+1)*int64(across) + int64(nearest)
	return state.Estimate{Cost: int32(min(cost, math.MaxInt32-1))}
}
