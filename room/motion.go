package room

// Step starts a step of one cell that lasts pace frames, and leaves the facing alone. Whether the way
// is free is for the rules to say. It returns false, and does nothing, if the entity is not at rest,
// is carried, or would end up more than a tile outside the map.
func (r *GameRoom) Step(e Entity, d Direction, pace Pace) bool {
	rec := &r.records[e.at]
	next := rec.place.Toward(d, 1)
	if d.valid() == NoDirection || rec.step != NoDirection || rec.carried || rec.ended || !r.layout.holds(next) {
		return false
	}
	if rec.inSpace() {
		if rec.traits&claimTraits != 0 {
			r.addToEdge(next, d, lanes(rec.traits))
		}
		r.refile(e.at, rec.place.Tile(), next.Tile())
	}
	r.sum -= term(rec.axis(d))
	rec.place, rec.step, rec.pace = next, d, max(pace, 1)
	r.layout.deriveStep(rec)
	r.sum += rec.stepSum
	r.lists.Add(steppingSet, e.at)
	if rec.active && rec.traits&Restless == 0 {
		r.lists.Remove(dueSet, e.at)
	}
	return true
}

func (r *GameRoom) refile(at slot, from, to Tile) {
	if from != to {
		r.byTile.Move(r.layout.tileIndex(from), r.layout.tileIndex(to), at)
	}
}

// Advance moves every stepping body on by one frame, and appends those that arrive.
func (r *GameRoom) Advance(arrived []Entity) []Entity {
	if r.lists.Count(steppingSet) == 0 {
		return arrived
	}
	for at := range r.lists.Each(steppingSet) {
		rec := &r.records[at]
		if rec.progress++; rec.progress < rec.pace {
			rec.leftPx = pxLeft(rec.progress, rec.pace)
			continue
		}
		r.finishStep(at)
		arrived = append(arrived, r.entity(at))
	}
	return arrived
}

func pxLeft(progress, pace Pace) int8 { return int8(CellPx - CellPx*uint32(progress)/uint32(pace)) }

// deriveStep fills in what follows from a step under way.
func (l *Layout) deriveStep(e *record) {
	dx, dy := e.step.Delta()
	e.dx, e.dy, e.leftPx = int8(dx), int8(dy), pxLeft(e.progress, e.pace)
	e.stepSum = term(e.key+stepKey, l.directionKeys[e.step]) + term(e.key+paceKey, uint64(e.pace))
}

func (r *GameRoom) finishStep(at slot) {
	rec := &r.records[at]
	if rec.traits&claimTraits != 0 && rec.inSpace() {
		r.addToEdge(rec.origin(), rec.step.Reverse(), -lanes(rec.traits))
	}
	rec.dx, rec.dy, rec.leftPx = 0, 0, 0
	r.sum += term(rec.axis(rec.step)) - rec.stepSum
	rec.step, rec.pace, rec.progress, rec.stepSum = NoDirection, 0, 0, 0
	r.lists.Remove(steppingSet, at)
	if rec.active && rec.traits&Restless == 0 {
		r.lists.Add(dueSet, at)
	}
}

// MoveTo puts an entity at rest on a place at once. A carried one leaves the inventory and keeps its owner.
// It returns false, and does nothing, if the place is more than a tile outside the map.
func (r *GameRoom) MoveTo(e Entity, place Cell) bool {
	rec := &r.records[e.at]
	if rec.ended || !r.layout.holds(place) {
		return false
	}
	if rec.step != NoDirection {
		r.finishStep(e.at)
	}
	from, to := rec.place.Position(), place.Position()
	if from.X != to.X {
		r.sum += term(rec.key+xKey, uint64(to.X)) - term(rec.key+xKey, uint64(from.X))
	}
	if from.Y != to.Y {
		r.sum += term(rec.key+yKey, uint64(to.Y)) - term(rec.key+yKey, uint64(from.Y))
	}
	if rec.traits&(claimTraits|Absent) == 0 && !rec.carried {
		r.refile(e.at, rec.place.Tile(), place.Tile())
		rec.place = place
		return true
	}
	r.lift(e.at)
	if rec.carried {
		r.sum -= term(rec.key+carriedKey, 1)
	}
	rec.place, rec.carried = place, false
	r.land(e.at)
	return true
}
