package room

import (
	"encoding/binary"
	"slices"
)

// Pack returns a snapshot that holds only the differences from base, most often in under 100 bytes.
// It suits key frames and searches. base must not be saved into afterwards.
// base should be an earlier frame of the same history; if it is not, the result is a whole copy.
func (v View) Pack(base *Snapshot) Snapshot {
	r := v.r
	if from := base.contents; r.layout.game != nil && (from == nil || r.layout != from.layout || r.firstTry != from.firstTry) {
		base = r.tryStart()
	}
	var buffer [512]byte
	if delta, ok := v.AppendDelta(buffer[:0], base); ok {
		return base.WithDelta(slices.Clone(delta))
	}
	var whole Snapshot
	v.Save(&whole)
	return whole
}

// AppendDelta appends the differences that Pack would hold, for a search that keeps millions of them in memory of its own.
// It reports false unless base is an earlier frame of the same try. The bytes are only for [Snapshot.WithDelta]: do not store them.
func (v View) AppendDelta(b []byte, base *Snapshot) ([]byte, bool) {
	r, from := v.r, base.contents
	if from == nil || r.layout != from.layout {
		return b, false
	}
	b = r.appendChangedPlanes(r.appendCounters(b), from)
	if r.layout.tables.inert {
		return b, true
	}
	return r.appendChangedEntities(r.appendChangedTiles(b, from), from)
}

// WithDelta returns the snapshot of the room that AppendDelta compared with this one. It does not copy the bytes.
func (s *Snapshot) WithDelta(delta []byte) Snapshot {
	return Snapshot{contents: s.contents, delta: delta}
}

func appendInt[N ~int32 | ~uint16 | ~uint8 | ~int](b []byte, n N) []byte {
	return binary.AppendVarint(b, int64(n))
}

func appendText(b []byte, text string) []byte {
	return append(binary.AppendUvarint(b, uint64(len(text))), text...)
}

func appendInts[N ~int32](b []byte, values []N) []byte {
	for _, value := range values {
		b = appendInt(b, value)
	}
	return b
}

func (c *contents) appendCounters(b []byte) []byte {
	b = binary.AppendUvarint(binary.AppendUvarint(b, uint64(c.frame)), c.random)
	b = binary.AppendUvarint(b, uint64(c.now))
	if c.layout.game != nil {
		b = binary.AppendUvarint(appendInts(b, []int32{c.lives, c.deaths}), uint64(c.carried))
	}
	b = binary.BigEndian.AppendUint64(appendInt(b, c.lastID), c.sum)
	return appendInts(appendText(appendText(b, string(c.phase)), string(c.cause)), c.ownValues)
}

// appendChangedTiles writes each changed tile's index, terrain and values, and then 0.
func (c *contents) appendChangedTiles(b []byte, base *contents) []byte {
	if string(c.terrain) == string(base.terrain) && slices.Equal(c.tileValues, base.tileValues) {
		return appendInt(b, 0)
	}
	for index := range int32(len(c.terrain)) {
		if values := c.tileValuesAt(index); c.terrain[index] != base.terrain[index] || !slices.Equal(values, base.tileValuesAt(index)) {
			b = appendInts(appendInt(appendInt(b, index), c.terrain[index]), values)
		}
	}
	return appendInt(b, 0)
}

