package room

import "sort"

// A cell has a lane of 21 bits for each of the first three traits. The top one says that its terrain has the trait,
// and the others count the bodies with it that claim the cell, which a room's entities are too few to overflow.
const (
	laneBits    = 21
	terrainBit  = 1 << (laneBits - 1)
	countBits   = terrainBit - 1
	claimTraits = Solid | Opaque | Obstacle
	eachLane    = 1 | 1<<laneBits | 1<<(2*laneBits)
)

// lanes returns a 1 in the lane of each trait: the product holds a copy of the three bits for each lane.
func lanes(t Traits) uint64 {
	return uint64(t&claimTraits) * (1 | 1<<(laneBits-1) | 1<<(2*laneBits-2)) & eachLane
}

// cell returns the bits of a cell. The first one, a corner of the margin, has the terrain of all that lies beyond.
func (c *contents) cell(at Cell) uint64 {
	x, y := uint64(uint32(at.X+2)), uint64(uint32(at.Y+2))
	if index := y*uint64(c.cellsInRow) + x; x < uint64(c.cellsInRow) && index < uint64(len(c.cells)) {
		return c.cells[index]
	}
	return c.cells[0] & (eachLane * terrainBit)
}

// Claimed reports whether an entity that is [Solid], [Opaque] or an [Obstacle], whichever are asked for, claims the cell.
func (v View) Claimed(c Cell, traits Traits) bool { return v.r.cell(c)&(lanes(traits)*countBits) != 0 }

// Blocked is Claimed, but counts the cell's terrain too.
func (v View) Blocked(c Cell, traits Traits) bool {
	return v.r.cell(c)&(lanes(traits)*(terrainBit|countBits)) != 0
}

func (c *contents) cellIndex(at Cell) int32 { return (at.Y+2)*c.cellsInRow + at.X + 2 }

// addToBody adds counts, which wrap round to take away, to the cells of a body.
func (c *contents) addToBody(place Cell, counts uint64) {
	cells, top := c.cells, int(c.cellIndex(place))
	bottom := top + int(c.cellsInRow)
	cells[top] += counts
	cells[top+1] += counts
	cells[bottom] += counts
	cells[bottom+1] += counts
}

// addToStrip adds counts to the two cells that a body at this place would newly claim by a step of dx, dy.
func (c *contents) addToStrip(place Cell, dx, dy int32, counts uint64) {
	first := c.cellIndex(Cell{X: place.X + stripOffset(dx), Y: place.Y + stripOffset(dy)})
	across := dy&1 + (dx&1)*c.cellsInRow
	c.cells[first] += counts
	c.cells[first+across] += counts
}

// stripOffset turns a delta of -1, 0 or 1 into -1, 0 or 2 without a branch: a body is two cells wide.
func stripOffset(delta int32) int32 { return (3*delta + 1) >> 1 }

func (c *contents) addClaims(e *record, counts uint64) {
	c.addToBody(e.place, counts)
	if e.step != NoDirection {
		c.addToStrip(e.place, -int32(e.dx), -int32(e.dy), counts)
	}
}

// land enters an entity in the spatial indexes, and lift takes it out.
func (r *GameRoom) land(at slot) {
	if e := &r.records[at]; e.inSpace() {
		r.addClaims(e, lanes(e.traits))
		r.byTile.Insert(r.layout.tileIndex(e.place.Tile()), at)
	}
}

func (r *GameRoom) lift(at slot) {
	if e := &r.records[at]; e.inSpace() {
		r.addClaims(e, -lanes(e.traits))
		r.byTile.Remove(at)
	}
}

// index enters an entity in every index and in the hash, and unindex takes it out.
func (r *GameRoom) index(at slot) {
	r.touch(at)
	e := &r.records[at]
	r.lists.Reserve(at)
	r.byTile.Reserve(0, at)
	r.flipLists(at)
	if e.tag != 0 {
		r.byTag.Reserve(e.tag, at)
		r.byTag.Insert(e.tag, at)
	}
	if e.owner != 0 {
		owner := int32(r.search(e.owner))
		r.byOwner.Reserve(owner, at)
		r.byOwner.Insert(owner, at)
	}
	if r.layout.tables.kinds[e.kind].Player && (r.player == 0 || at < r.player) {
		r.player = at
	}
	r.land(at)
	r.sum += r.layout.entitySum(e, r.valuesAt(at))
}

func (r *GameRoom) unindex(at slot) {
	r.touch(at)
	e := &r.records[at]
	r.flipLists(at)
	if e.tag != 0 {
		r.byTag.Remove(at)
	}
	if e.owner != 0 {
		r.byOwner.Remove(at)
	}
	r.lift(at)
	r.sum -= r.layout.entitySum(e, r.valuesAt(at))
}

// flipLists adds an entity to its lists, or removes it from them if it is there.
func (r *GameRoom) flipLists(at slot) {
	e := &r.records[at]
	flip := func(set int32, belongs bool) {
		if belongs {
			r.lists.Flip(set, at)
		}
	}
	for _, set := range r.layout.tables.kinds[e.kind].sets {
		flip(set, true)
	}
	flip(activeSet, e.active)
	flip(steppingSet, e.step != NoDirection)
	flip(dueSet, e.due())
}

// search finds an id in the slab, for when the store is being rebuilt. It returns 0 if there is none.
func (c *contents) search(id ID) slot {
	at := sort.Search(len(c.records), func(i int) bool { return c.records[i].id >= id })
	if at == len(c.records) || c.records[at].id != id {
		return 0
	}
	return slot(at)
}
