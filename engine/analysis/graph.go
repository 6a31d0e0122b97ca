package analysis

import (
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine/internal/explore"
)

// Graph is a level with the positions that can all reach each other taken as one region.
// So each exit of a region is a point of no return.
type Graph struct {
	// Regions are in order of their distance from the start, which is in the first.
	Regions []Region

	// input plays the way to a position.
	input func(explore.Position) commands.Script
}

// Region is a largest set of positions that can all reach each other.
type Region struct {
	Positions int64
	// DeadEnd says that the level cannot be cleared from it, and Clears that one of its moves clears the level.
	DeadEnd, Clears bool
	// Exits has one move for each region that it leads to.
	Exits []Exit

	// entrance is its position that is nearest to the start.
	entrance explore.Position
}

// Exit is a move from one region to another, which is given by its index in [Graph.Regions].
type Exit struct {
	To   int
	Move commands.Batch
}

// Input returns a shortest input that leads into a region. It plays that input, so only one goroutine at a time may call it.
func (g *Graph) Input(region int) commands.Script { return g.input(g.Regions[region].entrance) }

func (s *survey) newGraph(graph *explore.Graph, regions *explore.Regions) *Graph {
	g := &Graph{input: func(p explore.Position) commands.Script {
		attempt, _ := s.repeat(graph.PathTo(p)) // These moves have been played before, without a fault.
		return attempt.Input
	}}
	indexes := map[explore.Region]int{}
	for p := range graph.Positions() {
		if _, met := indexes[regions.Of(p)]; !met {
			indexes[regions.Of(p)] = len(g.Regions)
			g.Regions = append(g.Regions, Region{DeadEnd: regions.Prospect(p) == explore.DeadEnd, entrance: p})
		}
	}
	joined := map[[2]int]bool{}
	for p := range graph.Positions() {
		from := indexes[regions.Of(p)]
		region := &g.Regions[from]
		region.Positions++
		for exit := range regions.Exits(p) {
			pair := [2]int{from, indexes[exit.To]}
			if exit.Clears {
				region.Clears = true
			} else if !joined[pair] {
				joined[pair] = true
				region.Exits = append(region.Exits, Exit{To: pair[1], Move: exit.Move})
			}
		}
	}
	return g
}
