package estimate

import (
	"math"
	"math/bits"
	"slices"
)

const (
	countedChanges     = 1 << 16
	recentArrangements = 1 << 13
)

// A Census tells how familiar an arrangement is. An arrangement is a board without the player, and a change is an object that
// has come to a tile, or left it, since the start. An arrangement is as familiar as the rarest of its changes.
//
// All boards with one arrangement get the same answer, so a search that likes it walks the player to every part of it.
type Census struct {
	board *Fingerprint
	start []uint64
	// counts has the number of arrangements that had each change. Changes may share a counter.
	counts [countedChanges]uint16
	// recent has the answers for arrangements that have been counted. A newer one may take an older one's place.
	recent [recentArrangements]judged
}

type judged struct {
	arrangement uint64
	familiarity int32
}

// NewCensus returns a census for whichever board a fingerprint has loaded. The present one is the start.
func NewCensus(board *Fingerprint) *Census {
	return &Census{board: board, start: slices.Clone(board.board)}
}

// Familiarity is 1 for an arrangement with a change that no earlier one had, 2 if one earlier arrangement had it, and so on.
func (c *Census) Familiarity() int32 {
	arrangement := c.board.arrangement
	known := &c.recent[mix(arrangement)%recentArrangements]
	if known.arrangement != arrangement || known.familiarity == 0 {
		*known = judged{arrangement, c.count()}
	}
	return known.familiarity
}

func (c *Census) count() (rarest int32) {
	for i, word := range c.board.board {
		changed := word ^ c.start[i]
		if changed == 0 || c.board.objects[i/c.board.planeWords].isPlayer {
			continue
		}
		for ; changed != 0; changed &= changed - 1 {
			count := &c.counts[mix(uint64(i*wordBits+bits.TrailingZeros64(changed)))%countedChanges]
			*count = min(*count, math.MaxUint16-1) + 1
			if rarest == 0 || int32(*count) < rarest {
				rarest = int32(*count)
			}
		}
	}
	return max(rarest, 1)
}
