package room

import (
	"fmt"
	"iter"
	"slices"
)

// Player returns the first player. In a rule set without one, the handle does not exist.
func (v View) Player() Entity { return v.r.entity(v.r.player) }

// Players yields the players in id order, which is the order of their seats. They neither spawn nor end.
func (v View) Players() iter.Seq[Entity] {
	return func(yield func(Entity) bool) { v.r.changingList(playerSet)(yield) }
}

// checkPlayers notes a room with none, or with more than the rule set has seats for.
func (r *Report) checkPlayers() {
	t := &r.view.Layout().tables
	switch count := r.view.r.lists.Count(playerSet); {
	case t.playerKind == 0:
	case t.seats <= 1, count == 0:
		r.One(t.kinds[t.playerKind].Name)
	case count > int32(t.seats):
		firstTooMany := slices.Collect(r.view.Players())[t.seats]
		r.Entity(firstTooMany, fmt.Sprintf("the room has %d players, and the most is %d", count, t.seats))
	}
}

// playerCount returns how many the room file places.
func (l *Layout) playerCount() (count int32) {
	for _, p := range l.file.placements {
		count += bit(l.tables.kinds[p.kind].Player)
	}
	return count
}
