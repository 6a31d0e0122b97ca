package program

import (
	"iter"
	"slices"
)

// Rules yields the early rules, and then the late ones.
func (p *Program) Rules() iter.Seq[*Rule] {
	return func(yield func(*Rule) bool) {
		for _, groups := range [...][]Group{p.Early, p.Late} {
			for _, g := range groups {
				for i := range g.Rules {
					if !yield(&g.Rules[i]) {
						return
					}
				}
			}
		}
	}
}

// Cells yields the cells of all its brackets.
func (r *Rule) Cells() iter.Seq[*Cell] {
	return func(yield func(*Cell) bool) {
		for _, bracket := range r.Brackets {
			for i := range bracket {
				if !yield(&bracket[i]) {
					return
				}
			}
		}
	}
}

// OnLayer returns those of some objects, in rising order, that are on a layer, or nil.
func (p *Program) OnLayer(objects []Object, l Layer) []Object {
	first, found := slices.BinarySearchFunc(objects, l, func(o Object, l Layer) int { return int(p.Objects[o].Layer - l) })
	if !found {
		return nil
	}
	end := first + 1
	for end < len(objects) && p.Objects[objects[end]].Layer == l {
		end++
	}
	return objects[first:end]
}
