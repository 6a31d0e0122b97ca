package explore

import (
	"iter"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine/internal/search"
)

// Region is a largest set of positions that can all reach each other. It is named by one of them.
type Region Position

// Prospect is what the graph knows of clearing the level from a position.
type Prospect uint8

// The prospects, from the worst to the best.
const (
	// DeadEnd is proved: no moves clear the level.
	DeadEnd Prospect = iota
	// Open leads out of the graph, and to no solution within it.
	Open
	Winnable
)

// Regions has the region and the prospect of each position of a graph.
type Regions struct {
	graph *Graph
	// marks has, for each position, 0 until it is visited, then its number in the order of visits, and then
	// finished plus its region.
	marks     []uint32
	prospects []Prospect
}

const finished = 1 << 31

// Of returns a position's region.
func (r *Regions) Of(p Position) Region { return Region(r.marks[p] - finished) }

// Prospect returns that of a position, which is that of its whole region.
func (r *Regions) Prospect(p Position) Prospect { return r.prospects[p] }

// DeadEnds returns their number, and the one that is nearest to the start.
func (r *Regions) DeadEnds() (count int64, nearest Position) {
	for p, prospect := range r.prospects {
		if prospect != DeadEnd {
			continue
		}
		if count == 0 {
			nearest = Position(p)
		}
		count++
	}
	return count, nearest
}

// Exit is a move that leaves a position's region.
type Exit struct {
	Move commands.Batch
	// Clears says that it clears the level. Otherwise it leads to the region To.
	Clears bool
	To     Region
}

// Exits yields those of one position of a complete graph.
func (r *Regions) Exits(p Position) iter.Seq[Exit] {
	return func(yield func(Exit) bool) {
		for at, end := r.graph.span(p); at < end; at++ {
			e := *r.graph.edges.At(at)
			exit := Exit{Move: r.graph.moveOf(e), Clears: e.to == won}
			if !exit.Clears {
				exit.To = r.Of(e.to)
			}
			if (exit.Clears || exit.To != r.Of(p)) && !yield(exit) {
				return
			}
		}
	}
}

// Regions finds the graph's strongly connected components by Tarjan's method, with stacks of its own.
// A region is finished after all those that it leads to, so its prospect is the best of theirs.
func (g *Graph) Regions() *Regions {
	t := tarjan{Regions: &Regions{graph: g, marks: make([]uint32, g.Positions()), prospects: make([]Prospect, g.Positions())}}
	t.enter(0)
	for t.path.Len() > 0 {
		if next, found := t.followEdges(t.path.At(t.path.Len() - 1)); found {
			t.enter(next)
		} else {
			t.leave()
		}
	}
	return t.Regions
}

type tarjan struct {
	*Regions
	visits uint32
	// path is the depth-first search's way to the position in hand.
	path search.List[visit]
	// unfinished has the positions that the search has left, and whose region is not yet known.
	unfinished search.List[Position]
}

type visit struct {
	position Position
	// edge is the next one to follow, and low the lowest mark of an unfinished position that those before it lead to.
	edge, low uint32
}

func (t *tarjan) enter(p Position) {
	t.visits++
	t.marks[p] = t.visits
	if !t.graph.expanded(p) {
		t.prospects[p] = Open
	}
	first, _ := t.graph.span(p)
	t.path.Append(visit{position: p, edge: first, low: t.visits})
}

// followEdges goes on until an edge leads to a position that has not been visited.
func (t *tarjan) followEdges(v *visit) (next Position, found bool) {
	prospect := &t.prospects[v.position]
	for _, end := t.graph.span(v.position); v.edge < end; {
		to := t.graph.edges.At(v.edge).to
		v.edge++
		switch {
		case to == won:
			*prospect = Winnable
		case to == unseen:
			*prospect = max(*prospect, Open)
		case t.marks[to] == 0:
			return to, true
		case t.marks[to] < finished:
			v.low = min(v.low, t.marks[to])
		default:
			*prospect = max(*prospect, t.prospects[to])
		}
	}
	return 0, false
}

// leave goes back from a position whose edges have all been followed.
func (t *tarjan) leave() {
	v := t.path.Pop()
	if v.low == t.marks[v.position] {
		t.finishRegion(v.position)
	} else {
		t.unfinished.Append(v.position)
	}
	if t.path.Len() > 0 {
		parent := t.path.At(t.path.Len() - 1)
		parent.low = min(parent.low, v.low)
		t.prospects[parent.position] = max(t.prospects[parent.position], t.prospects[v.position])
	}
}

// finishRegion takes a region's first position. Its other positions have all passed their prospects back to that one.
func (t *tarjan) finishRegion(first Position) {
	mark := finished + uint32(first)
	for t.unfinished.Len() > 0 && t.marks[*t.unfinished.At(t.unfinished.Len() - 1)] > t.marks[first] {
		p := t.unfinished.Pop()
		t.marks[p], t.prospects[p] = mark, t.prospects[first]
	}
	t.marks[first] = mark
}
