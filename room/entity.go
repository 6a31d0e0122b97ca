package room

// ID names an entity. Within one try of a room ids rise from 1 and are never reused, so a stale one finds nothing.
type ID int32

// Pace is how many frames a step lasts.
type Pace uint16

// record is an entity without its declared fields.
type record struct {
	id, owner ID
	place     Cell
	tag       int32
	// began is when its step did, or 0 at rest.
	began        tick
	kind         uint16
	pace         Pace
	facing, step Direction
	mode         uint8
	active       bool
	carried      bool
	ended        bool

	// The rest is derived. In a step, dx and dy are its delta, and at rest they are 0.
	dx, dy int8
	traits Traits
	// salt is its part of each hash term.
	salt uint64
	// xShare and yShare are what the running sum holds for each axis, so that a move need not work the old ones out again.
	xShare, yShare uint64
}

func (e *record) progress(now tick) Pace { return min(Pace(now-e.began), e.pace) }

func (e *record) position(now tick) Position {
	x, y := e.place.X*CellPx, e.place.Y*CellPx
	if e.pace != 0 {
		leftPx := CellPx - int32(CellPx*(now-e.began)/tick(e.pace))
		x -= int32(e.dx) * leftPx
		y -= int32(e.dy) * leftPx
	}
	return Position{X: x, Y: y}
}

// origin returns the place that its step started from, or at rest its place.
func (e *record) origin() Cell { return Cell{X: e.place.X - int32(e.dx), Y: e.place.Y - int32(e.dy)} }

// inSpace reports whether the entity claims cells.
func (e *record) inSpace() bool { return e.traits&Absent == 0 && !e.carried && !e.ended }

func (e *record) due() bool { return e.active && (e.step == NoDirection || e.traits&Restless != 0) }

func (e *record) claim() area { return sweptArea(e.place, e.origin()) }

// Entity is a handle that reads one entity. It is valid until the frame ends or the room is restored: keep the [ID].
// Handles on the same entity are equal.
type Entity struct{ Fields }

func (r *GameRoom) entity(at slot) Entity { return Entity{Fields{r, at}} }

func (e Entity) record() *record { return &e.r.records[e.at] }

func (e Entity) table() *kindTable { return &e.r.layout.tables.kinds[e.record().kind] }

// Exists reports whether the handle is on an entity, and that has not ended. It is the one method that the zero Entity has.
func (e Entity) Exists() bool { return e.r != nil && !e.record().ended }

// ID returns the entity's id.
func (e Entity) ID() ID { return e.record().id }

// Kind returns the entity's kind.
func (e Entity) Kind() Kind { return e.table().Name }

// KindIndex returns the position of its kind among the declared ones, for a table of the caller's own.
func (e Entity) KindIndex() int { return int(e.record().kind) - 1 }

// In reports whether its kind is in a group.
func (e Entity) In(group Group) bool {
	for _, name := range e.table().Groups {
		if name == group {
			return true
		}
	}
	return false
}

// Tag returns its tag, or "".
func (e Entity) Tag() string { return e.r.layout.file.tags[e.record().tag] }

// Mode returns its mode, or "" if its kind has none.
func (e Entity) Mode() Mode { return e.table().mode(e.record().mode) }

// Has reports whether it has any of the traits in its present mode.
func (e Entity) Has(traits Traits) bool { return e.record().traits&traits != 0 }

// Position returns its top left corner in px, which moves on with each frame of a step.
func (e Entity) Position() Position { return e.r.records[e.at].position(e.r.now) }

// Place returns its top left cell: where it rests, or where its step ends.
func (e Entity) Place() Cell { return e.record().place }

// Tile returns the tile that holds its place.
func (e Entity) Tile() Tile { return e.Place().Tile() }

// Facing returns the way that it faces.
func (e Entity) Facing() Direction {
	rec := e.record()
	e.r.facingsRead |= kindSetOf(rec.kind)
	return rec.facing
}

// AtRest reports whether it is not stepping.
func (e Entity) AtRest() bool { return e.record().step == NoDirection }

// Step returns the step under way and how many of its frames have passed. At rest all three are zero.
func (e Entity) Step() (d Direction, pace, progress Pace) {
	rec := e.record()
	return rec.step, rec.pace, rec.progress(e.r.now)
}

// Claims reports whether it claims a cell: one of its 4 at rest, or of the 6 that its step spans.
func (e Entity) Claims(c Cell) bool {
	rec := e.record()
	return rec.inSpace() && rec.claim().contains(c)
}

// Overlaps reports whether it claims any cell of a body at this place.
func (e Entity) Overlaps(place Cell) bool {
	rec := e.record()
	return rec.inSpace() && rec.claim().overlaps(sweptArea(place, place))
}

// Active reports whether it is on the active list.
func (e Entity) Active() bool { return e.record().active }

// Owner returns the id of the entity that owns it, or 0.
func (e Entity) Owner() ID { return e.record().owner }

// Carried reports whether it is in its owner's inventory, and so has no place.
func (e Entity) Carried() bool { return e.record().carried }

// Face turns an entity. It does nothing given no direction, or a kind that does not face.
func (r *GameRoom) Face(e Entity, d Direction) {
	rec := &r.records[e.at]
	if rec.facing == d || !isDirection(d) || rec.facing == NoDirection || rec.ended {
		return
	}
	salt, hashes := rec.salt+facingSalt, &r.layout.tables.directionHashes
	r.sum += mixed(salt, hashes[d]) - mixed(salt, hashes[rec.facing])
	rec.facing = d
	r.touch(e.at)
}

// SetMode changes an entity's mode, and with it its traits. A step under way goes on.
func (r *GameRoom) SetMode(e Entity, mode Mode) {
	rec, kind := &r.records[e.at], e.table()
	if rec.ended {
		return
	}
	index := kind.modeIndex(mode)
	if index < 0 {
		fault("kind %q has no mode %q", kind.Name, mode)
	}
	r.lift(e.at)
	r.retally(rec.salt+modeSalt, kind.modeHashes[rec.mode], kind.modeHashes[index])
	wasDue := rec.due()
	rec.mode, rec.traits = uint8(index), kind.traitsIn(uint8(index))
	if rec.due() != wasDue {
		r.lists.Flip(dueSet, e.at)
	}
	r.land(e.at)
	r.touch(e.at)
}

// Wake puts an entity on the active list.
func (r *GameRoom) Wake(e Entity) { r.setActive(e.at, true) }

// Idle takes an entity off the active list, so that it costs a frame nothing.
func (r *GameRoom) Idle(e Entity) { r.setActive(e.at, false) }

func (r *GameRoom) setActive(at slot, active bool) {
	rec := &r.records[at]
	if rec.active == active || rec.ended {
		return
	}
	r.retally(rec.salt+activeSalt, uint64(bit(rec.active)), uint64(bit(active)))
	wasDue := rec.due()
	rec.active = active
	r.touch(at)
	r.lists.Flip(activeSet, at)
	if rec.due() != wasDue {
		r.lists.Flip(dueSet, at)
	}
}
