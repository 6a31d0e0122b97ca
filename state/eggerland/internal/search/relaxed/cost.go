package relaxed

import (
	"math"
	"slices"

	"github.com/puzzleroom/puzzleroom/room"
)

// Prices, in pushes of half a tile.
const (
	heartCost = 6
	// pushCost gets Lolo past what he can push straight on, and detourCost past what has to go another way.
	pushCost   = 2
	detourCost = 6
	shotCost   = 4
	powerCost  = 24
	// launchCost is for a raft, beside the pushes, and strayCost for one whose egg has no clear way to go.
	launchCost = 4
	strayCost  = 22
	// blockCost is for blocking a ray or a passage, beside the pushes, and reuseCost for doing so with a thing that has another job.
	blockCost       = 2
	reuseCost       = 12
	lureCost        = 16
	unblockedCost   = 48
	spitCost        = 12
	looseChaserCost = 20
	// lackCost is for each shot or power that the routes need and Lolo lacks, and lostCost for each goal without a route.
	lackCost = 24
	lostCost = 100
	// impossible is more than any price, and small enough for a step's total to fit the frontier.
	impossible = 200
	unreached  = math.MaxInt32
)

// work is the memory for judging one scene.
type work struct {
	queue, found            []spot
	allFar                  []uint8
	seen, onRoute, isChaser []bool
	gazeCost, reachCost     []int32
	cameBy                  []room.Direction
	frontier                frontier
	rays                    []ray
	choices                 []choice
	blocked                 []edge
	// rafts says that there may be one.
	rafts bool
	// loosened says that a thing has just been found loose.
	loosened bool
	// paid is the obstacles that some route has paid for, and needs what they take.
	paid  []spot
	needs Supplies
}

func newWork(size int32) work {
	return work{
		allFar: slices.Repeat([]uint8{far}, int(size)),
		seen:   make([]bool, size), onRoute: make([]bool, size), isChaser: make([]bool, size),
		gazeCost: make([]int32, size), reachCost: make([]int32, size), cameBy: make([]room.Direction, size),
	}
}

// Fears say which of the things that wake with the last heart are to be kept from the goal.
// Good timing may be enough to get past them.
type Fears struct{ Spitters, Chasers bool }

// Cost returns the price of reaching every heart and the goal. It uses the scene up: set it again before asking more.
func (m *Model) Cost(fears Fears) int32 {
	m.loosen()
	m.castRays()
	m.findRoutes()
	clear(m.onRoute)
	m.paid = m.paid[:0]
	m.needs = Supplies{}
	total := m.follow(m.spot(m.scene.Goal))
	for i := range m.things {
		if t := &m.things[i]; t.Role == Heart {
			total += heartCost + m.follow(t.at)
		}
	}
	m.expose()
	if fears.Spitters {
		m.exposeGoal()
	}
	total += m.blockRays()
	if fears.Chasers {
		total += m.penChasers()
	}
	have, needs := m.scene.Supplies, m.needs
	lacking := max(needs.Shots-have.Shots, 0) + max(needs.Hammers-have.Hammers, 0) +
		max(needs.Bridges-have.Bridges, 0) + max(needs.Arrows-have.Arrows, 0)
	return total + lackCost*lacking
}

// follow goes back along the route to a place until it joins an earlier one, and returns the price of its new obstacles.
func (m *Model) follow(at spot) (total int32) {
	if m.reachCost[at] == unreached {
		return lostCost
	}
	for m.reachCost[at] > 0 && !m.onRoute[at] {
		d := m.cameBy[at]
		m.onRoute[at] = true
		at -= m.offsets[d]
		first, second := m.obstacles(at, d)
		total += m.pay(first) + m.pay(second)
	}
	return total
}

func (m *Model) pay(o obstacle) int32 {
	if o.cost == 0 || slices.Contains(m.paid, o.id) {
		return 0
	}
	m.paid = append(m.paid, o.id)
	m.needs.Shots += o.needs.Shots
	m.needs.Hammers += o.needs.Hammers
	m.needs.Bridges += o.needs.Bridges
	m.needs.Arrows += o.needs.Arrows
	if o.cost == powerCost {
		return powerCost / 2
	}
	return o.cost
}
