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
	writingBrackets        int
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
	if s.writing != (footprint{}) {
		s.writingBrackets++
	}
	s.written, s.writing = s.written.with(s.writing), footprint{}
}

// isSteady reports whether one part of a rule makes all its edits, and none of them can undo another at any tile.
func isSteady(parts []part) bool {
	const mostEdits = 8 // Each is compared with each.
	var edits []edit
	for _, p := range parts {
		if len(p.edits) > 0 && edits != nil {
			return false
		}
		if len(p.edits) > 0 {
			edits = p.edits
		}
	}
	return len(edits) <= mostEdits && !slices.ContainsFunc(edits, func(e edit) bool {
		return len(e.steers) > 0 || slices.ContainsFunc(e.adds, func(o object) bool { return takesAway(edits, o) })
	})
}

func takesAway(edits []edit, o object) bool {
	return slices.ContainsFunc(edits, func(e edit) bool {
		return slices.ContainsFunc(e.takes, func(t take) bool { return has(t.objects, o) })
	})
}
