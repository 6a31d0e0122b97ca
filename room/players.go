package room

import (
	"fmt"
	"iter"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
)

// Player returns the first player who is still in the room. If there is none, the handle does not exist.
func (v View) Player() Entity { return v.r.entity(v.r.player) }

// Players yields the players who are still in the room, in the order of their seats.
func (v View) Players() iter.Seq[Entity] {
	return func(yield func(Entity) bool) { v.r.changingList(playerSet)(yield) }
}

// Seat returns a player's seat, or 0 for any other entity. Seats count from 1 in the order of the room file,
// and do not change when a player leaves.
func (e Entity) Seat() commands.Seat {
	return commands.Seat(1 + slices.Index(e.r.layout.file.seated, e.ID()))
}

// EndPlayer is [GameRoom.End], but takes a player too. Rules call state.Frame.Leave, which also clears a room that has no player left.
func (d Driver) EndPlayer(player Entity) { d.r.end(player) }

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

// playerIDs returns the ids that the players will have, in the order of their seats. Players never spawn in play.
func (p *plan) playerIDs() (ids []ID) {
	for i, placed := range p.placements {
		// A room with more is refused, and the bound keeps Seat quick until then.
		if p.tables.kinds[placed.kind].Player && len(ids) < int(commands.MaxSeats) {
			ids = append(ids, ID(i+1))
		}
	}
	return ids
}

// checkSeats refuses players that play could not have led to.
func (r *GameRoom) checkSeats() error {
	placed, present := len(r.layout.file.seated), int(r.lists.Count(playerSet))
	mayBeEmpty := placed == 0 || r.phase.Over() || r.phase == Dying || r.phase == Between
	if present > placed || present == 0 && !mayBeEmpty {
		return fmt.Errorf("it has %d players, not %d", present, placed)
	}
	for e := range r.All() {
		if e.table().Player != (e.Seat() != 0) {
			return fmt.Errorf("%s #%d: the room file's players have the ids %v", e.Kind(), e.ID(), r.layout.file.seated)
		}
	}
	return nil
}
