package search

import (
	"github.com/puzzleroom/puzzleroom/state/eggerland/internal/search/relaxed"
	"github.com/puzzleroom/puzzleroom/state/internal/hints"
)

// grain is where Lolo may stop.
type grain int32

const (
	onTiles grain = iota
	// byThings is on tiles, after each push, and in line with what has been pushed off a tile.
	byThings
	anywhere
)

// style is what one attempt does differently from the next. No one style suits every room.
type style struct {
	attempt int32
	grain   grain
	// hasty leaves out going back to a place while only timers run.
	hasty bool
	fears relaxed.Fears
	// byHearts compares a situation only with those that have the same hearts left.
	byHearts bool
	// laneHearts gives a lane to each count of shots, of powers, and of hearts left up to this many.
	laneHearts int32
	// shotWorth is what an unspent shot takes off the cost.
	shotWorth int32
	// nearCells is how far from Lolo a thing counts as nearby.
	nearCells int32
	// revisitDelay puts off coming to a place again within one situation.
	revisitDelay int32
	weights
}

// weights make up a rank. All but the first multiply the logarithm of a count.
type weights struct {
	cost int32
	// crowd counts the situations at the same cost, rarity those of them that share its rarest mark,
	// and nearby those with the same things around Lolo.
	crowd, rarity, nearby int32
	// visits counts the states with Lolo at the same place in one situation.
	visits int32
}

const (
	// noLanes, as laneHearts, puts every state in one.
	noLanes = 0
	// moversWeight is for those of the visits that share the rarest place of a moving thing.
	moversWeight = 8
	// weightScale is the weight that counts as 1.
	weightScale = 4
)

// styleOf draws each part at random. A value that is listed twice has served more often.
func styleOf(attempt int32) style {
	seed := hints.Mix(0, attempt)
	pick := func(among ...int32) int32 {
		seed = hints.Mix(seed, 0)
		return among[seed%uint64(len(among))]
	}
	// The grain goes round, since a room that needs a fine one cannot be solved without.
	grains := [...]grain{onTiles, byThings, onTiles, byThings, onTiles, onTiles, byThings, anywhere, onTiles}
	// Once the greedy attempts have failed, the cost is likely to mislead.
	const greedyAttempts = 10
	costs := []int32{12, 24, 24, 40}
	if attempt >= greedyAttempts {
		costs = []int32{8, 12, 12, 24}
	}
	return style{
		attempt: attempt, grain: grains[int(attempt)%len(grains)],
		hasty: pick(0, 0, 1) == 1, fears: relaxed.Fears{Chasers: pick(0, 1, 1) == 1, Spitters: attempt%7 != 6},
		byHearts:   pick(0, 1, 1) == 1,
		laneHearts: pick(noLanes, 1, 1, 2, 16), shotWorth: pick(1, 1, 6), nearCells: pick(4, 6), revisitDelay: pick(8, 64, 64),
		weights: weights{
			cost: pick(costs...), crowd: pick(0, 3, 8), rarity: pick(4, 8, 12), nearby: pick(0, 6, 10),
			visits: pick(4, 8, 8, 24),
		},
	}
}
