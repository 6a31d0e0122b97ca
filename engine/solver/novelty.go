package solver

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// novelty stands in for a guide where the rules have none. It puts a state off unless the players stand where they
// have seldom stood together, or one of them stands where he has seldom stood with all else arranged as it is now.
// So it does not try every place of one player, and every facing, with every place of the next.
type novelty map[sighting]int32

// sighting is one thing that is counted. Where one field is zero, the other is all that matters.
type sighting struct{ arrangement, players uint64 }

func (n novelty) estimate(v room.View) state.Estimate {
	var all, players uint64
	for e := range v.All() {
		all += placeDigest(e)
	}
	for player := range v.Players() {
		players += placeDigest(player)
	}
	// Of equal counts, one player's goes first: the ways to stand together are many more.
	rarest := 2*n.count(sighting{players: players}) + 1
	for player := range v.Players() {
		rarest = min(rarest, 2*n.count(sighting{all - players, placeDigest(player)}))
	}
	return state.Estimate{Delay: rarest}
}

// count returns how often it was met before.
func (n novelty) count(s sighting) int32 {
	const mostSightings = 1 << 20
	before, met := n[s]
	if met || len(n) < mostSightings {
		n[s] = before + 1
	}
	return before
}

// placeDigest is mixed well enough that sums of them seldom agree.
func placeDigest(e room.Entity) uint64 {
	const odd = 0x9e3779b97f4a7c15
	z := (uint64(e.ID())<<32 | uint64(uint16(e.Place().X))<<16 | uint64(uint16(e.Place().Y))) * odd
	return (z ^ z>>29) * odd
}
