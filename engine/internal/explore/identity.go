package explore

import (
	"context"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine/internal/search"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// identity says which rooms are the same position.
type identity struct {
	// newKey returns a func for one goroutine that digests a room.
	newKey func(start room.View) func(room.View) uint64
	// The first room may still be waiting for its first command. Its key then counts as that of the same room once active.
	waitingKey, activeKey uint64
}

func newIdentity(ctx context.Context, machine *state.Machine, start *room.Snapshot, moves []commands.Batch) identity {
	p := search.NewPlayer(ctx, machine, start.Room().View)
	id := identity{newKey: func(room.View) func(room.View) uint64 { return room.View.Key }}
	if hints := p.Stage().Rules().Search; hints.Position != nil && hints.Proved(p.Room.Layout()) {
		id.newKey = hints.Position
	}
	if p.Room.Phase() == room.Waiting {
		id.aliasWaiting(p, start, moves)
	}
	return id
}

func (id *identity) alias(key uint64) uint64 {
	if key == id.waitingKey {
		return id.activeKey
	}
	return key
}

// aliasWaiting does so only if each move does the same in both rooms. In real time, a wait may not.
func (id *identity) aliasWaiting(p *search.Player, waiting *room.Snapshot, moves []commands.Batch) {
	key := id.newKey(p.Room.View)
	aliased := identity{newKey: id.newKey, waitingKey: key(p.Room.View)}
	p.Room.SetPhase(room.Active, "")
	aliased.activeKey = key(p.Room.View)
	var active room.Snapshot
	p.Room.Save(&active)

	after := func(from *room.Snapshot, move commands.Batch) uint64 {
		p.Jump(from)
		p.PlayMove(move)
		if !p.Alive() {
			return uint64(state.OutcomeOf(p.Room.View))
		}
		return aliased.alias(key(p.Room.View))
	}
	for _, move := range moves {
		if after(waiting, move) != after(&active, move) || p.Fault != nil {
			return
		}
		if p.Ended != nil {
			break
		}
	}
	*id = aliased
}

// Find returns the position that a room at rest is. It finds none after [Graph.DropKeys].
func (g *Graph) Find(v room.View) (Position, bool) {
	if g.key == nil {
		g.key = g.newKey(v)
	}
	return g.table.Find(g.alias(g.key(v)))
}

// DropKeys frees the table, which nothing but Find needs.
func (g *Graph) DropKeys() { g.table = search.Table{} }
