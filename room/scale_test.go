package room_test

import (
	"fmt"
	"iter"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/room"
)

// crowdedRoom is one small scene, walled off from that many idle crates. They lie between its first bat and the rest in the store.
func crowdedRoom(t require.TestingT, crates int) *room.GameRoom {
	const width = 500
	var rows []string
	for range crates / width {
		rows = append(rows, strings.Repeat("c", width))
	}
	rows = append([]string{"b"}, rows...)
	rows = append(rows, "", "", "", "..b..#", ".$.$.#", "b.@.b#", ".$.$.#", "..b..#")
	for y, row := range rows {
		rows[y] = row + strings.Repeat("#", width-len(row))
	}
	r := lab(t, rows...)
	r.Spawn(room.Spawn{Kind: raft, Place: r.Player().Place(), Tag: "north", Owner: r.Player()})
	r.Spawn(room.Spawn{Kind: gem, Owner: r.Player(), Carried: true})
	return r
}

func count(entities iter.Seq[room.Entity]) (n int) {
	for range entities {
		n++
	}
	return n
}

type probe struct {
	name  string
	finds int
	run   func() int
}

func probes(t require.TestingT, r *room.GameRoom) []probe {
	player, platform := r.Player(), entity(t, r, r.LastID()-1)
	place := player.Place()
	return []probe{
		{"Entity", 1, func() int { e, _ := r.Entity(platform.ID()); return int(truth(e == platform)) }},
		{"Count", 5, func() int { return r.Count(bat) }},
		{"Active", 5, func() int { return count(r.Active()) }},
		{"OfKind", 5, func() int { return count(r.OfKind(bat)) }},
		{"InGroup", 6, func() int { return count(r.InGroup(movers)) }},
		{"Tagged", 1, func() int { return count(r.Tagged("north")) }},
		{"OwnedBy", 2, func() int { return count(r.OwnedBy(player)) }},
		{"Inventory", 1, func() int { return count(r.Inventory(player)) }},
		{"RidingOn", 1, func() int { return count(r.RidingOn(platform)) }},
		{"AlongLine", 1, func() int { return count(r.AlongLine(place, room.Right, 8)) }},
		{"WithinRadius", 10, func() int { return count(r.WithinRadius(player.Position(), 32)) }},
		{"VisibleFrom", 5, func() int { return count(r.VisibleFrom(player)) }},
		{"InZone", 4, func() int { return count(r.InZone(room.Zone{X: 1, Y: place.Tile().Y, Width: 3, Height: 2})) }},
		{"ShortestWalk", 8, func() int {
			steps, _ := r.ShortestWalk(place, room.Cell{Y: place.Y + 4}, free)
			return len(steps)
		}},
	}
}

func TestListsAndQueriesAllocateNothing(t *testing.T) {
	for _, p := range probes(t, crowdedRoom(t, 5000)) {
		assert.Equal(t, p.finds, p.run(), p.name)
		assert.Zero(t, testing.AllocsPerRun(1, func() { p.run() }), p.name)
	}
}

// BenchmarkQuery asks the same questions among more and more entities that are no part of the answer.
func BenchmarkQuery(b *testing.B) {
	for _, crates := range []int{0, 1000, 100_000} {
		for _, p := range probes(b, crowdedRoom(b, crates)) {
			b.Run(fmt.Sprintf("%s/others=%d", p.name, crates), func(b *testing.B) {
				require.Equal(b, p.finds, p.run())
				for b.Loop() {
					p.run()
				}
			})
		}
	}
}
