package relaxed

import (
	"math"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state/internal/hints"
)

// far is the distance to where a thing cannot be pushed.
const far = math.MaxUint8

func (m *Model) pushable(t *thing) bool {
	return t.Role <= Egg || t.Role == Sitter && m.scene.Supplies.Shots > 0
}

// loosen finds what can be pushed, and how far it is from every place.
func (m *Model) loosen() {
	for again := true; again; {
		again = false
		for i := range m.things {
			t := &m.things[i]
			for d := room.Up; d <= room.Left && !t.loose && m.pushable(t); d++ {
				t.loose = m.gives(t.at, d, t.Role != Framer, t)
				again = again || t.loose
			}
		}
	}
	key := m.groundKey + hints.Mix(2, min(m.scene.Supplies.Bridges, 1))
	for i := range m.things {
		if t := &m.things[i]; m.stays(t) {
			key += hints.Mix(uint64(t.Role), t.at)
		}
	}
	for i := range m.things {
		if t := &m.things[i]; t.loose {
			t.pushes = m.pushMap(key, t)
		}
	}
}

// stays reports whether a thing is in the way of pushes for good.
func (m *Model) stays(t *thing) bool { return t.Role < Heart && !t.loose || t.Role == Chest }

// gives reports whether a thing at a place could be pushed along d, were all that is loose out of the way.
func (m *Model) gives(at spot, d room.Direction, floats bool, self *thing) bool {
	for _, c := range m.strip(at, d) {
		if t := m.held(c); t != nil && t != self && m.stays(t) || !m.ground[c].firm() && (!floats || m.ground[c] != Water) {
			return false
		}
	}
	for _, c := range m.body(at - 2*m.offsets[d]) {
		if t := m.held(c); t != nil && t != self && t.Role < Heart && !t.loose || !m.ground[c].firm() && !m.bridgeable(c) {
			return false
		}
	}
	for _, c := range m.strip(at-2*m.offsets[d], d) {
		if m.ground[c].opposes(d) {
			return false
		}
	}
	return true
}

func (m *Model) bridgeable(c spot) bool {
	return m.scene.Supplies.Bridges > 0 && (m.ground[c] == Water || m.ground[c] == Lava)
}

// pushMap is good until another map takes its slot in the cache, which only makes a guess worse.
func (m *Model) pushMap(obstaclesKey uint64, t *thing) []uint8 {
	floats, tag := t.Role != Framer, t.at
	if floats {
		tag = -tag
	}
	cached, found := m.pushMaps.At(hints.Mix(obstaclesKey, tag))
	if found {
		return *cached
	}
	pushes := append((*cached)[:0], m.allFar...)
	m.queue, pushes[t.at] = append(m.queue[:0], t.at), 0
	for i := 0; i < len(m.queue); i++ {
		at := m.queue[i]
		for d := room.Up; d <= room.Left && !m.afloat(at); d++ {
			if next := at + m.offsets[d]; pushes[next] == far && m.gives(at, d, floats, t) {
				m.queue, pushes[next] = append(m.queue, next), min(pushes[at]+1, far-1)
			}
		}
	}
	*cached = pushes
	return pushes
}

// moveCost is the price of bringing a thing to a place, or impossible.
func (m *Model) moveCost(t *thing, to spot) int32 {
	switch {
	case t.at == to && t.Role < Heart:
		return 0
	case !t.loose || t.pushes[to] == far:
		return impossible
	case t.Role == Sitter:
		return shotCost + int32(t.pushes[to])
	}
	return int32(t.pushes[to])
}
