package relaxed

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/room"
)

// penChasers prices keeping the chasers from the goal: it plugs a narrow place on the way to the nearest one
// with the nearest framer, until none can get there.
func (m *Model) penChasers() (total int32) {
	if !slices.ContainsFunc(m.things, func(t thing) bool { return t.Threat == Chases }) {
		return 0
	}
	for i := range m.things {
		t := &m.things[i]
		m.isChaser[t.at] = m.isChaser[t.at] || t.Threat == Chases
		if t.Role == Heart || t.Role == Chest || t.Role < Heart && t.Threat == Chases {
			m.claim(t.at, 0)
		}
	}
	m.findChasers()
	for len(m.found) > 0 {
		chaser := m.found[0]
		if cost := m.plug(chaser); cost < looseChaserCost {
			total += cost
			m.findChasers()
		} else {
			total += looseChaserCost
			m.isChaser[chaser] = false
			m.found = m.found[1:]
		}
	}
	clear(m.isChaser)
	return total
}

// findChasers lists those that can walk to the goal, nearest first.
func (m *Model) findChasers() {
	goal := m.spot(m.scene.Goal)
	clear(m.cameBy)
	m.cameBy[goal] = room.Up
	m.queue = append(m.queue[:0], goal)
	m.found = m.found[:0]
	for i := 0; i < len(m.queue); i++ {
		at := m.queue[i]
		if m.isChaser[at] {
			m.found = append(m.found, at)
		}
		for d := room.Up; d <= room.Left; d++ {
			if next := at + m.offsets[d]; m.cameBy[next] == room.NoDirection && m.roams(at, d) {
				m.cameBy[next] = d
				m.queue = append(m.queue, next)
			}
		}
	}
}

// plug puts a framer in a chaser's way, if one is near enough, and returns the price.
func (m *Model) plug(chaser spot) int32 {
	best, bestCost, bestAt := -1, int32(looseChaserCost), chaser
	steps := 0
	for at := chaser; at != m.spot(m.scene.Goal); at -= m.offsets[m.cameBy[at]] {
		steps++
		side := m.cameBy[at].Clockwise()
		if steps <= 2 || !m.narrow(at, side) {
			continue
		}
		for i := range m.things {
			if t := &m.things[i]; t.Role == Framer && !t.busy {
				cost := blockCost + min(m.moveCost(t, at), m.moveCost(t, at+m.offsets[side]), m.moveCost(t, at-m.offsets[side]))
				if cost < bestCost {
					best, bestCost, bestAt = i, cost, at
				}
			}
		}
	}
	if best >= 0 {
		m.things[best].busy = true
		m.claim(bestAt, int32(best+1))
	}
	return bestCost
}

// narrow reports whether one body at a place leaves no way past it on either side.
func (m *Model) narrow(at spot, side room.Direction) bool {
	for _, d := range [...]room.Direction{side, side.Reverse()} {
		if m.roams(at, d) && m.roams(at+m.offsets[d], d) {
			return false
		}
	}
	return true
}
