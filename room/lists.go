package room

import (
	"iter"

	"github.com/puzzleroom/puzzleroom/room/internal/slots"
)

// Entity finds an entity by id, in constant time.
func (v View) Entity(id ID) (Entity, bool) {
	at, _ := v.r.store.Get(id)
	e := v.r.entity(at)
	return e, e.Exists()
}

// Len returns the number of entities, carried ones included.
func (v View) Len() int { return len(v.r.records) - 1 - int(v.r.endedCount) }

// Count returns the number of entities of a kind.
func (v View) Count(kind Kind) int {
	set := v.r.layout.tables.kindSets.set(string(kind))
	if set == emptySet {
		v.r.layout.checkKnown(declaredName{"kind", string(kind)})
	}
	return int(v.r.lists.Count(set))
}

// All yields every entity in insertion order, which is id order.
//
// So does every list and query. Each is safe while the loop spawns and ends entities:
// it leaves out those that spawn after it began, and those that end before their turn.
func (v View) All() iter.Seq[Entity] {
	return func(yield func(Entity) bool) {
		last := v.r.lastID
		for el := v.r.store.Front(); el != nil && el.Key <= last; el = el.Next() {
			if e := v.r.entity(el.Value); e.Exists() && !yield(e) {
				return
			}
		}
	}
}

// Active yields the entities that are not idle. One that is woken during the loop is yielded if its turn is still to come.
func (v View) Active() iter.Seq[Entity] { return v.r.changingList(activeSet) }

// Due yields the active entities that take a turn now: those at rest, and the [Restless] ones.
func (v View) Due() iter.Seq[Entity] { return v.r.changingList(dueSet) }

// OfKind yields the entities of a kind.
func (v View) OfKind(kind Kind) iter.Seq[Entity] {
	return v.r.named(&v.r.layout.tables.kindSets, declaredName{"kind", string(kind)})
}

// InGroup yields the entities whose kind is in a group.
func (v View) InGroup(group Group) iter.Seq[Entity] {
	return v.r.named(&v.r.layout.tables.groupSets, declaredName{"group", string(group)})
}

// named walks a kind's or a group's set, which an entity joins only by spawning, and leaves only by ending.
func (r *GameRoom) named(sets *nameTable, asked declaredName) iter.Seq[Entity] {
	return func(yield func(Entity) bool) {
		set := sets.set(asked.name)
		if r.lists.Empty(set) {
			if set == emptySet {
				r.layout.checkKnown(asked)
			}
			return
		}
		end := slot(len(r.records))
		r.lists.Each(set)(func(at slot) bool { return at < end && (r.records[at].ended || yield(r.entity(at))) })
	}
}

// changingList walks a set that an entity may join or leave at any time.
func (r *GameRoom) changingList(set int32) iter.Seq[Entity] {
	return func(yield func(Entity) bool) {
		if !r.lists.Empty(set) {
			r.lists.Below(set, slot(len(r.records)))(func(at slot) bool { return yield(r.entity(at)) })
		}
	}
}

// Tagged yields the entities that have a tag.
func (v View) Tagged(tag string) iter.Seq[Entity] {
	return func(yield func(Entity) bool) { v.r.yieldChain(&v.r.byTag, v.r.layout.file.tagNumbers[tag], yield) }
}

// OwnedBy yields the entities that one owns, whether carried or not.
func (v View) OwnedBy(owner Entity) iter.Seq[Entity] {
	return func(yield func(Entity) bool) { v.r.yieldChain(&v.r.byOwner, int32(owner.at), yield) }
}

// fewFound is how many entities a query gathers without allocating.
const fewFound = 32

// yieldChain gathers first, since the loop may relink the chain.
func (r *GameRoom) yieldChain(chains *slots.Chains, key int32, yield func(Entity) bool) {
	var buffer [fewFound]slot
	found := buffer[:0]
	for at := chains.First(key); at != 0; at = chains.Next(at) {
		found = append(found, at)
	}
	r.yieldFound(found, yield)
}

func (r *GameRoom) yieldFound(found []slot, yield func(Entity) bool) {
	for _, at := range found {
		if !r.records[at].ended && !yield(r.entity(at)) {
			return
		}
	}
}
