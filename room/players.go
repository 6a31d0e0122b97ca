package room

import (
	"fmt"
	"iter"
	"slices"

	"github.com/puzzleroom/puzzleroom/room/internal/tables"
)

// Player returns the first player. In a rule set without one, the handle does not exist.
func (v View) Player() Entity { return v.r.entity(v.r.player) }

// Players yields the players in id order, which is the order of their seats. They neither spawn nor end.
func (v View) Players() iter.Seq[Entity] {
	return func(yield func(Entity) bool) { v.r.changingList(tables.PlayerSet)(yield) }
}

// checkPlayers notes a room with none, or with more than the rule set has seats for.
func (r *Report) checkPlayers() {
	t := &r.view.Layout().tables
	switch count := r.view.r.lists.Count(tables.PlayerSet); {
	case t.PlayerKind == 0:
	case t.Seats <= 1, count == 0:
		r.One(t.Kinds[t.PlayerKind].Name)
	case count > int32(t.Seats):
		firstTooMany := slices.Collect(r.view.Players())[t.Seats]
		r.Entity(firstTooMany, fmt.Sprintf("the room has %d players, and the most is %d", count, t.Seats))
	}
}

// playerCount returns how many the room file places.
func (l *Layout) playerCount() (count int32) {
	for _, p := range l.file.Placements {
		count += bit(l.tables.Kinds[p.Kind].Player)
	}
	return count
}
