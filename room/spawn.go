package room

import (
	"github.com/puzzleroom/puzzleroom/commands"
)

// Spawn describes a new entity. Its fields start at their defaults.
type Spawn struct {
	Kind Kind
	// Place must lie in the map or within one tile of it, unless the entity is Carried.
	Place Cell
	// Facing is the kind's default if not given.
	Facing Direction
	// Tag must be "", one of the schema's Tags, or one that the room file uses.
	Tag string
	// Owner is optional, unless the entity is Carried in its inventory.
	Owner   Entity
	Carried bool
}

// Spawn adds an entity after all the others.
func (r *GameRoom) Spawn(s Spawn) Entity {
	l := r.layout
	rec := record{kind: l.tables.kindNumber(s.Kind), carried: s.Carried}
	if isDirection(s.Facing) {
		rec.facing = s.Facing
	}
	if s.Owner.Exists() {
		rec.owner = s.Owner.ID()
	}
	if !s.Carried {
		rec.place = s.Place
	}
	if s.Tag != "" {
		rec.tag = l.file.tagNumbers[s.Tag]
	}
	switch {
	case rec.kind == 0 || l.tables.kinds[rec.kind].Player:
		fault("kind %q is not declared, or is the player", s.Kind)
	case s.Tag != "" && rec.tag == 0:
		fault("tag %q is not declared", s.Tag)
	case s.Carried && rec.owner == 0:
		fault("a carried %s needs an owner", s.Kind)
	case !l.holds(rec.place):
		fault("a %s cannot spawn outside the map, at cell %d,%d", s.Kind, s.Place.X, s.Place.Y)
	case r.Len() >= MaxEntities:
		fault("a %s would pass the %w of %d entities", s.Kind, commands.ErrLimit, MaxEntities)
	case r.lastID == maxID:
		fault("a %s would pass the %w of %d ids", s.Kind, commands.ErrLimit, maxID)
	}
	if s.Carried {
		r.checkCarrying(s.Owner.at, 0)
	}
	return r.entity(r.insert(rec, nil))
}

// insert completes a record and adds it. Nil values stand for the defaults.
func (r *GameRoom) insert(rec record, values []int32) slot {
	kind := &r.layout.tables.kinds[rec.kind]
	if rec.facing == NoDirection || kind.Facing == NoDirection {
		rec.facing = kind.Facing
	}
	r.setLastID(r.lastID + 1)
	rec.id, rec.active = r.lastID, kind.Active
	at := r.appendRecord(rec)
	copy(r.valuesAt(at), values)
	r.store.Set(rec.id, at)
	r.index(at)
	return at
}

func (r *GameRoom) setLastID(id ID) {
	r.retally(roomSalt()+lastIDSalt, uint64(r.lastID), uint64(id))
	r.lastID = id
}

// appendRecord extends the slab by a record with default values, and indexes nothing.
func (c *contents) appendRecord(rec record) slot {
	at := slot(len(c.records))
	c.records = append(c.records, record{})
	c.values = append(c.values, make([]int32, c.layout.tables.stride)...)
	c.putRecord(at, rec)
	return at
}

func (c *contents) putRecord(at slot, rec record) {
	kind, values := &c.layout.tables.kinds[rec.kind], c.valuesAt(at)
	rec.salt, rec.traits = entitySalt(rec.id), kind.traitsIn(rec.mode)
	rec.deriveStep()
	c.layout.deriveShares(&rec)
	c.records[at] = rec
	clear(values)
	kind.fields.appendDefaults(values[:0])
}

// End removes an entity, and its inventory with it; whatever else it owned has no owner from then on.
// It leaves every list and query at once, and writes to it do nothing, but its handle can be read until the sweep.
// A player cannot end: see state.Frame.Leave and state.Frame.Kill.
func (r *GameRoom) End(e Entity) {
	if e.Exists() && e.table().Player {
		fault("the player cannot end; call Leave to take a player out of the room, or Kill to fail it")
	}
	r.end(e)
}

func (r *GameRoom) end(e Entity) {
	if !e.Exists() {
		return
	}
	r.bury(e.at)
	r.ending = append(r.ending, e.at)
	for owned := r.byOwner.First(int32(e.at)); owned != 0; owned = r.byOwner.First(int32(e.at)) {
		if r.records[owned].carried {
			r.End(r.entity(owned))
		} else {
			r.SetOwner(r.entity(owned), Entity{})
		}
	}
}

func (r *GameRoom) bury(at slot) {
	r.unindex(at)
	r.records[at].ended = true
	r.endedCount++
	if at == r.player {
		r.player = max(0, r.lists.Next(playerSet, at))
	}
}

// RemoveAll ends every entity of a kind.
func (r *GameRoom) RemoveAll(kind Kind) {
	for e := range r.OfKind(kind) {
		r.End(e)
	}
}

func (r *GameRoom) sweep(told func(Entity)) {
	for i := 0; told != nil && i < len(r.ending); i++ { // The list grows as the loop runs.
		told(r.entity(r.ending[i]))
	}
	for _, at := range r.ending {
		r.store.Delete(r.records[at].id)
	}
	r.ending = r.ending[:0]
	for last := len(r.records) - 1; last > 0 && r.records[last].ended; last-- {
		r.truncate(last)
		r.endedCount--
	}
	// Waiting until half the slab is dead spreads the cost over the removals.
	const fewEnded = 32
	if r.endedCount > fewEnded && int(r.endedCount) > r.Len() {
		r.compact()
	}
}

func (c *contents) truncate(length int) {
	c.records, c.values = c.records[:length], c.values[:length*int(c.layout.tables.stride)]
}

func (r *GameRoom) compact() {
	r.journal = nil // Its slots would be wrong.
	for el := r.store.Front(); el != nil; el = el.Next() {
		r.unindex(el.Value)
	}
	next := slot(1)
	for el := r.store.Front(); el != nil; el = el.Next() {
		r.records[next] = r.records[el.Value]
		copy(r.valuesAt(next), r.valuesAt(el.Value))
		el.Value = next
		next++
	}
	r.truncate(int(next))
	r.endedCount = 0
	for at := slot(1); at < next; at++ {
		r.index(at)
	}
}
