package room

import "iter"

// SetOwner gives an entity an owner, or with the zero Entity none. A carried one moves to its new owner's inventory.
func (r *GameRoom) SetOwner(e, owner Entity) {
	if !e.Exists() {
		return
	}
	if e.Carried() && (!owner.Exists() || owner == e) {
		fault("a carried %s needs an owner other than itself", e.Kind())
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
	if !owner.Exists() || owner == item || item.at == r.player {
		fault("a %s cannot be carried by itself or by nobody, nor can the player be", item.Kind())
	}
	r.MoveTo(item, Cell{})
	r.unindex(item.at)
	r.records[item.at].owner, r.records[item.at].carried = owner.ID(), true
	r.index(item.at)
}

// Inventory yields what an entity carries.
func (v View) Inventory(owner Entity) iter.Seq[Entity] {
	return func(yield func(Entity) bool) {
		v.r.yieldChain(&v.r.byOwner, int32(owner.at), func(e Entity) bool { return !e.Carried() || yield(e) })
	}
}

// Held returns the first entity of a kind in an inventory.
func (v View) Held(owner Entity, kind Kind) (Entity, bool) {
	r, number := v.r, v.r.layout.tables.KindNumber(kind)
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
