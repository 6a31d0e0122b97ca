package room

// tick counts the calls of Advance, and may wrap round. A step notes when it began, and so needs no work until it ends.
// Only the differences are state.
type tick uint32

// sooner reports whether a comes before b, counting on from just after now, since ticks wrap round.
func (now tick) sooner(a, b tick) bool { return a-now-1 < b-now-1 }

// Step starts a step of one cell that lasts pace frames, and leaves the facing alone. Whether the way
// is free is for the rules to say. It returns false, and does nothing, if the entity is not at rest,
// is carried, or would end up more than a tile outside the map.
func (r *GameRoom) Step(e Entity, d Direction, pace Pace) bool {
	rec := &r.records[e.at]
	dx, dy := d.Delta()
	from, to := rec.place, Cell{X: rec.place.X + dx, Y: rec.place.Y + dy}
	if !isDirection(d) || rec.step != NoDirection || rec.carried || rec.ended || !r.layout.holds(to) {
		return false
	}
	rec.place, rec.step, rec.pace, rec.began = to, d, max(pace, 1), r.now
	r.expectEnd(rec)
	r.lists.Flip(steppingSet, e.at)
	if rec.waitsForSteps() {
		r.lists.Flip(dueSet, e.at)
	}
	if rec.traits&Absent == 0 {
		r.addToStrip(from, dx, dy, lanes(rec.traits))
		r.byTile.Move(e.at, r.layout.tileIndex(to.Tile()))
	}
	rec.deriveStep()
	r.reshare(rec.stepShare(), r.layout.stepSum(rec))
	return true
}

// waitsForSteps reports whether it is due only while at rest.
func (e *record) waitsForSteps() bool { return e.active && e.traits&Restless == 0 }

// deriveStep fills in what follows from its step, which may be none.
func (e *record) deriveStep() {
	dx, dy := e.step.Delta()
	e.dx, e.dy = int8(dx), int8(dy)
}

func (c *counters) expectEnd(e *record) {
	if end := e.began + tick(e.pace); c.now.sooner(end, c.nextEnd) {
		c.nextEnd = end
	}
}

// Advance moves every stepping body on by one frame, and appends those that arrive.
func (d Driver) Advance(arrived []Entity) []Entity {
	r := d.r
	r.now++
	if r.now != r.nextEnd {
		return arrived
	}
	return r.endSteps(arrived)
}

func (r *GameRoom) endSteps(arrived []Entity) []Entity {
	for at := range r.lists.Each(steppingSet) {
		if rec := &r.records[at]; rec.began+tick(rec.pace) != r.now {
			r.expectEnd(rec)
		} else {
			r.finishStep(at)
			arrived = append(arrived, r.entity(at))
		}
	}
	return arrived
}

func (r *GameRoom) finishStep(at slot) {
	r.touch(at)
	rec := &r.records[at]
	if rec.traits&Absent == 0 {
		r.addToStrip(rec.place, -int32(rec.dx), -int32(rec.dy), -lanes(rec.traits))
	}
	if rec.dx != 0 {
		r.reshare(&rec.xShare, rec.xTerm())
	} else {
		r.reshare(&rec.yShare, rec.yTerm())
	}
	rec.step, rec.pace, rec.began = NoDirection, 0, 0
	rec.dx, rec.dy = 0, 0
	r.lists.Flip(steppingSet, at)
	if rec.waitsForSteps() {
		r.lists.Flip(dueSet, at)
	}
}

// MoveTo puts an entity at rest on a place at once. A carried one leaves the inventory and keeps its owner.
// It returns false, and does nothing, if the place is more than a tile outside the map.
func (r *GameRoom) MoveTo(e Entity, place Cell) bool {
	rec := &r.records[e.at]
	if rec.ended || !r.layout.holds(place) {
		return false
	}
	r.touch(e.at)
	if rec.step != NoDirection || rec.carried || rec.traits&Absent != 0 {
		r.moveAnyhow(e.at, place)
		return true
	}
	if rec.traits&claimTraits != 0 {
		counts := lanes(rec.traits)
		r.addToBody(rec.place, -counts)
		r.addToBody(place, counts)
	}
	if place.X != rec.place.X {
		rec.place.X = place.X
		r.reshare(&rec.xShare, rec.xTerm())
	}
	if place.Y != rec.place.Y {
		rec.place.Y = place.Y
		r.reshare(&rec.yShare, rec.yTerm())
	}
	// The usual move makes no call, which spares it the saving of registers.
	if tile := r.layout.tileIndex(place.Tile()); !r.byTile.MoveIfAlone(e.at, tile) {
		r.byTile.Move(e.at, tile)
	}
	return true
}

// moveAnyhow is MoveTo for an entity that may be stepping, carried or absent.
func (r *GameRoom) moveAnyhow(at slot, place Cell) {
	rec := &r.records[at]
	if rec.step != NoDirection {
		r.finishStep(at)
	}
	r.lift(at)
	r.retally(rec.salt+carriedSalt, uint64(bit(rec.carried)), 0)
	rec.place = place
	rec.carried = false
	r.reshare(&rec.xShare, rec.xTerm())
	r.reshare(&rec.yShare, rec.yTerm())
	r.land(at)
}
