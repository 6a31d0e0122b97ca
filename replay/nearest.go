package replay

import (
	"cmp"
	"maps"
	"slices"
)

// mostCandidates is how many allowed rooms a refused one is compared with, so that a refusal costs the same
// however many rooms are allowed.
const mostCandidates = 64

// outlineIndex finds the allowed room that is most like another room.
type outlineIndex struct {
	rooms []outlinedRoom
	// holders lists, for each piece of text, the first rooms that have it in that place.
	holders map[piece][]int
	// longestBytes is the length of the longest room's text.
	longestBytes int64
}

type outlinedRoom struct {
	AllowedRoom
	outline *outline
}

type piece struct {
	at   place
	text string
}

func indexOutlines(rooms []*allowedRoom) *outlineIndex {
	index := &outlineIndex{holders: map[piece][]int{}}
	for _, allowed := range rooms {
		index.add(allowed.AllowedRoom, string(allowed.layout.JSON()))
	}
	return index
}

func (x *outlineIndex) add(name AllowedRoom, roomJSON string) {
	added := outlineOf(roomJSON)
	for _, at := range added.places {
		held := piece{at, added.texts[at]}
		if len(x.holders[held]) < mostCandidates {
			x.holders[held] = append(x.holders[held], len(x.rooms))
		}
	}
	x.rooms = append(x.rooms, outlinedRoom{name, added})
	x.longestBytes = max(x.longestBytes, int64(len(roomJSON)))
}

// nearest returns the candidate that differs least from a room. Of equals, it is the one that was added first.
func (x *outlineIndex) nearest(to *outline) outlinedRoom {
	var nearest outlinedRoom
	var least int
	for i, candidate := range x.candidates(to) {
		if distance := x.rooms[candidate].outline.distance(to); i == 0 || distance < least {
			nearest, least = x.rooms[candidate], distance
		}
	}
	return nearest
}

// candidates are the rooms that share a room's rarest pieces, and then the first rooms, in the order of their adding.
func (x *outlineIndex) candidates(to *outline) []int {
	var lists [][]int
	for _, at := range to.places {
		lists = append(lists, x.holders[piece{at, to.texts[at]}])
	}
	slices.SortStableFunc(lists, func(a, b []int) int { return cmp.Compare(len(a), len(b)) })
	chosen := map[int]bool{}
	for _, holders := range lists {
		for i := 0; i < len(holders) && len(chosen) < mostCandidates; i++ {
			chosen[holders[i]] = true
		}
	}
	for i := 0; i < len(x.rooms) && len(chosen) < mostCandidates; i++ {
		chosen[i] = true
	}
	return slices.Sorted(maps.Keys(chosen))
}
