package compiler

import (
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/slab"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/syntax"
)

// memory keeps the compiler from allocating for each cell, which was most of its time.
type memory struct {
	// These are used again and again.
	key           []byte
	halted        []syntax.Term
	pattern       pattern
	variants      []variant
	before, after claims
	test          program.Cell
	change        program.Change

	termSlab     slab.Slab[syntax.Term]
	variantSlab  slab.Slab[*compiledCell]
	compiledSlab slab.Slab[compiledCell]
	changeSlab   slab.Slab[program.Change]
	objectSlab   slab.Slab[program.Object]
	anyOfSlab    slab.Slab[[]program.Object]
	layerSlab    slab.Slab[program.Layer]
	motionSlab   slab.Slab[program.Motion]
}

// draftTest returns an empty test, which is valid until the next.
func (m *memory) draftTest() *program.Cell {
	t := &m.test
	*t = program.Cell{Present: t.Present[:0], Absent: t.Absent[:0], AnyOf: t.AnyOf[:0], Moving: t.Moving[:0], Still: t.Still[:0]}
	return t
}

// keepTest copies a draft, with its lists put in order.
func (m *memory) keepTest(t *program.Cell) program.Cell {
	return program.Cell{
		Present: m.objectSlab.Clone(set(t.Present)), Absent: m.objectSlab.Clone(set(t.Absent)), AnyOf: m.anyOfSlab.Clone(t.AnyOf),
		Moving: m.motionSlab.Clone(merge(t.Moving)), Still: m.layerSlab.Clone(set(t.Still)),
	}
}

// draftChange returns an empty change, which is valid until the next.
func (m *memory) draftChange() *program.Change {
	c := &m.change
	*c = program.Change{
		Remove: c.Remove[:0], Add: c.Add[:0], OneOf: c.OneOf[:0],
		Stop: c.Stop[:0], Start: c.Start[:0], Steered: c.Steered[:0], Scatter: c.Scatter[:0],
	}
	return c
}

// keepChange copies a draft, with its lists put in order. It returns nil for a change that does nothing.
func (m *memory) keepChange(c *program.Change) *program.Change {
	if len(c.Remove)+len(c.Stop)+len(c.Steered)+len(c.OneOf) == 0 {
		return nil
	}
	return m.changeSlab.New(program.Change{
		Remove: m.objectSlab.Clone(set(c.Remove)), Add: m.objectSlab.Clone(set(c.Add)), OneOf: m.objectSlab.Clone(set(c.OneOf)),
		Stop: m.motionSlab.Clone(merge(c.Stop)), Start: m.motionSlab.Clone(merge(c.Start)),
		Steered: m.layerSlab.Clone(set(c.Steered)), Scatter: m.layerSlab.Clone(set(c.Scatter)),
	})
}
