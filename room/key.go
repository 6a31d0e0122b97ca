package room

import "slices"

// Key returns a digest of the state without the frame number and the id counter, and with spawned
// entities counted by their order, not by their ids. States with equal keys play alike, so a search
// need visit only one of them. Unlike the hash it may change between releases: do not store it.
func (v View) Key() uint64 {
	r := v.r
	var buffer [16]ID
	spawned, lastLoaded := buffer[:0], ID(len(r.layout.placements))
	for at := len(r.records) - 1; r.records[at].id > lastLoaded; at-- {
		if !r.records[at].ended {
			spawned = append(spawned, r.records[at].id)
		}
	}
	key := uint64(v.Hash()) - term(roomKey()+frameKey, uint64(r.frame)) - term(roomKey()+lastIDKey, uint64(r.lastID))
	if len(spawned) == 0 || spawned[0] == lastLoaded+ID(len(spawned)) {
		return key
	}
	slices.Reverse(spawned)
	return key + r.renumberingChange(renumbering{lastLoaded, spawned})
}

// renumbering closes the gaps between the ids of spawned entities.
type renumbering struct {
	lastLoaded ID
	spawned    []ID
}

func (n renumbering) of(id ID) ID {
	if id <= n.lastLoaded {
		return id
	}
	if rank, found := slices.BinarySearch(n.spawned, id); found {
		return n.lastLoaded + 1 + ID(rank)
	}
	return -1
}

// change returns what renumbering a holder's id fields adds to the sum.
func (n renumbering) change(holderKey uint64, list fieldList, values []int32) uint64 {
	var change uint64
	for i := range list {
		if list[i].Type == IDType {
			key := holderKey + list[i].key
			change += term(key, uint64(n.of(ID(values[i])))) - term(key, uint64(values[i]))
		}
	}
	return change
}

func (r *GameRoom) renumberingChange(n renumbering) uint64 {
	l := r.layout
	change := n.change(roomKey(), l.fields, r.ownValues)
	if len(l.tileFields) > 0 {
		for t := range l.tiles {
			change += n.change(tileKey(t), l.tileFields, r.tileValuesAt(l.tileIndex(t)))
		}
	}
	for at := range r.records {
		rec := r.records[at]
		if rec.ended {
			continue
		}
		values := r.valuesAt(slot(at))
		if max(rec.id, rec.owner) > n.lastLoaded {
			change -= r.wholeSum(&rec, values)
			rec.key, rec.owner = entityKey(n.of(rec.id)), n.of(rec.owner)
			if rec.step != NoDirection {
				l.deriveStep(&rec)
			}
			change += r.wholeSum(&rec, values)
		}
		change += n.change(rec.key, l.kinds[rec.kind].fields, values)
	}
	return change
}

func (c *contents) wholeSum(e *record, values []int32) uint64 {
	sum := c.layout.entitySum(e, values)
	if e.step != NoDirection {
		sum += e.motionSum(c.now)
	}
	return sum
}
