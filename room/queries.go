package room

import (
	"iter"
	"slices"
)

// farCells is beyond any map, and keeps a query's arithmetic from overflowing.
const farCells = 1 << 20

func near(cells int64) int32 { return int32(min(max(cells, -farCells), farCells)) }

// gather appends the entities that keep accepts among those that may claim a cell of the area.
func (r *GameRoom) gather(found []slot, a area, keep func(*record) bool) []slot {
	l := r.layout
	// A stepping body claims from one cell before its place to two cells after it.
	first, last := Cell{X: a.min.X - 2, Y: a.min.Y - 2}.Tile(), Cell{X: a.max.X + 1, Y: a.max.Y + 1}.Tile()
	for y := max(first.Y, -1); y <= min(last.Y, l.height); y++ {
		for x := max(first.X, -1); x <= min(last.X, l.width); x++ {
			for at := r.byTile.First(l.tileIndex(Tile{X: x, Y: y})); at != 0; at = r.byTile.Next(at) {
				if keep(&r.records[at]) {
					found = append(found, at)
				}
			}
		}
	}
	return found
}

func (r *GameRoom) query(a area, keep func(*record) bool, yield func(Entity) bool) {
	var buffer [fewFound]slot
	found := r.gather(buffer[:0], a, keep)
	slices.Sort(found)
	r.yieldFound(found, yield)
}

func (r *GameRoom) claiming(a area, yield func(Entity) bool) {
	r.query(a, func(e *record) bool { return e.claim().overlaps(a) }, yield)
}

// Claiming yields the entities that claim a cell.
func (v View) Claiming(c Cell) iter.Seq[Entity] {
	return func(yield func(Entity) bool) { v.r.claiming(area{c, c}, yield) }
}

// At yields the entities whose place is exactly this one.
func (v View) At(place Cell) iter.Seq[Entity] {
	return func(yield func(Entity) bool) { v.r.yieldAt(place, yield) }
}

func (r *GameRoom) yieldAt(place Cell, yield func(Entity) bool) {
	var buffer [4]slot
	found := buffer[:0]
	for at := r.firstOnTileOf(place); at != 0; at = r.byTile.Next(at) {
		if r.records[at].place == place {
			found = append(found, at)
		}
	}
	r.yieldFound(found, yield)
}

func (r *GameRoom) firstOnTileOf(place Cell) slot {
	if !r.layout.holds(place) {
		return 0
	}
	return r.byTile.First(r.layout.tileIndex(place.Tile()))
}

// Find returns the first entity whose place is exactly this one, and which has any of the traits.
func (v View) Find(place Cell, traits Traits) (Entity, bool) {
	r := v.r
	at := r.firstOnTileOf(place)
	for at != 0 && (r.records[at].place != place || r.records[at].traits&traits == 0) {
		at = r.byTile.Next(at)
	}
	return r.entity(at), at != 0
}

// RidingOn yields the [Rider] entities that stand exactly on a [Platform], at rest or taking the same step.
func (v View) RidingOn(platform Entity) iter.Seq[Entity] {
	return func(yield func(Entity) bool) {
		p := *platform.record()
		if p.traits&Platform == 0 || !p.inSpace() {
			return
		}
		v.r.yieldAt(p.place, func(e Entity) bool {
			rider := e.record()
			rides := rider.traits&Rider != 0 && rider.id != p.id && rider.step == p.step && rider.pace == p.pace && rider.began == p.began
			return !rides || yield(e)
		})
	}
}

// AlongLine yields the entities that claim a cell which a body at this place would newly claim by some steps along d.
func (v View) AlongLine(place Cell, d Direction, steps int32) iter.Seq[Entity] {
	return func(yield func(Entity) bool) {
		if isDirection(d) && steps > 0 {
			v.r.claiming(lane(place, d, int64(steps)), yield)
		}
	}
}

func lane(place Cell, d Direction, steps int64) area {
	dx, dy := d.Delta()
	left, right := laneSpan(int64(place.X), dx, steps)
	top, bottom := laneSpan(int64(place.Y), dy, steps)
	return area{Cell{X: near(left), Y: near(top)}, Cell{X: near(right), Y: near(bottom)}}
}

// laneSpan returns the first and last cell of a lane on one axis, for a body that starts at from.
func laneSpan(from int64, delta int32, steps int64) (first, last int64) {
	switch {
	case delta < 0:
		return from - steps, from - 1
	case delta > 0:
		return from + 2, from + 1 + steps
	}
	return from, from + 1
}

// WithinRadius yields the entities whose position is at most radiusPx from the centre, in a straight line.
func (v View) WithinRadius(centre Position, radiusPx int32) iter.Seq[Entity] {
	return func(yield func(Entity) bool) { v.r.yieldWithin(centre, int64(radiusPx), yield) }
}

func (r *GameRoom) yieldWithin(centre Position, radiusPx int64, yield func(Entity) bool) {
	x, y := int64(centre.X), int64(centre.Y)
	square := area{Cell{X: near((x - radiusPx) >> 3), Y: near((y - radiusPx) >> 3)}, Cell{X: near((x + radiusPx) >> 3), Y: near((y + radiusPx) >> 3)}}
	r.query(square, func(e *record) bool {
		p := e.position(r.now)
		dx, dy := int64(p.X)-x, int64(p.Y)-y
		return max(dx, -dx, dy, -dy) <= radiusPx && dx*dx+dy*dy <= radiusPx*radiusPx
	}, yield)
}

// InZone yields the entities that claim any cell of a zone.
func (v View) InZone(z Zone) iter.Seq[Entity] {
	return func(yield func(Entity) bool) {
		if z.Width > 0 && z.Height > 0 {
			v.r.claiming(areaOfZone(z), yield)
		}
	}
}
