package room

// Snapshot is one frame of a room, kept in memory. [View.Save] makes a whole copy, indexes and all, which is the fastest
// to take and to restore. [View.Pack] makes a much smaller one. Any number of goroutines may restore a snapshot at once.
// To keep a frame in a file, use [View.AppendBinary].
type Snapshot struct {
	contents *contents
	// delta is nil in a whole copy. In a packed one it is the differences from contents, which belong to another snapshot.
	delta []byte
}

// Save copies the room into a snapshot, reusing its memory.
func (v View) Save(into *Snapshot) {
	if into.contents == nil || into.delta != nil {
		*into = Snapshot{contents: new(contents)}
	}
	into.contents.copyFrom(&v.r.contents)
}

// Clone returns an independent copy of the room.
func (v View) Clone() *GameRoom { return (&Snapshot{contents: &v.r.contents}).Room() }

// Room returns a new room in the saved state.
func (s *Snapshot) Room() *GameRoom {
	r := newGameRoom()
	Drive(r).Restore(s)
	return r
}

func (r *GameRoom) adopt(from *contents) {
	if r.layout != from.layout {
		r.walker, r.scratch = walker{}, nil
	}
	r.boardRevision++
	r.copyFrom(from)
	r.journal = nil
	r.ending = r.ending[:0]
}

// copyState leaves the indexes alone.
func (c *contents) copyState(from *contents) {
	c.counters, c.firstTry = from.counters, from.firstTry
	c.ownValues = append(c.ownValues[:0], from.ownValues...)
	c.planes = append(c.planes[:0], from.planes...)
	if c.layout == from.layout && c.layout.tables.inert {
		return
	}
	c.layout, c.player, c.endedCount, c.cellsInRow = from.layout, from.player, from.endedCount, from.cellsInRow
	c.terrain = append(c.terrain[:0], from.terrain...)
	c.tileValues = append(c.tileValues[:0], from.tileValues...)
	c.records = append(c.records[:0], from.records...)
	c.values = append(c.values[:0], from.values...)
}

func (c *contents) copyFrom(from *contents) {
	sameIndexes := c.layout == from.layout && c.layout.tables.inert
	c.copyState(from)
	if sameIndexes {
		return
	}
	c.cells = append(c.cells[:0], from.cells...)
	c.lists.CopyFrom(&from.lists)
	c.tileLists.CopyFrom(&from.tileLists)
	c.byTile.CopyFrom(&from.byTile)
	c.byTag.CopyFrom(&from.byTag)
	c.byOwner.CopyFrom(&from.byOwner)
}

// matchStore brings the ordered map in line with a restored slab. The map cannot insert in the middle,
// so an entity that returns costs all the keys after it; the keys before it are left alone.
func (r *GameRoom) matchStore() {
	el := r.store.Front()
	drop := func() {
		gone := el
		el = el.Next()
		r.store.Delete(gone.Key)
	}
	for at := range r.records {
		rec := &r.records[at]
		if rec.ended {
			continue
		}
		for el != nil && el.Key != rec.id {
			drop()
		}
		if el == nil {
			r.store.Set(rec.id, slot(at))
		} else {
			el.Value, el = slot(at), el.Next()
		}
	}
	for el != nil {
		drop()
	}
}

// bytes returns about how much memory the contents hold.
func (c *contents) bytes() int64 {
	const recordBytes = 64
	return int64(len(c.terrain)) + 4*int64(len(c.ownValues)+len(c.tileValues)+len(c.values)) +
		recordBytes*int64(len(c.records)) + 8*int64(len(c.cells)+len(c.planes)) +
		c.lists.Bytes() + c.tileLists.Bytes() + c.byTile.Bytes() + c.byTag.Bytes() + c.byOwner.Bytes()
}

// Bytes returns about how much memory the snapshot holds. A packed one does not count its base.
func (s *Snapshot) Bytes() int64 {
	const headerBytes = 32
	if s.contents == nil || s.delta != nil {
		return headerBytes + int64(len(s.delta))
	}
	return headerBytes + s.contents.bytes()
}
