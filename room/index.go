package room

import "sort"

// Each cell counts the bodies that claim it, in one lane for each of the first three traits.
// A lane is too wide for a room's entities to overflow it.
const (
	laneBits = 21
	laneMask = 1<<laneBits - 1
)

const claimTraits = Solid | Opaque | Obstacle

// lanes returns a count of 1 in the lane of each trait.
func lanes(t Traits) uint64 {
	return uint64(t&Solid) | uint64(t&Opaque)<<(laneBits-1) | uint64(t&Obstacle)<<(2*laneBits-2)
}

// Claimed reports whether an entity that is [Solid], [Opaque] or an [Obstacle], whichever are asked for, claims the cell.
func (v View) Claimed(c Cell, traits Traits) bool {
	l := v.r.layout
	if uint32(c.X+2) >= uint32(2*l.gridWidth) || uint32(c.Y+2) >= uint32(2*l.gridHeight) {
		return false
	}
	return v.r.claims[l.cellIndex(c)]&(lanes(traits)*laneMask) != 0
}

// Blocked reports whether the cell is Claimed, or its terrain has any of the traits.
func (v View) Blocked(c Cell, traits Traits) bool {
	r, l := v.r, v.r.layout
	if !l.inMap(c.Tile()) {
		return l.terrainTraits[l.outside]&traits != 0 || v.Claimed(c, traits)
	}
	return l.terrainTraits[r.terrain[l.tileIndex(c.Tile())]]&traits != 0 || r.claims[l.cellIndex(c)]&(lanes(traits)*laneMask) != 0
}

// addClaims adds counts, which wrap round to take away, to the cells that an entity claims.
func (r *GameRoom) addClaims(e *record, counts uint64) {
	at, row := r.layout.cellIndex(e.place), 2*r.layout.gridWidth
	r.claims[at] += counts
	r.claims[at+1] += counts
	r.claims[at+row] += counts
	r.claims[at+row+1] += counts
	if e.step != NoDirection {
		r.addStripClaims(e.place, e.step.Reverse(), counts)
	}
}

func (r *GameRoom) addStripClaims(place Cell, d Direction, counts uint64) {
	first, second := place.Strip(d)
	r.claims[r.layout.cellIndex(first)] += counts
	r.claims[r.layout.cellIndex(second)] += counts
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
		r.byTile.Remove(r.layout.tileIndex(e.place.Tile()), at)
	}
}

// index enters an entity in every index and in the hash, and unindex takes it out.
func (r *GameRoom) index(at slot) {
	e := &r.records[at]
	r.lists.Reserve(at)
	r.byTile.Reserve(0, at)
	r.enlist(at, true)
	if e.tag != 0 {
		r.byTag.Reserve(e.tag, at)
		r.byTag.Insert(e.tag, at)
	}
	if e.owner != 0 {
		owner := int32(r.search(e.owner))
		r.byOwner.Reserve(owner, at)
		r.byOwner.Insert(owner, at)
	}
	if e.kind == r.layout.playerKind {
		r.player = at
	}
	r.land(at)
	r.sum += r.layout.entitySum(e, r.valuesAt(at))
}

func (r *GameRoom) unindex(at slot) {
	e := &r.records[at]
	r.enlist(at, false)
	if e.tag != 0 {
		r.byTag.Remove(e.tag, at)
	}
	if e.owner != 0 {
		r.byOwner.Remove(int32(r.search(e.owner)), at)
	}
	r.lift(at)
	r.sum -= r.layout.entitySum(e, r.valuesAt(at))
}

// enlist adds an entity to its lists, or removes it from them.
func (r *GameRoom) enlist(at slot, join bool) {
	e := &r.records[at]
	change := func(set int32, belongs bool) { r.lists.Change(set, at, belongs && !join, belongs && join) }
	for _, set := range r.layout.kinds[e.kind].sets {
		change(set, true)
	}
	change(activeSet, e.active)
	change(steppingSet, e.step != NoDirection)
	change(dueSet, e.due())
}

// search finds an id in the slab, for when the store is being rebuilt. It returns 0 if there is none.
func (c *contents) search(id ID) slot {
	at := sort.Search(len(c.records), func(i int) bool { return c.records[i].id >= id })
	if at == len(c.records) || c.records[at].id != id {
		return 0
	}
	return slot(at)
}
