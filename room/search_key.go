package room

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/room/internal/mixing"
)

// Key returns a digest of the state without the frame number, the id counter and the deaths, and with spawned
// entities counted by their order, not by their ids. States with equal keys play alike, so a search
// need visit only one of them. Unlike the hash it may change between releases: do not store it.
func (v View) Key() uint64 {
	r := v.r
	key := uint64(v.Hash()) - term(roomSalt()+frameSalt, uint64(r.frame)) - term(roomSalt()+lastIDSalt, uint64(r.lastID))
	if r.deaths != 0 {
		key -= term(roomSalt()+mixing.Name(deathsField), uint64(r.deaths))
	}
	if int(r.lastID) <= len(r.layout.file.placements) {
		return key
	}
	var buffer [16]ID
	spawned, lastLoaded := buffer[:0], ID(len(r.layout.file.placements))
	for at := len(r.records) - 1; r.records[at].id > lastLoaded; at-- {
		if !r.records[at].ended {
			spawned = append(spawned, r.records[at].id)
		}
	}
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
func (n renumbering) change(holderSalt uint64, list fieldTables, values []int32) uint64 {
	var change uint64
	for i := range list {
		if list[i].fieldType == IDType {
			salt := holderSalt + list[i].salt
			change += term(salt, uint64(n.of(ID(values[i])))) - term(salt, uint64(values[i]))
		}
	}
	return change
}

func (r *GameRoom) renumberingChange(n renumbering) uint64 {
	l := r.layout
	change := n.change(roomSalt(), l.tables.fields, r.ownValues)
	if len(l.tables.tileFields) > 0 {
		for t := range l.tiles {
			change += n.change(tileSalt(t), l.tables.tileFields, r.tileValuesAt(l.tileIndex(t)))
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
			rec.salt, rec.owner = entitySalt(n.of(rec.id)), n.of(rec.owner)
			l.deriveShares(&rec)
			change += r.wholeSum(&rec, values)
		}
		change += n.change(rec.salt, l.tables.kinds[rec.kind].fields, values)
	}
	return change
}

func (c *contents) wholeSum(e *record, values []int32) uint64 {
	sum := c.layout.entitySum(e, values)
	if e.step != NoDirection {
		sum += motionSum([]record{*e}, 1, c.now)
	}
	return sum
}
