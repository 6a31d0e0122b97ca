package replay

import (
	"cmp"
	"fmt"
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
	*allowedRoom
	outline *outline
	// levels are the allowed levels of the same source, by their numbers as JSON. Each has the whole source as its text,
	// so only one of them is outlined.
	levels map[string]*allowedRoom
}

type piece struct {
	at   place
	text string
}

func indexOutlines(rooms []*allowedRoom) *outlineIndex {
	index := &outlineIndex{holders: map[piece][]int{}}
	for i, allowed := range rooms {
		if source := allowed.layout.Source(); i == 0 || source == "" || source != rooms[i-1].layout.Source() {
			index.add(allowed)
		} else {
			index.rooms[len(index.rooms)-1].levels[fmt.Sprint(allowed.RoomLevel)] = allowed
		}
	}
	return index
}

func (x *outlineIndex) add(allowed *allowedRoom) {
	roomJSON := string(allowed.layout.JSON())
	added := outlineOf(roomJSON)
	for _, at := range added.places {
		held := piece{at, added.texts[at]}
		if len(x.holders[held]) < mostCandidates {
			x.holders[held] = append(x.holders[held], len(x.rooms))
		}
	}
	x.rooms = append(x.rooms, outlinedRoom{allowed, added, map[string]*allowedRoom{}})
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
	if level := nearest.levels[to.texts[place{key: "level", index: whole}]]; level != nil {
		return outlinedRoom{allowedRoom: level, outline: outlineOf(string(level.layout.JSON()))}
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