// appendChangedEntities writes the base slot of each changed entity and its record, or minus the slot if it is gone.
// New entities take the slots after the base's. It fails if one of them would belong in the middle.
func (c *contents) appendChangedEntities(b []byte, base *contents) ([]byte, bool) {
	baseAt, baseEnd := slot(1), slot(len(base.records))
	buryBefore := func(id int64) {
		for ; baseAt < baseEnd && int64(base.records[baseAt].id) < id; baseAt++ {
			if !base.records[baseAt].ended {
				b = appendInt(b, -baseAt)
			}
		}
	}
	for at := range slot(len(c.records)) {
		rec := &c.records[at]
		if rec.ended {
			continue
		}
		buryBefore(int64(rec.id))
		isNew := baseAt >= baseEnd
		if !isNew && (base.records[baseAt].id != rec.id || base.records[baseAt].ended) {
			return nil, false
		}
		if isNew || base.records[baseAt] != *rec || !slices.Equal(c.valuesAt(at), base.valuesAt(baseAt)) {
			b = appendInts(rec.appendPacked(appendInt(b, baseAt), c.now), c.valuesAt(at)[:len(c.layout.tables.kinds[rec.kind].fields)])
		}
		baseAt++
	}
	buryBefore(maxID + 1)
	return b, true
}

func (e *record) appendPacked(b []byte, now tick) []byte {
	flags := int32(e.facing) | int32(e.step)<<3 | bit(e.active)<<6 | bit(e.carried)<<7 | int32(e.mode)<<8
	b = appendInts(b, []int32{int32(e.id), int32(e.kind), flags, e.place.X, e.place.Y, int32(e.owner), e.tag})
	if e.step != NoDirection {
		b = appendInt(appendInt(b, e.pace), e.progress(now))
	}
	return b
}

func (d *decoder) packedRecord(now tick) record {
	e := record{id: ID(d.int32()), kind: uint16(d.int32())}
	flags := d.int32()
	e.facing, e.step, e.mode = Direction(flags&7), Direction(flags>>3&7), uint8(flags>>8)
	e.active, e.carried = flags>>6&1 != 0, flags>>7&1 != 0
	e.place, e.owner, e.tag = Cell{X: d.int32(), Y: d.int32()}, ID(d.int32()), d.int32()
	if e.step != NoDirection {
		e.pace, e.began = Pace(d.int32()), now-tick(d.int32())
	}
	return e
}

// unpack applies the differences that Pack wrote. The room must be equal to their base.
func (r *GameRoom) unpack(delta []byte) {
	d := decoder{rest: delta}
	r.frame, r.random, r.now = Frame(d.uint64()), d.uint64(), tick(d.uint64())
	if r.layout.game != nil {
		r.standing = standing{lives: d.int32(), deaths: d.int32(), carried: Hash(d.uint64())}
	}
	r.nextEnd, r.lastID = r.now+1, ID(d.int32())
	sum := d.fixed64()
	r.phase, r.cause = knownPhase(d.bytes()), Cause(d.bytes())
	d.ints(r.ownValues)
	r.unpackPlanes(&d)
	if !r.layout.tables.inert {
		r.unpackTiles(&d)
		r.unpackEntities(&d)
	}
	r.sum = sum
}

func (r *GameRoom) unpackTiles(d *decoder) {
	for index := d.int32(); index != 0; index = d.int32() {
		r.SetTerrain(r.layout.tileAt(index), Terrain(d.int32()))
		d.ints(r.tileValuesAt(index))
	}
}

// knownPhase spares the usual phases an allocation.
func knownPhase(name []byte) Phase {
	for _, phase := range [...]Phase{Active, Waiting, Dying} {
		if string(name) == string(phase) {
			return phase
		}
	}
	return Phase(name)
}

func (r *GameRoom) unpackEntities(d *decoder) {
	r.changed = r.changed[:0]
	for len(d.rest) > 0 {
		at := slot(d.int32())
		if at < 0 {
			r.bury(-at)
			continue
		}
		rec := d.packedRecord(r.now)
		if int(at) == len(r.records) {
			r.appendRecord(rec)
		} else {
			r.unindex(at)
			r.putRecord(at, rec)
		}
		d.ints(r.valuesAt(at)[:len(r.layout.tables.kinds[rec.kind].fields)])
		r.changed = append(r.changed, at)
	}
	// Only now, since an owner may come after what it owns.
	for _, at := range r.changed {
		r.index(at)
	}
}
