package room

import (
	"fmt"
	"iter"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
)

// SetOwner gives an entity an owner, or with the zero Entity none. A carried one moves to its new owner's inventory.
func (r *GameRoom) SetOwner(e, owner Entity) {
	if !e.Exists() {
		return
	}
	if e.Carried() && (!owner.Exists() || owner == e) {
		fault("a carried %s needs an owner other than itself", e.Kind())
	}
	if e.Carried() {
		r.checkCarrying(owner.at, e.at)
	}
	var id ID
	if owner.Exists() {
		id = owner.ID()
	}
	r.unindex(e.at)
	r.records[e.at].owner = id
	r.index(e.at)
}

// Give takes an entity off the map and puts it in an owner's inventory. [GameRoom.MoveTo] puts it back.
func (r *GameRoom) Give(owner, item Entity) {
	if !item.Exists() {
		return
	}
	if !owner.Exists() || owner == item || item.table().Player {
		fault("a %s cannot be carried by itself or by nobody, nor can the player be", item.Kind())
	}
	r.checkCarrying(owner.at, item.at)
	r.MoveTo(item, Cell{})
	r.unindex(item.at)
	r.records[item.at].owner, r.records[item.at].carried = owner.ID(), true
	r.index(item.at)
}

var errCarriedTooDeep = fmt.Errorf("inventories are nested past the %w of %d levels", commands.ErrLimit, maxCarryDepth)

// checkCarrying is called before an item joins an inventory. A new item is 0. Entities may carry each other in a ring.
func (r *GameRoom) checkCarrying(owner, item slot) {
	carriers := append(make([]slot, 0, 1+maxCarryDepth), owner)
	for owner != item && r.records[owner].carried {
		owner = r.search(r.records[owner].owner)
		if owner == item || slices.Contains(carriers, owner) {
			break
		}
		carriers = append(carriers, owner)
	}
	if len(carriers)+r.levelsWithin(item, item) > maxCarryDepth {
		panic(errCarriedTooDeep)
	}
}

// levelsWithin returns how deep the inventories within an owner's go, but for one item.
func (r *GameRoom) levelsWithin(owner, but slot) int {
	levels := 0
	for at := r.byOwner.First(int32(owner)); at != 0; at = r.byOwner.Next(at) {
		if r.records[at].carried && at != but {
			levels = max(levels, 1+r.levelsWithin(at, but))
		}
	}
	return levels
}

// Inventory yields what an entity carries.
func (v View) Inventory(owner Entity) iter.Seq[Entity] {
	return func(yield func(Entity) bool) {
		v.r.yieldChain(&v.r.byOwner, int32(owner.at), func(e Entity) bool { return !e.Carried() || yield(e) })
	}
}

// Held returns the first entity of a kind in an inventory.
func (v View) Held(owner Entity, kind Kind) (Entity, bool) {
	r, number := v.r, v.r.layout.tables.kindNumber(kind)
	at := r.byOwner.First(int32(owner.at))
	for at != 0 && (r.records[at].kind != number || !r.records[at].carried) {
		at = r.byOwner.Next(at)
	}
	return r.entity(at), at != 0
}

// Spend ends the first entity of a kind in an inventory, and reports whether there was one.
func (r *GameRoom) Spend(owner Entity, kind Kind) bool {
	item, ok := r.Held(owner, kind)
	r.End(item)
	return ok
}
