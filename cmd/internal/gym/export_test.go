package gym

import "github.com/puzzleroom/puzzleroom/room"

// Observe returns what an environment would show if v were its room.
func (g *Gym) Observe(index int, v room.View) []byte {
	observation := make([]byte, g.spaces.observationBytes())
	g.environments[index].opening.level.planes.draw(observation, v)
	return observation
}
