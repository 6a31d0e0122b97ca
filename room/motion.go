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
			r.addStripClaims(rec.place, d, lanes(rec.traits))
		}
		r.refile(e.at, rec.place.Tile(), next.Tile())
	}
	rec.place, rec.step, rec.pace = next, d, max(pace, 1)
	r.sum += r.layout.stepSum(rec) - term(rec.axis(d))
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
	for at := range r.lists.Each(steppingSet) {
		rec := &r.records[at]
		if rec.progress++; rec.progress < rec.pace {
			rec.position = rec.positionInStep()
			continue
		}
		r.finishStep(at)
		arrived = append(arrived, r.entity(at))
	}
	return arrived
}

// positionNow derives the position from the place and the step.
func (e *record) positionNow() Position {
	if e.step == NoDirection {
		return e.place.Position()
	}
	return e.positionInStep()
}

func (e *record) positionInStep() Position {
	p, leftPx := e.place.Position(), CellPx-int32(CellPx*uint32(e.progress)/uint32(e.pace))
	switch e.step {
	case Up:
		p.Y += leftPx
	case Right:
		p.X -= leftPx
	case Down:
		p.Y -= leftPx
	default:
		p.X += leftPx
	}
	return p
}

func (r *GameRoom) finishStep(at slot) {
	rec := &r.records[at]
	if rec.traits&claimTraits != 0 && rec.inSpace() {
		r.addStripClaims(rec.place, rec.step.Reverse(), -lanes(rec.traits))
	}
	rec.position = rec.place.Position()
	r.sum += term(rec.axis(rec.step)) - r.layout.stepSum(rec)
	rec.step, rec.pace, rec.progress = NoDirection, 0, 0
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
	from, to := rec.position, place.Position()
	if from.X != to.X {
		r.sum += term(rec.key+xKey, uint64(to.X)) - term(rec.key+xKey, uint64(from.X))
	}
	if from.Y != to.Y {
		r.sum += term(rec.key+yKey, uint64(to.Y)) - term(rec.key+yKey, uint64(from.Y))
	}
	if rec.traits&(claimTraits|Absent) == 0 && !rec.carried {
		r.refile(e.at, rec.place.Tile(), place.Tile())
		rec.place, rec.position = place, to
		return true
	}
	r.lift(e.at)
	if rec.carried {
		r.sum -= term(rec.key+carriedKey, 1)
	}
	rec.place, rec.position, rec.carried = place, to, false
	r.land(e.at)
	return true
}
