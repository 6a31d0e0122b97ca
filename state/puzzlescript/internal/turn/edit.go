package turn

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
)

// An edit is a [program.Change] without the steps that its cell's tests show to be needless.
// No step undoes another, so the tile has changed if any step did something.
type edit struct {
	cell int32
	// decisive says that it changes every tile that its cell matches.
	decisive bool
	takes    []take
	adds     []object
	steers   []steer
	// pins are the layers that a rigid rule answers for.
	pins []program.Layer
	// chance is the change if it has draws to make, or nil.
	chance *program.Change
}

// A take removes whichever of some objects of one layer are there.
type take struct {
	objects []object
	// guard holds at least the tiles that have one of them.
	guard plane
	// replaced says that the edit adds an object to the layer.
	replaced bool
}

// A steer changes the movement on one layer.
type steer struct {
	layer       program.Layer
	stop, start movement
}

func (e *edit) empty() bool {
	return len(e.takes)+len(e.adds)+len(e.steers)+len(e.pins) == 0 && e.chance == nil
}

func editWork(edits []edit) (total work) {
	for i := range edits {
		e := &edits[i]
		total += work(1 + len(e.adds) + movementBits*len(e.steers) + 2*len(e.pins))
		for _, t := range e.takes {
			total += work(len(t.objects))
		}
	}
	return total
}

// edit lays out a cell's change. Earlier brackets may have rewritten the same tile, on the layers of stale.
func (b *builder) edit(r *rule, c *program.Cell, stale footprint) edit {
	change := c.Change
	if change == nil || !r.source.Rewrites {
		return edit{}
	}
	var e edit
	if len(change.OneOf)+len(change.Scatter) > 0 {
		e.chance = change
	}
	if !b.tidy || e.chance != nil {
		stale = footprint{allBits, allBits}
	}
	if r.rigidMark != 0 {
		e.pins = change.Steered
	}
	b.editObjects(&e, c, stale.objects)
	b.editMovements(&e, c, stale.movements)
	return e
}

// candidates returns the objects of which a cell is known to hold one on a layer, or nil.
func (b *builder) candidates(c *program.Cell, l program.Layer) []object {
	for i, o := range c.Present {
		if b.layerOf(o) == l {
			return c.Present[i : i+1]
		}
	}
	for _, objects := range c.AnyOf {
		if b.layerOf(objects[0]) == l {
			return objects
		}
	}
	return nil
}

func (b *builder) editObjects(e *edit, c *program.Cell, stale uint64) {
	change := c.Change
	for l, objects := range b.byLayer(change.Remove) {
		var known []object
		if stale&layerBit(l) == 0 {
			known = b.candidates(c, l)
		}
		added := b.program.OnLayer(change.Add, l)
		t := take{guard: b.layers[l].occupied, replaced: len(added) > 0}
		if known != nil {
			t.objects = b.subset(known, func(o object) bool { return has(objects, o) && !has(added, o) })
			e.decisive = e.decisive || len(t.objects) == len(known)
		} else {
			t.objects = b.subset(objects, func(o object) bool { return !has(added, o) })
		}
		if len(t.objects) == 1 || len(t.objects) > 1 && !t.replaced {
			t.guard = b.union(t.objects)
		}
		if len(t.objects) > 0 {
			b.takes.add(t)
		}
	}
	e.takes = b.takes.close()
	e.adds = b.subset(change.Add, func(o object) bool {
		return stale&layerBit(b.layerOf(o)) != 0 || !slices.Contains(c.Present, o)
	})
	e.decisive = e.decisive || slices.ContainsFunc(e.adds, func(o object) bool { return slices.Contains(c.Absent, o) })
}

func has(sorted []object, o object) bool {
	_, found := slices.BinarySearch(sorted, o)
	return found
}

func (b *builder) subset(objects []object, keep func(object) bool) []object {
	for _, o := range objects {
		if keep(o) {
			b.subsets.add(o)
		}
	}
	return b.subsets.close()
}

func movementOn(motions []program.Motion, l program.Layer) (m movement) {
	for _, motion := range motions {
		if motion.Layer == l {
			m |= motion.Movement
		}
	}
	return m
}

func (b *builder) editMovements(e *edit, c *program.Cell, stale uint64) {
	change := c.Change
	add := func(l program.Layer) {
		if slices.ContainsFunc(b.steers.open(), func(s steer) bool { return s.layer == l }) {
			return
		}
		s := steer{layer: l, stop: movementOn(change.Stop, l), start: movementOn(change.Start, l)}
		if slices.Contains(change.Steered, l) {
			s.stop = program.AnyMovement
		}
		s.stop &^= s.start
		held := movementOn(c.Moving, l)
		known := held != 0 || slices.Contains(c.Still, l) || b.isLate()
		if known && stale&layerBit(l) == 0 {
			s.stop, s.start = s.stop&held, s.start&^held
			if s.stop|s.start == 0 {
				return
			}
			e.decisive = true
		}
		b.steers.add(s)
	}
	for _, l := range change.Steered {
		add(l)
	}
	for _, l := range change.Scatter {
		add(l)
	}
	for _, motions := range [...][]program.Motion{change.Stop, change.Start} {
		for _, m := range motions {
			add(m.Layer)
		}
	}
	e.steers = b.steers.close()
}

// isLate reports whether the rule being added runs when all has come to rest.
func (b *builder) isLate() bool { return len(b.groups) > len(b.program.Early) }

// effects returns terms of which one holds at any match that the edits would change.
func (b *builder) effects(edits []edit) []term {
	for i := range edits {
		e := &edits[i]
		for _, o := range e.adds {
			b.ban(plane(o), e.cell)
		}
		for _, t := range e.takes {
			if !t.replaced {
				b.need(t.guard, e.cell)
			}
		}
		for _, s := range e.steers {
			if l := &b.layers[s.layer]; s.start != 0 {
				b.ban(l.heading(s.start), e.cell)
			} else {
				b.need(l.moving(), e.cell)
			}
		}
	}
	return b.terms.close()
}
