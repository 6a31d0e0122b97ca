package explore

import (
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine/internal/search"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// identity says which rooms are the same position.
type identity struct {
	// newDigest returns a func for one goroutine that digests a room.
	newDigest func(start room.View) func(room.View) uint64
	// facings has the kinds whose facing is part of a position. The rules have never read that of any other.
	facings room.KindSet
	// The first room may still be waiting for its first command. Its key then counts as that of the same room once active.
	waitingKey, activeKey uint64
}

// newIdentity takes a player at the first position, and uses it up.
func newIdentity(p *search.Player, moves []commands.Batch, facings room.KindSet) identity {
	id := identity{newDigest: func(room.View) func(room.View) uint64 { return room.View.Key }, facings: facings}
	if hints := p.Stage().Rules().Search; hints.Position != nil && hints.Proved(p.Room.Layout()) {
		id.newDigest, id.facings = hints.Position, room.AllKinds
	}
	if p.Room.Phase() == room.Waiting {
		id.aliasWaiting(p, moves)
	}
	return id
}

// keyOf returns the key of the position that a room is. It turns each entity whose facing does not matter to face down.
func (id *identity) keyOf(r *state.Runner, digest func(room.View) uint64) uint64 {
	if id.facings != room.AllKinds && r.Len() > 0 {
		for e := range r.All() {
			if !id.facings.Has(e) {
				r.Face(e, room.Down)
			}
		}
	}
	if key := digest(r.View); key != id.waitingKey {
		return key
	}
	return id.activeKey
}

// aliasWaiting makes the waiting room and the active one the same position, if each move does the same in both.
// In real time, a wait may not.
func (id *identity) aliasWaiting(p *search.Player, moves []commands.Batch) {
	var waiting, active room.Snapshot
	digest, aliased := id.newDigest(p.Room.View), *id
	aliased.waitingKey = id.keyOf(p.Room, digest)
	p.Room.Save(&waiting)
	p.Room.SetPhase(room.Active, "")
	aliased.activeKey = id.keyOf(p.Room, digest)
	p.Room.Save(&active)

	after := func(from *room.Snapshot, move commands.Batch) uint64 {
		p.Jump(from)
		p.PlayMove(move)
		if !p.Alive() {
			return uint64(state.OutcomeOf(p.Room.View))
		}
		return aliased.keyOf(p.Room, digest)
	}
	for _, move := range moves {
		if after(&waiting, move) != after(&active, move) || p.Halted() {
			return
		}
	}
	*id = aliased
}

// Finder returns a func that looks up the position that a room at rest is. It finds none after [Graph.DropKeys].
func (g *Graph) Finder(start room.View) func(room.View) (Position, bool) {
	digest := g.newDigest(start)
	return func(v room.View) (Position, bool) {
		return g.table.Find(g.keyOf(state.NewRunner(v.Clone()), digest))
	}
}

// DropKeys frees the table, which only a Finder needs.
func (g *Graph) DropKeys() { g.table = search.Table{} }
