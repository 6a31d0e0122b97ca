// Package explore plays every move in every position of a level, breadth first and on several cores, and keeps the
// result as a graph. Only the frontier holds rooms. A finished position is its key and its edges, in flat arrays.
//
// Positions are numbered in the order in which a search on one core would meet them. So the graph, and all that is
// read from it, is the same for any number of cores.
package explore

import (
	"math"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine/internal/search"
	"github.com/puzzleroom/puzzleroom/state"
)

// Position numbers the positions of a graph. The first is 0.
type Position = search.Position

// The ends of an edge that are not positions.
const (
	// won is a move that clears the level.
	won Position = math.MaxUint32 - iota
	// unseen is a move to a position that the graph had no room for.
	unseen
)

// Cut is why an exploration stopped before it had seen every position.
type Cut uint8

// The reasons.
const (
	NotCut Cut = iota
	// CutByPositions is also the reason after Options.UntilSolved.
	CutByPositions
	CutByMemory
	CutByContext
	// CutByMoves is for a rule set that has too many moves to list.
	CutByMoves
)

// Graph is the positions of a level, and the moves between them. It leaves out the moves that lose or change nothing.
type Graph struct {
	Cut Cut
	// Mechanics are those that some move was seen to set off, in the order in which they were first met.
	Mechanics []state.Mechanic
	// Endless is the first of the shortest ways to a turn that never ends, or nil.
	Endless Path
	// Random says that the rules have drawn a random number, in some move or before the first.
	Random bool

	moves []commands.Batch
	identity
	table search.Table
	// parents has, for each position, the one that it was first reached from.
	parents search.List[Position]
	// ends has, for each position whose moves have been played, where its edges end.
	ends   search.List[uint32]
	edges  search.List[edge]
	labels search.List[label]
}

type edge struct {
	to    Position
	label labelID
}

// label is a move, and the mechanics that it sets off. Most edges share their label with many others.
type label struct {
	move int32
	// fired has a bit for each of the graph's Mechanics.
	fired []byte
}

type labelID uint32

func (l *label) has(mechanic int) bool {
	return mechanic >= 0 && mechanic/8 < len(l.fired) && l.fired[mechanic/8]>>(mechanic%8)&1 != 0
}

// Path is some moves from the first position on.
type Path []commands.Batch

// Positions returns how many were seen.
func (g *Graph) Positions() Position { return Position(g.parents.Len()) }

// Complete reports whether every move of every position that can be reached has been played.
func (g *Graph) Complete() bool { return g.Cut == NotCut }

func (g *Graph) expanded(p Position) bool { return uint32(p) < g.ends.Len() }

// span returns the range of a position's edges, which is empty if its moves have not been played.
func (g *Graph) span(p Position) (first, end uint32) {
	if !g.expanded(p) {
		return 0, 0
	}
	if p > 0 {
		first = *g.ends.At(uint32(p) - 1)
	}
	return first, *g.ends.At(uint32(p))
}

func (g *Graph) labelOf(e edge) *label { return g.labels.At(uint32(e.label)) }

func (g *Graph) moveOf(e edge) commands.Batch { return g.moves[g.labelOf(e).move] }

// noMechanic is the index of a mechanic that no edge has.
const noMechanic = -1

// edgeTo returns the first edge from one position to another that does not set off a mechanic. There must be one.
func (g *Graph) edgeTo(from, to Position, avoided int) edge {
	for at, _ := g.span(from); ; at++ {
		if e := *g.edges.At(at); e.to == to && !g.labelOf(e).has(avoided) {
			return e
		}
	}
}

// PathTo returns a shortest path to a position.
func (g *Graph) PathTo(p Position) Path {
	return g.trace(p, noMechanic, func(p Position) Position { return *g.parents.At(uint32(p)) })
}

// trace follows the parents of a position back to the first.
func (g *Graph) trace(p Position, avoided int, parentOf func(Position) Position) Path {
	path := Path{}
	for ; p != 0; p = parentOf(p) {
		path = append(path, g.moveOf(g.edgeTo(parentOf(p), p, avoided)))
	}
	slices.Reverse(path)
	return path
}
