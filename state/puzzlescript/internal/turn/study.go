package turn

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
)

// A footprint is the layers whose objects and whose movements a cell reads or writes.
// Layers 64 apart share a bit, which errs on the safe side.
type footprint struct{ objects, movements uint64 }

func layerBit(l program.Layer) uint64 { return 1 << (l % wordBits) }

func (f footprint) with(other footprint) footprint {
	return footprint{f.objects | other.objects, f.movements | other.movements}
}

func (f footprint) meets(other footprint) bool {
	return f.objects&other.objects|f.movements&other.movements != 0
}

func (b *builder) layerBits(objects []object) (layers uint64) {
	for _, o := range objects {
		layers |= layerBit(b.layerOf(o))
	}
	return layers
}

func (b *builder) reads(c *program.Cell) footprint {
	f := footprint{objects: b.layerBits(c.Present) | b.layerBits(c.Absent)}
	for _, objects := range c.AnyOf {
		f.objects |= layerBit(b.layerOf(objects[0]))
	}
	for _, m := range c.Moving {
		f.movements |= layerBit(m.Layer)
	}
	for _, l := range c.Still {
		f.movements |= layerBit(l)
	}
	return f
}

func (b *builder) writes(e *edit) footprint {
	if e.chance != nil {
		return footprint{allBits, allBits}
	}
	f := footprint{objects: b.layerBits(e.adds)}
	for _, t := range e.takes {
		f.objects |= layerBit(b.layerOf(t.objects[0]))
	}
	for _, s := range e.steers {
		f.movements |= layerBit(s.layer)
	}
	return f
}

// A ruleStudy follows how the cells of a rule bear on one another.
type ruleStudy struct {
	// read is of all cells so far, written of the brackets before this one, and writing of this one.
	read, written, writing footprint
	// conflicts says that one cell writes what another reads or writes.
	conflicts bool
	chancy    bool
	decisive  bool
}

func (s *ruleStudy) addCell(reads, writes footprint) {
	s.conflicts = s.conflicts || writes.meets(s.read) || reads.with(writes).meets(s.written.with(s.writing))
	s.read, s.writing = s.read.with(reads), s.writing.with(writes)
}

func (s *ruleStudy) endBracket() {
	s.written, s.writing = s.written.with(s.writing), footprint{}
}

// mostCompared is the most edits or cells that are worth comparing, each with each.
const mostCompared = 8

// soleWriter returns the number of the one part that has edits, or -1.
func soleWriter(parts []part) int {
	writes := func(p part) bool { return len(p.edits) > 0 }
	first := slices.IndexFunc(parts, writes)
	if first < 0 || slices.ContainsFunc(parts[first+1:], writes) {
		return -1
	}
	return first
}

// commute reports whether no edit can undo another, if two matches bring them to one tile.
func commute(edits []edit) bool {
	if len(edits) > mostCompared {
		return false
	}
	for i := range edits {
		for j := range edits {
			if i != j && edits[i].undoes(&edits[j]) {
				return false
			}
		}
	}
	return true
}

func (e *edit) undoes(other *edit) bool {
	return slices.ContainsFunc(other.adds, e.takesAway) || slices.ContainsFunc(e.steers, func(s steer) bool {
		return slices.ContainsFunc(other.steers, func(o steer) bool { return o.layer == s.layer && o != s })
	})
}

func (e *edit) takesAway(o object) bool {
	return slices.ContainsFunc(e.takes, func(t take) bool { return has(t.objects, o) })
}

// harmless reports whether the edits of one bracket leave true all that the rule's other cells test.
func harmless(r *program.Rule, bracket int, edits []edit) bool {
	compared := 0
	for c := range r.Cells() {
		compared++
		for i := range edits {
			if e := &edits[i]; compared > mostCompared || c != &r.Brackets[bracket][e.cell] && e.spoils(c) {
				return false
			}
		}
	}
	return true
}

// spoils reports whether an edit can make a cell stop matching the tile that it edits.
func (e *edit) spoils(c *program.Cell) bool {
	takesAny := func(objects []object) bool { return slices.ContainsFunc(objects, e.takesAway) }
	banned := func(o object) bool { return has(c.Absent, o) }
	upsets := func(s steer) bool {
		return s.stop&movementOn(c.Moving, s.layer) != 0 || s.start != 0 && slices.Contains(c.Still, s.layer)
	}
	return takesAny(c.Present) || slices.ContainsFunc(c.AnyOf, takesAny) ||
		slices.ContainsFunc(e.adds, banned) || slices.ContainsFunc(e.steers, upsets)
}

// classify works out which shortcuts a rule may take.
func (b *builder) classify(r *rule, study *ruleStudy) {
	if !b.tidy || study.chancy || r.rigidMark != 0 {
		return
	}
	r.mayIdle = !study.decisive
	writer := soleWriter(r.parts)
	if writer < 0 {
		return
	}
	edits, unbroken := r.parts[writer].edits, len(r.parts) == len(r.source.Brackets)
	r.finishes = unbroken && !study.conflicts
	if !r.finishes && commute(edits) {
		r.steady = r.commands == 0
		r.parallel = unbroken && harmless(r.source, writer, edits)
	}
	r.parallel = r.parallel || r.finishes
}
