package room_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/puzzleroom/puzzleroom/room"
)

func free(v room.View, place room.Cell, d room.Direction) bool {
	first, second := place.Strip(d)
	return !v.Blocked(first, room.Solid) && !v.Blocked(second, room.Solid)
}

func TestShortestWalkBreaksTiesUpRightDownLeft(t *testing.T) {
	open, pillar := lab(t, "@..", "...", "..."), lab(t, "@..", ".#.", "...")
	for _, c := range []struct {
		r        *room.GameRoom
		from, to room.Cell
		want     string
	}{
		{open, room.Cell{X: 2, Y: 2}, room.Cell{X: 3, Y: 1}, "[up right]"},
		{open, room.Cell{X: 2, Y: 2}, room.Cell{X: 1, Y: 1}, "[up left]"},
		{open, room.Cell{X: 2, Y: 2}, room.Cell{X: 3, Y: 3}, "[right down]"},
		{open, room.Cell{X: 2, Y: 2}, room.Cell{X: 1, Y: 3}, "[down left]"},
		{open, room.Cell{X: 2, Y: 2}, room.Cell{X: 2, Y: 2}, "[]"},
		{pillar, room.Cell{Y: 2}, room.Cell{X: 4, Y: 2}, "[up up right right right right down down]"},
		{pillar, room.Cell{X: 2}, room.Cell{X: 2, Y: 4}, "[right right down down down down left left]"},
	} {
		steps, ok := c.r.ShortestWalk(c.from, c.to, free)
		assert.True(t, ok)
		assert.Equal(t, c.want, fmt.Sprintf("%v", steps))
	}
}

// distancesTo relaxes every place until nothing changes.
func distancesTo(v room.View, to room.Cell) map[room.Cell]int {
	bounds := v.Layout().Bounds()
	holds := func(c room.Cell) bool { return min(c.X, c.Y) >= -2 && c.X <= 2*bounds.Width && c.Y <= 2*bounds.Height }
	distances := map[room.Cell]int{}
	if holds(to) {
		distances[to] = 0
	}
	for changed := true; changed; {
		changed = false
		for place, distance := range distances {
			for _, d := range room.Directions() {
				before := place.Toward(d, -1)
				if known, ok := distances[before]; holds(before) && free(v, before, d) && (!ok || distance+1 < known) {
					distances[before], changed = distance+1, true
				}
			}
		}
	}
	return distances
}

func TestShortestWalkAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, throughRestore(func(ed editor) {
		margin := pick[int32](ed, 0, 0, 3)
		place, to := ed.cell(margin), ed.cell(margin)
		distances := distancesTo(ed.View, to)
		length, reachable := distances[place]
		steps, ok := ed.ShortestWalk(place, to, free)
		require.Equal(ed.t, reachable, ok)
		require.Len(ed.t, steps, length)
		for _, step := range steps {
			for _, d := range room.Directions() {
				if left, ok := distances[place.Toward(d, 1)]; ok && left == distances[place]-1 && free(ed.View, place, d) {
					require.Equal(ed.t, d, step)
					break
				}
			}
			place = place.Toward(step, 1)
		}
	}))
}

func TestShortestWalkAfterRestoringAnotherRoom(t *testing.T) {
	r := lab(t, "@....")
	_, ok := r.ShortestWalk(room.Cell{}, room.Cell{X: 8}, free)
	require.True(t, ok)

	var tall room.Snapshot
	lab(t, "@", ".", ".", ".", ".").Save(&tall)
	room.Drive(r).Restore(&tall)
	steps, _ := r.ShortestWalk(room.Cell{}, room.Cell{Y: 8}, free)
	assert.Len(t, steps, 8)
}
