package relaxed

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/room"
)

// A ray is a line along which something kills, taken through all that could be moved or picked up.
type ray struct {
	from   spot
	d      room.Direction
	length int32
	// exposed is how many steps along it Lolo's routes first meet it, or 0.
	exposed int32
	// mostCost is what it costs if nothing blocks it.
	mostCost int32
}

// castRays prices each place by what it takes to hide it from the watchers.
func (m *Model) castRays() {
	m.rays = m.rays[:0]
	clear(m.gazeCost)
	for i := range m.things {
		t := &m.things[i]
		for d := room.Up; d <= room.Left && t.Threat == Gazes; d++ {
			if from, ok := m.gazesFrom(t, d); ok {
				m.rays = append(m.rays, m.cast(from, d, unblockedCost))
				m.price(m.rays[len(m.rays)-1])
			}
		}
	}
}

// gazesFrom leaves out what a patrol sees only in passing.
func (m *Model) gazesFrom(t *thing, d room.Direction) (spot, bool) {
	if t.Role != Patrol {
		return t.at, true
	}
	if d.Horizontal() == t.Facing.Horizontal() {
		return m.patrolEnd(t.at, d.Reverse()), true
	}
	return t.at, m.patrolEnd(t.at, t.Facing) == m.patrolEnd(t.at, t.Facing.Reverse())
}

func (m *Model) patrolEnd(at spot, d room.Direction) spot {
	for m.roams(at, d) {
		at += m.offsets[d]
	}
	return at
}

func (m *Model) cast(from spot, d room.Direction, mostCost int32) ray {
	r := ray{from: from, d: d, length: 1, mostCost: mostCost}
	for at := from; ; at += m.offsets[d] {
		for _, c := range m.strip(at, d) {
			if t := m.held(c); m.ground[c] >= Rock || t != nil && t.Role < Heart && !t.loose {
				return r
			}
		}
		r.length++
	}
}

// price adds to each place on a ray the cost of the nearest thing that would fit between it and the watcher.
func (m *Model) price(r ray) {
	cost := r.mostCost
	for steps := int32(2); steps <= r.length; steps++ {
		if steps < 4 {
			m.gazeCost[r.from+steps*m.offsets[r.d]] += impossible
			continue
		}
		for i := range m.things {
			if t := &m.things[i]; m.mayBlock(t) {
				cost = min(cost, m.blockCost(t, r, steps-2))
			}
		}
		m.gazeCost[r.from+steps*m.offsets[r.d]] += cost
	}
}

func (m *Model) mayBlock(t *thing) bool {
	return t.loose || t.Role == Roamer && t.Threat == Dozes || len(m.warps) > 0 && (t.Role == Raft || t.Role == Away || m.pushable(t))
}

// blockCost is the price of bringing a thing some steps along a ray, or half a tile to either side of there.
func (m *Model) blockCost(t *thing, r ray, steps int32) int32 {
	if t.Role == Roamer {
		return lureCost
	}
	at, side := r.from+steps*m.offsets[r.d], m.offsets[r.d.Clockwise()]
	cost := min(m.moveCost(t, at-side), m.moveCost(t, at), m.moveCost(t, at+side))
	if t.Role != Framer && slices.Contains(m.warps, at) {
		cost = min(cost, m.warpCost(t))
	}
	if cost > 0 {
		cost += blockCost
	}
	return cost
}

// warpCost is the price of sending a monster away, and putting a framer on its home.
func (m *Model) warpCost(monster *thing) int32 {
	cost := int32(impossible)
	for i := range m.things {
		if t := &m.things[i]; t.Role == Framer {
			cost = min(cost, 1+m.moveCost(t, m.spot(monster.Home)))
		}
	}
	switch monster.Role {
	case Sitter:
		return cost + 3*shotCost
	case Egg, Raft:
		return cost + 2*shotCost
	}
	return cost + shotCost
}

// A choice is a thing that could block a ray.
type choice struct {
	ray, thing int
	cost       int32
}

// blockRays gives the rays that the routes cross a thing each, cheapest first, and returns the price.
func (m *Model) blockRays() (total int32) {
	m.listChoices()
	for {
		best := choice{cost: impossible}
		for _, c := range m.choices {
			if m.things[c.thing].busy && c.cost > 0 {
				c.cost += reuseCost
			}
			if r := &m.rays[c.ray]; r.exposed > 0 && c.cost < min(best.cost, r.mostCost) {
				best = c
			}
		}
		if best.cost == impossible {
			break
		}
		total += best.cost
		m.rays[best.ray].exposed = 0
		m.things[best.thing].busy = true
		if m.things[best.thing].Role == Sitter && best.cost > 0 {
			m.needs.Shots++
		}
	}
	for _, r := range m.rays {
		if r.exposed > 0 {
			total += r.mostCost
		}
	}
	return total
}

func (m *Model) listChoices() {
	m.choices = m.choices[:0]
	for i, r := range m.rays {
		for j := range m.things {
			cost := int32(impossible)
			for steps := int32(2); steps <= r.exposed-2 && m.mayBlock(&m.things[j]); steps++ {
				cost = min(cost, m.blockCost(&m.things[j], r, steps))
			}
			if cost < impossible {
				m.choices = append(m.choices, choice{i, j, cost})
			}
		}
	}
}

// expose notes where the routes first meet each gaze.
func (m *Model) expose() {
	for i := range m.rays {
		r := &m.rays[i]
		for steps := r.length; steps >= 2; steps-- {
			if m.onRoute[r.from+steps*m.offsets[r.d]] {
				r.exposed = steps
			}
		}
	}
}

// exposeGoal adds a ray for each spitter that has the goal in its lane.
func (m *Model) exposeGoal() {
	goal := m.spot(m.scene.Goal)
	for i := range m.things {
		t := &m.things[i]
		if t.Threat != Spits || t.Role == Away {
			continue
		}
		r := m.cast(t.at, t.Facing, spitCost)
		for steps := r.length; steps >= 2; steps-- {
			if r.from+steps*m.offsets[r.d] == goal {
				r.exposed = steps
			}
		}
		m.rays = append(m.rays, r)
	}
}
