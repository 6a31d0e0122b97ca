package ice

import (
	"math"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// A hero who has been sent walks to the tile at goalX and goalY.
const (
	sent         room.BoolField = "sent"
	goalX, goalY room.IntField  = "goal_x", "goal_y"
)

// A click sends the hero who has the shortest walk to that tile.
func sendHero(f *state.Frame) {
	goal := room.Tile{X: f.Arg(0), Y: f.Arg(1)}
	nearest, fewest := room.Entity{}, math.MaxInt
	for hero := range f.Players() {
		if steps := walkTo(f.View, hero, goal); len(steps) > 0 && len(steps) < fewest {
			nearest, fewest = hero, len(steps)
		}
	}
	if nearest.Exists() && !f.Busy() {
		f.SetBool(nearest, sent, true)
		f.SetInt(nearest, goalX, goal.X)
		f.SetInt(nearest, goalY, goal.Y)
	}
}

func steer(f *state.Frame, hero room.Entity) room.Direction {
	if hero.Bool(sent) {
		steps := walkTo(f.View, hero, room.Tile{X: hero.Int(goalX), Y: hero.Int(goalY)})
		f.SetBool(hero, sent, len(steps) > 1)
		if len(steps) > 0 {
			return steps[0]
		}
	}
	if f.Busy() {
		return room.NoDirection
	}
	return f.Direction()
}

// walkTo keeps off the ice, where a walk would become a slide.
func walkTo(v room.View, hero room.Entity, goal room.Tile) []room.Direction {
	steps, _ := v.ShortestTileWalk(hero.Place().Tile(), goal, func(v room.View, _, to room.Tile) bool {
		return v.Terrain(to) != ice && !v.Blocked(to.Cell(), room.Solid)
	})
	return steps
}
