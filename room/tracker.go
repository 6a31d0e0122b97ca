package room

import (
	"cmp"
	"slices"
)

// TrackChanges returns a func that lists what changes in a room as it plays. Each call gives the [Diff] from the state
// at the call before, and the first gives the Diff from the zero View. A call's cost follows the changes and not the
// room's size, except after a restore or if several such funcs follow one room.
func TrackChanges() func(View) []FieldDiff { return new(tracker).changes }

type tracker struct {
	// before has the state, but not the indexes, of the last call.
	before  contents
	journal *journal
	touched []slot
}

// journal notes what has been written to in a room, with repeats.
type journal struct {
	entities notes[slot]
	tiles    notes[Tile]
}

// notes have a fixed space, so that adding one makes no call. Past it, comparing everything is about as cheap.
type notes[T slot | Tile] struct {
	space []T
	count uint64
}

func (n *notes[T]) add(item T) {
	if n.count < uint64(len(n.space)) {
		n.space[n.count] = item
	}
	n.count++
}

func (n *notes[T]) whole() bool { return n.count <= uint64(len(n.space)) }

// reset empties the notes, and makes space for a share of so many items.
func (n *notes[T]) reset(items int) {
	const least, share = 256, 4
	if wanted := least + items/share; len(n.space) < wanted {
		n.space = make([]T, wanted+wanted/2)
	}
	n.count = 0
}

func (r *GameRoom) touch(at slot) {
	if r.journal != nil {
		r.journal.entities.add(at)
	}
}

func (r *GameRoom) touchTile(t Tile) {
	if r.journal != nil {
		r.journal.tiles.add(t)
	}
}

func (t *tracker) changes(v View) []FieldDiff {
	r := v.r
	var diffs []FieldDiff
	d := newDiffer(&t.before, &r.contents, func(diff FieldDiff) { diffs = append(diffs, diff) })
	d.compareOwn()
	if j := t.journal; j != nil && j == r.journal && j.entities.whole() && j.tiles.whole() {
		t.followTiles(&d)
		first := len(diffs)
		t.followEntities(&d)
		// A slot that one entity has left and another has taken puts their ids out of order.
		slices.SortStableFunc(diffs[first:], func(a, b FieldDiff) int { return cmp.Compare(a.Entity, b.Entity) })
		t.before.counters = r.counters
		copy(t.before.ownValues, r.ownValues)
	} else {
		d.compareTiles()
		d.compareEntities()
		t.before.copyState(&r.contents)
	}
	if t.journal == nil || t.journal != r.journal {
		t.journal = new(journal) // Another room may hold the old one.
	}
	t.journal.entities.reset(len(r.records))
	t.journal.tiles.reset(len(r.terrain))
	r.journal = t.journal
	return diffs
}

// followTiles compares the tiles that were written to, and then copies them.
func (t *tracker) followTiles(d *differ) {
	tiles := t.journal.tiles.space[:t.journal.tiles.count]
	slices.SortFunc(tiles, func(a, b Tile) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
	tiles = slices.Compact(tiles)
	for _, tile := range tiles {
		d.compareTile(tile)
	}
	l := d.b.layout
	for _, tile := range tiles {
		index := l.tileIndex(tile)
		d.a.terrain[index] = d.b.terrain[index]
		copy(d.a.tileValuesAt(index), d.b.tileValuesAt(index))
		first, _ := l.bitOf(tile)
		for word := first; word < len(d.b.planes); word += l.planeWords() {
			d.a.planes[word] = d.b.planes[word]
		}
	}
}

// followEntities compares and copies those that were written to, and those that move with no write.
func (t *tracker) followEntities(d *differ) {
	a, b := d.a, d.b
	t.touched = append(t.touched[:0], t.journal.entities.space[:t.journal.entities.count]...)
	t.touched = slices.AppendSeq(t.touched, b.lists.Each(steppingSet))
	slices.Sort(t.touched)
	for len(a.records) < len(b.records) {
		a.appendRecord(record{ended: true})
	}
	for _, at := range slices.Compact(t.touched) {
		old, now := a.liveAt(at), b.liveAt(at)
		if old != 0 && (now == 0 || a.records[old].id != b.records[now].id) {
			d.emitEnd(old)
			old = 0
		}
		if now != 0 {
			d.compareEntity(old, now)
		}
		if int(at) < len(b.records) {
			a.records[at] = b.records[at]
			copy(a.valuesAt(at), b.valuesAt(at))
		}
	}
	a.truncate(len(b.records))
}

// liveAt returns the slot if an entity has it, and otherwise 0.
func (c *contents) liveAt(at slot) slot {
	if int(at) >= len(c.records) || c.records[at].ended {
		return 0
	}
	return at
}
