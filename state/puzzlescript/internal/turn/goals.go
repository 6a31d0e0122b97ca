package turn

import "github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"

// A filter is a [program.Filter] as planes. With none it picks every tile.
type filter struct {
	planes    []plane
	aggregate bool
}

type goal struct {
	quantifier      program.Quantifier
	subject, target filter
}

func (b *builder) filter(source program.Filter) filter {
	f := filter{aggregate: source.Aggregate || len(source.Objects) == 0}
	if f.aggregate {
		for _, o := range source.Objects {
			f.planes = append(f.planes, plane(o))
		}
		return f
	}
	for _, objects := range b.byLayer(source.Objects) {
		f.planes = append(f.planes, b.union(objects))
	}
	return f
}

func (b *builder) addGoals() {
	for _, g := range b.program.Goals {
		b.goals = append(b.goals, goal{g.Quantifier, b.filter(g.Subject), b.filter(g.Target)})
	}
}

// picked returns the tiles of one word that a filter picks.
func (b *board) picked(f *filter, word int) (tiles uint64) {
	if f.aggregate {
		tiles = allBits
		for _, p := range f.planes {
			tiles &= b.word(p, word)
		}
		return tiles
	}
	for _, p := range f.planes {
		tiles |= b.word(p, word)
	}
	return tiles
}

// won reports whether there are win conditions, and all of them hold.
func (b *board) won() bool {
	for i := range b.goals {
		if !b.met(&b.goals[i]) {
			return false
		}
	}
	return len(b.goals) > 0
}

func (b *board) met(g *goal) bool {
	b.spend(work(b.size) * work(1+len(g.subject.planes)+len(g.target.planes)))
	var invert uint64
	if g.quantifier == program.All {
		invert = allBits
	}
	for word := range b.size {
		if subjects := b.picked(&g.subject, word); subjects != 0 && subjects&(b.picked(&g.target, word)^invert) != 0 {
			return g.quantifier == program.Some
		}
	}
	return g.quantifier != program.Some
}
