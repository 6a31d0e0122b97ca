package room

import (
	"errors"
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/room/internal/slots"
)

// checkIndexes works out all that is derived in the plainest way, and panics if the room holds anything else.
// Under the build tag "invariants" it runs after each frame and each restore.
func (r *GameRoom) checkIndexes() {
	// The other checks walk the entities, and so rely on the store.
	err := r.checkStore()
	if err == nil {
		err = errors.Join(r.checkRecords(), r.checkLists(), r.checkTileLists(), r.checkCells(), r.checkChains(), r.checkHash())
	}
	if err != nil {
		panic(fmt.Errorf("an index is stale at frame %d: %w", r.frame, err))
	}
}

// slotsWhere returns the slots of the entities that pass a test, in rising order.
func (r *GameRoom) slotsWhere(passes func(Entity) bool) (found []slot) {
	for at := range slot(len(r.records)) {
		if e := r.entity(at); e.Exists() && passes(e) {
			found = append(found, at)
		}
	}
	return found
}

func mismatch(index string, held, wanted []slot) error {
	if slices.Equal(held, wanted) {
		return nil
	}
	return fmt.Errorf("%s holds the slots %v, not %v", index, held, wanted)
}

func (r *GameRoom) checkStore() error {
	var held []slot
	var lastID ID
	for el := r.store.Front(); el != nil; el = el.Next() {
		if el.Key <= lastID || el.Key > r.lastID || int(el.Value) >= len(r.records) || r.records[el.Value].id != el.Key {
			return fmt.Errorf("the ordered map has the id %d out of order, or at the wrong slot", el.Key)
		}
		held = append(held, el.Value)
		lastID = el.Key
	}
	if r.Len() != len(held) {
		return fmt.Errorf("the ordered map has %d entities, but the room counts %d", len(held), r.Len())
	}
	return mismatch("the ordered map", held, r.slotsWhere(Entity.Exists))
}

func (r *GameRoom) checkRecords() error {
	var firstPlayer slot
	for e := range r.All() {
		rec := e.record()
		fresh := *rec
		fresh.salt = entitySalt(rec.id)
		fresh.traits = e.table().traitsIn(rec.mode)
		fresh.deriveStep()
		r.layout.deriveShares(&fresh)
		if fresh != *rec {
			return fmt.Errorf("the record of #%d is %+v, not %+v", rec.id, *rec, fresh)
		}
		if !e.AtRest() && r.now.sooner(rec.began+tick(rec.pace), r.nextEnd) {
			return fmt.Errorf("the step of #%d ends before any step is expected to", rec.id)
		}
		if firstPlayer == 0 && e.table().Player {
			firstPlayer = e.at
		}
	}
	return mismatch("the first player", []slot{r.player}, []slot{firstPlayer})
}

func (r *GameRoom) checkLists() error {
	wanted := make([][]slot, r.layout.tables.setCount)
	for e := range r.All() {
		for _, set := range e.table().sets {
			wanted[set] = append(wanted[set], e.at)
		}
	}
	wanted[activeSet] = r.slotsWhere(Entity.Active)
	wanted[steppingSet] = r.slotsWhere(func(e Entity) bool { return !e.AtRest() })
	wanted[dueSet] = r.slotsWhere(func(e Entity) bool { return e.Active() && (e.AtRest() || e.Has(Restless)) })
	return checkSets("list", &r.lists, wanted)
}

func checkSets(name string, sets *slots.Sets, wanted [][]slot) error {
	var held []slot
	for set := range int32(len(wanted)) {
		held = slices.AppendSeq(held[:0], sets.Each(set))
		if int(sets.Count(set)) != len(held) {
			return fmt.Errorf("%s %d counts %d slots, but holds %d", name, set, sets.Count(set), len(held))
		}
		if !slices.Equal(held, wanted[set]) {
			return mismatch(fmt.Sprint(name, " ", set), held, wanted[set])
		}
	}
	return nil
}

func (r *GameRoom) checkTileLists() error {
	l := r.layout
	wanted := make([][]slot, 1+l.tables.listedTerrains)
	for t := range l.tiles {
		if set := l.tables.terrainSets[r.Terrain(t)]; set != unlisted {
			wanted[set] = append(wanted[set], slot(l.tileIndex(t)))
		}
	}
	return checkSets("tile list", &r.tileLists, wanted)
}

func (r *GameRoom) checkCells() error {
	wanted := make([]uint64, len(r.cells))
	for index := range int32(len(r.terrain)) {
		tile := r.layout.tileAt(index)
		for _, c := range tile.Cell().Body() {
			wanted[r.cellIndex(c)] = lanes(r.layout.TerrainTraits(r.Terrain(tile))) * terrainBit
		}
	}
	for _, at := range r.slotsWhere(func(e Entity) bool { return e.record().inSpace() }) {
		claim := r.records[at].claim()
		for y := claim.min.Y; y <= claim.max.Y; y++ {
			for x := claim.min.X; x <= claim.max.X; x++ {
				wanted[r.cellIndex(Cell{X: x, Y: y})] += lanes(r.records[at].traits)
			}
		}
	}
	for index := range wanted {
		if r.cells[index] != wanted[index] {
			return fmt.Errorf("cell %d holds %#x, not %#x", index, r.cells[index], wanted[index])
		}
	}
	return nil
}

func (r *GameRoom) checkChains() error {
	byTile := make([][]slot, len(r.terrain))
	byTag := make([][]slot, len(r.layout.file.tags))
	byOwner := make([][]slot, len(r.records))
	for e := range r.All() {
		rec := e.record()
		if rec.inSpace() {
			tile := r.layout.tileIndex(rec.place.Tile())
			byTile[tile] = append(byTile[tile], e.at)
		}
		if rec.tag != 0 {
			byTag[rec.tag] = append(byTag[rec.tag], e.at)
		}
		if owner, owned := r.Entity(rec.owner); owned {
			byOwner[owner.at] = append(byOwner[owner.at], e.at)
		}
	}
	return errors.Join(checkChain("tile", &r.byTile, byTile), checkChain("tag", &r.byTag, byTag), checkChain("owner", &r.byOwner, byOwner))
}

func checkChain(name string, chains *slots.Chains, wanted [][]slot) error {
	for key := range wanted {
		var held []slot
		// The bound on its length ends a chain that has become a ring.
		for at := chains.First(int32(key)); at != 0 && len(held) <= len(wanted[key]); at = chains.Next(at) {
			held = append(held, at)
		}
		if !slices.Equal(held, wanted[key]) {
			return mismatch(fmt.Sprint("the chain of ", name, " ", key), held, wanted[key])
		}
	}
	return nil
}

func (r *GameRoom) checkHash() error {
	if fresh := r.Rehash(); r.Hash() != fresh {
		return fmt.Errorf("the running hash is %s, not %s", r.Hash(), fresh)
	}
	return nil
}
