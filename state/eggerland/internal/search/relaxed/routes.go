package relaxed

import "github.com/puzzleroom/puzzleroom/room"

// An obstacle is what makes a step dear. Routes that meet the same one pay for it once.
type obstacle struct {
	// id is a thing's or a tile's top left cell.
	id    spot
	cost  int32
	needs Supplies
}

// findRoutes finds the cheapest way from Lolo to every place.
func (m *Model) findRoutes() {
	const stepsPerCost = 4 // Of equally dear ways, the shorter.
	for i := range m.reachCost {
		m.reachCost[i] = unreached
	}
	start := m.spot(m.scene.Lolo)
	m.reachCost[start] = 0
	m.frontier.reset(start)
	for {
		at, cost, ok := m.frontier.pop()
		if !ok {
			return
		}
		for d := room.Up; d <= room.Left && cost == m.reachCost[at]; d++ {
			next := at + m.offsets[d]
			if m.reachCost[next] <= cost+1 {
				continue
			}
			price := max(m.gazeCost[next]-m.gazeCost[at], 0)
			if a, b := at+m.strips[d][0], at+m.strips[d][1]; m.ground[a]|m.ground[b] != Floor || m.holder[a]|m.holder[b] != 0 {
				first, second := m.obstacles(at, d)
				price += first.cost + second.cost
			}
			if total := cost + 1 + stepsPerCost*price; price < impossible && total < m.reachCost[next] {
				m.reachCost[next], m.cameBy[next] = total, d
				m.frontier.push(next, total)
			}
		}
	}
}

// obstacles returns what a step newly meets in the two cells of its strip.
func (m *Model) obstacles(at spot, d room.Direction) (first, second obstacle) {
	strip := m.strip(at, d)
	if m.ground[strip[0]] == Water && m.ground[strip[1]] == Water {
		if o := m.byRaft(at, d); o.cost < powerCost || o.cost < impossible && m.scene.Supplies.Bridges == 0 {
			return o, obstacle{}
		}
	}
	first, second = m.obstacle(at, strip[0], d), m.obstacle(at, strip[1], d)
	if first.id == second.id && first.cost >= second.cost {
		second = obstacle{}
	}
	return first, second
}

func (m *Model) obstacle(at, c spot, d room.Direction) obstacle {
	behind := c - m.offsets[d]
	if m.solid(c) && m.holder[c] != m.holder[behind] {
		return m.inTheWay(m.held(c), at, d)
	}
	g, have := m.ground[c], m.scene.Supplies
	var needs Supplies
	switch {
	case g.firm() && !g.opposes(d):
		return obstacle{}
	case g.firm() && have.Arrows > 0:
		needs.Arrows = 1
	case g == Rock && have.Hammers > 0:
		needs.Hammers = 1
	case m.bridgeable(c):
		needs.Bridges = 1
	default:
		return obstacle{cost: impossible}
	}
	if tile := m.tileOf(c); tile != m.tileOf(behind) || g.firm() {
		return obstacle{tile, powerCost, needs}
	}
	return obstacle{}
}

// tileOf returns the top left cell of a cell's tile.
func (m *Model) tileOf(c spot) spot {
	oddColumn, oddRow := c&1, (c/m.width)&1
	return c - oddColumn - oddRow*m.width
}

func (m *Model) inTheWay(t *thing, at spot, d room.Direction) obstacle {
	o := obstacle{id: -t.at, cost: detourCost}
	ahead := m.strip(t.at, d)
	switch {
	case t.loose && t.at == at+2*m.offsets[d] && t.pushes[t.at+m.offsets[d]] == 1 && m.holder[ahead[0]]|m.holder[ahead[1]] == 0:
		o.cost = pushCost
	case t.loose:
	case t.gone:
		o.cost, o.needs.Shots = shotCost, 1
	default:
		o.cost = impossible
	}
	if t.Role == Sitter {
		o.cost += shotCost
		o.needs.Shots++
	}
	return o
}

// byRaft prices a step onto water: boarding a raft, or drifting with it.
func (m *Model) byRaft(at spot, d room.Direction) obstacle {
	switch {
	case m.afloat(at):
		if m.drifts(at, d) {
			return obstacle{}
		}
	case m.afloat(at + m.offsets[d]):
		return obstacle{}
	case m.afloat(at + 2*m.offsets[d]):
		return m.launch(at + 2*m.offsets[d])
	}
	return obstacle{cost: impossible}
}

func (m *Model) drifts(at spot, d room.Direction) bool {
	return m.current[at] == d || m.current[at+m.width+1] == d
}

// launch prices a raft at a place.
func (m *Model) launch(at spot) obstacle {
	best := obstacle{id: m.tileOf(at), cost: impossible}
	for i := range m.things {
		t, cost := &m.things[i], int32(impossible)
		switch {
		case t.Role == Raft && m.passes(t.at, at):
			cost = 0
		case t.Role == Egg || t.Role == Sitter:
			cost = launchCost + m.moveCost(t, at)
			if cost >= impossible && t.loose && m.current[at] != room.NoDirection {
				cost = strayCost // Perhaps from upstream.
			}
		case (t.Role == Roamer || t.Role == Away) && m.scene.Supplies.Shots > 0:
			cost = strayCost
		}
		if cost < best.cost {
			best.cost = cost
			best.needs.Shots = 1
			if t.Role == Egg || t.Role == Raft {
				best.needs.Shots = 0
			}
		}
	}
	return best
}

// passes reports whether a raft drifts by a place.
func (m *Model) passes(raft, place spot) bool {
	const mostSteps = 128
	d := m.current[raft]
	for range mostSteps {
		if raft == place {
			return true
		}
		if raft == m.tileOf(raft) {
			d = m.current[raft]
		}
		raft += m.offsets[d]
		if d == room.NoDirection || !m.afloat(raft) {
			break
		}
	}
	return false
}

// frontier is a queue of places by cost, for costs that never fall: a ring of buckets, each a list through next.
type frontier struct {
	first   [frontierSpan]int32
	entries []frontierEntry
	cost    int32
	waiting int
}

type frontierEntry struct {
	at   spot
	next int32
}

const frontierSpan = 1024

func (f *frontier) reset(start spot) {
	f.entries = append(f.entries[:0], frontierEntry{})
	f.cost = 0
	f.push(start, 0)
}

func (f *frontier) push(at spot, cost int32) {
	bucket := &f.first[cost%frontierSpan]
	f.entries = append(f.entries, frontierEntry{at, *bucket})
	*bucket = int32(len(f.entries) - 1)
	f.waiting++
}

func (f *frontier) pop() (at spot, cost int32, ok bool) {
	if f.waiting == 0 {
		return 0, 0, false
	}
	for f.first[f.cost%frontierSpan] == 0 {
		f.cost++
	}
	bucket := &f.first[f.cost%frontierSpan]
	e := f.entries[*bucket]
	*bucket = e.next
	f.waiting--
	return e.at, f.cost, true
}
