package explore

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/state"
)

// MaxCount is the most shortest solutions that are counted. Every number up to it survives JSON.
const MaxCount = 1 << 53

// Shortest returns a path that clears the level, or nil if the graph has none. No solution has fewer moves,
// even if the graph is not complete, since it holds the positions that are nearest to the start.
func (g *Graph) Shortest() Path {
	for p := range Position(g.ends.Len()) {
		for at, end := g.span(p); at < end; at++ {
			if e := *g.edges.At(at); e.to == won {
				return append(g.PathTo(p), g.moveOf(e))
			}
		}
	}
	return nil
}

// CountShortest returns how many paths are shortest solutions. It returns 0 if the graph cannot tell, or there are none.
func (g *Graph) CountShortest() int64 {
	// The positions at one distance from the start follow each other. ways counts the shortest paths to each.
	first, ways := Position(0), []int64{1}
	var spare []int64 // Two buffers take turns, since garbage here would set the peak of memory.
	for len(ways) > 0 {
		next := first + Position(len(ways))
		if !g.expanded(next - 1) {
			return 0
		}
		nextWays, wins, missing := g.countOn(first, ways, spare)
		if wins > 0 || missing {
			return wins
		}
		first, ways, spare = next, nextWays, ways
	}
	return 0
}

// countOn takes the ways to the positions at one distance, and returns those to the positions one move further
// and to the cleared level. missing says that the graph lacks some of those positions.
func (g *Graph) countOn(first Position, ways, spare []int64) (nextWays []int64, wins int64, missing bool) {
	next := first + Position(len(ways))
	nextWays = spare[:0]
	for i, count := range ways {
		for at, end := g.span(first + Position(i)); at < end; at++ {
			switch to := g.edges.At(at).to; {
			case to == won:
				wins = min(wins+count, MaxCount)
			case to == unseen:
				missing = true
			case to == next+Position(len(nextWays)):
				nextWays = append(nextWays, count)
			case to >= next:
				nextWays[to-next] = min(nextWays[to-next]+count, MaxCount)
			}
		}
	}
	return nextWays, wins, missing
}

// Avoider looks for solutions that do not set off some mechanic. It keeps its memory from one search to the next.
type Avoider struct {
	graph          *Graph
	parents, queue []Position
}

// NewAvoider returns one for a graph.
func (g *Graph) NewAvoider() *Avoider { return &Avoider{graph: g} }

// Without returns the graph's shortest solution that never sets off a mechanic. If it has none,
// settled says that the level has none either, since no way without the mechanic leads out of the graph.
func (a *Avoider) Without(mechanic state.Mechanic) (solution Path, settled bool) {
	g := a.graph
	avoided := slices.Index(g.Mechanics, mechanic)
	a.reset()
	settled = true
	for i := 0; i < len(a.queue); i++ {
		p := a.queue[i]
		settled = settled && g.expanded(p)
		for at, end := g.span(p); at < end; at++ {
			switch e := *g.edges.At(at); {
			case g.labelOf(e).has(avoided):
			case e.to == won:
				return append(g.trace(p, avoided, a.parentOf), g.moveOf(e)), true
			case e.to == unseen:
				settled = false
			case a.parents[e.to] == unseen:
				a.parents[e.to] = p
				a.queue = append(a.queue, e.to)
			}
		}
	}
	return nil, settled
}

func (a *Avoider) parentOf(p Position) Position { return a.parents[p] }

// reset leaves only the first position reached.
func (a *Avoider) reset() {
	if a.parents == nil {
		a.parents = slices.Repeat([]Position{unseen}, int(a.graph.Positions()))
		a.queue = make([]Position, 0, len(a.parents))
	}
	for _, p := range a.queue {
		a.parents[p] = unseen
	}
	a.parents[0] = 0
	a.queue = append(a.queue[:0], 0)
}
