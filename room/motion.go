package room

import "github.com/puzzleroom/puzzleroom/room/internal/slots"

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
		r.addStripClaims(rec.place, d, lanes(rec.traits))
		r.refile(e.at, rec.place, next)
	}
	rec.place, rec.step, rec.pace = next, d, max(pace, 1)
	r.sum += r.layout.stepSum(rec)
	r.lists.Add(steppingSet, e.at)
	return true
}

func (r *GameRoom) refile(at slot, from, to Cell) {
	if from.Tile() != to.Tile() {
		r.byTile.Remove(r.layout.tileIndex(from.Tile()), at)
		r.byTile.Insert(r.layout.tileIndex(to.Tile()), at)
	}
}

// Advance moves every stepping body on by one frame, and appends those that arrive.
func (r *GameRoom) Advance(arrived []Entity) []Entity {
	if r.lists.Count(steppingSet) == 0 {
		return arrived
	}
	for at := r.lists.Next(steppingSet, 0); at != slots.End; at = r.lists.Next(steppingSet, at+1) {
		rec := &r.records[at]
		if rec.progress+1 == rec.pace {
			r.finishStep(at)
			arrived = append(arrived, r.entity(at))
			continue
		}
		r.retally(rec.key+progressKey, uint64(rec.progress), uint64(rec.progress+1))
		rec.progress++
		r.setPosition(rec, rec.positionNow())
	}
	return arrived
}

// positionNow derives the position from the place and the step.
func (e *record) positionNow() Position {
	if e.step == NoDirection {
		return e.place.Position()
	}
	dx, dy := e.step.Delta()
	leftPx := CellPx - int32(CellPx*uint32(e.progress)/uint32(e.pace))
	return Position{e.place.X*CellPx - dx*leftPx, e.place.Y*CellPx - dy*leftPx}
}

func (r *GameRoom) setPosition(e *record, p Position) {
	if p.X != e.position.X {
		r.retally(e.key+xKey, uint64(e.position.X), uint64(p.X))
	}
	if p.Y != e.position.Y {
		r.retally(e.key+yKey, uint64(e.position.Y), uint64(p.Y))
	}
	e.position = p
}

func (r *GameRoom) finishStep(at slot) {
	rec := &r.records[at]
	if rec.inSpace() {
		r.addStripClaims(rec.place, rec.step.Reverse(), -lanes(rec.traits))
	}
	r.sum -= r.layout.stepSum(rec)
	rec.step, rec.pace, rec.progress = NoDirection, 0, 0
	r.setPosition(rec, rec.place.Position())
	r.lists.Remove(steppingSet, at)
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
	r.lift(e.at)
	if rec.carried {
		rec.carried = false
		r.sum -= term(rec.key+carriedKey, 1)
	}
	rec.place = place
	r.setPosition(rec, place.Position())
	r.land(e.at)
	return true
}
