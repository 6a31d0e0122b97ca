package relaxed

import (
	"math"
	"slices"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state/internal/hints"
)

// far is the distance to where a thing cannot be pushed.
const far = math.MaxUint8

func (m *Model) pushable(t *thing) bool {
	return t.Role <= Egg || t.Role == Sitter && m.scene.Supplies.Shots > 0
}

// loosen finds what Lolo can get out of his way, and how far each such thing is from every place.
func (m *Model) loosen() {
	m.spread()
	key := m.groundKey + hints.Mix(2, min(m.scene.Supplies.Bridges, 1)+2*min(m.scene.Supplies.Hammers, 1))
	if m.rafts {
		key++
	}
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

// An edge is a step from a place.
type edge struct {
	at spot
	d  room.Direction
}

// spread walks Lolo everywhere, in a game where a thing vanishes once he has come to where he could push it.
func (m *Model) spread() {
	clear(m.seen)
	m.queue, m.blocked = m.queue[:0], m.blocked[:0]
	m.walkTo(m.spot(m.scene.Lolo))
	m.rafts = false
	for i := range m.things {
		t := &m.things[i]
		m.rafts = m.rafts || t.Role == Egg || t.Role == Raft || m.scene.Supplies.Shots > 0 && t.Role != Framer && t.Role != Heart && t.Threat != Gazes
	}
	for next := 0; next < len(m.queue); {
		for ; next < len(m.queue); next++ {
			m.spreadFrom(m.queue[next])
		}
		m.loosened = true
		for m.loosened {
			m.loosened = false
			m.blocked = slices.DeleteFunc(m.blocked, m.tryStep)
		}
	}
}

func (m *Model) walkTo(at spot) {
	m.seen[at] = true
	m.queue = append(m.queue, at)
}

func (m *Model) spreadFrom(at spot) {
	if t := m.held(at); t != nil && t.Role == Heart && t.at == at {
		t.gone = true
	}
	for d := room.Up; d <= room.Left; d++ {
		a, b, next := at+m.strips[d][0], at+m.strips[d][1], at+m.offsets[d]
		switch {
		case m.holder[a]|m.holder[b] != 0:
			if m.crossable(a, d) && m.crossable(b, d) && !m.tryStep(edge{at, d}) {
				m.blocked = append(m.blocked, edge{at, d})
			}
		case !m.seen[next] && (m.ground[a]|m.ground[b] == Floor || m.crossable(a, d) && m.crossable(b, d)):
			m.walkTo(next)
		}
	}
}

func (m *Model) crossable(c spot, d room.Direction) bool {
	g, have := m.ground[c], &m.scene.Supplies
	return g.firm() && (!g.opposes(d) || have.Arrows > 0) || g == Rock && have.Hammers > 0 || g == Water && m.rafts || m.bridgeable(c)
}

// tryStep takes a step into cells that are claimed, if it can, and reports whether there is no more to gain by it.
func (m *Model) tryStep(e edge) (done bool) {
	done, free := true, true
	for _, c := range m.strip(e.at, e.d) {
		t := m.held(c)
		if t == nil || t.Role >= Heart || t.loose {
			continue
		}
		if t.at == e.at+2*m.offsets[e.d] {
			t.loose = m.pushable(t) && m.gives(t.at, e.d, t.Role != Framer, t)
			t.gone = t.Role == Egg && m.scene.Supplies.Shots > 0 || t.Role == Sitter && m.scene.Supplies.Shots > 1
			m.loosened = m.loosened || t.loose
		}
		done = done && t.loose
		free = free && (t.loose || t.gone)
	}
	if next := e.at + m.offsets[e.d]; free && !m.seen[next] {
		m.walkTo(next)
	}
	return done
}

// stays reports whether a thing is in the way of pushes for good.
func (m *Model) stays(t *thing) bool { return t.Role < Raft && !t.loose && !t.gone }

// gives reports whether a thing at a place could be pushed along d, were all that is loose out of the way.
func (m *Model) gives(at spot, d room.Direction, floats bool, self *thing) bool {
	for _, c := range m.strip(at, d) {
		if t := m.held(c); t != nil && t != self && m.stays(t) || !m.ground[c].firm() && (!floats || m.ground[c] != Water) {
			return false
		}
	}
	for _, c := range m.body(at - 2*m.offsets[d]) {
		if t := m.held(c); t != nil && t != self && t.Role < Heart && m.stays(t) || !m.ground[c].firm() && !m.standIn(c) {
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

// standIn reports whether Lolo could come to stand where there is no ground now.
func (m *Model) standIn(c spot) bool {
	return m.bridgeable(c) || m.rafts && m.current[c] != room.NoDirection || m.ground[c] == Rock && m.scene.Supplies.Hammers > 0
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
	*cached = append((*cached)[:0], m.allFar...)
	pushes := *cached
	pushes[t.at] = 0
	m.queue = append(m.queue[:0], t.at)
	for i := 0; i < len(m.queue); i++ {
		at := m.queue[i]
		for d := room.Up; d <= room.Left && !m.afloat(at); d++ {
			if next := at + m.offsets[d]; pushes[next] == far && m.gives(at, d, floats, t) {
				pushes[next] = min(pushes[at]+1, far-1)
				m.queue = append(m.queue, next)
			}
		}
	}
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
