package relaxed

import "github.com/puzzleroom/puzzleroom/room"

// Regions remembers, for one arrangement of the things that stand still, which places are connected.
// A region is named by its first place.
type Regions struct{ lolo, monsters []uint16 }

// Forget readies the memory for another arrangement.
func (r *Regions) Forget() { r.lolo, r.monsters = r.lolo[:0], r.monsters[:0] }

// Known returns the region of Lolo or of a monster at a place, or 0 if it has yet to be explored.
func (m *Model) Known(r *Regions, place room.Cell, isLolo bool) int32 {
	names := r.monsters
	if isLolo {
		names = r.lolo
	}
	if len(names) == 0 {
		return 0
	}
	return int32(names[m.spot(place)])
}

// Explore returns the region of Lolo or of a monster at a place in the present scene.
// Lolo's is where he can go and come back from, unseen.
func (m *Model) Explore(r *Regions, place room.Cell, isLolo bool) int32 {
	names := &r.monsters
	if isLolo {
		names = &r.lolo
		m.markSeen()
	}
	if len(*names) == 0 {
		*names = append(*names, make([]uint16, len(m.ground))...)
	}
	first, named := m.spot(place), *names
	const queued = 1
	named[first] = queued
	m.queue = append(m.queue[:0], first)
	for i := 0; i < len(m.queue); i++ {
		for d := room.Up; d <= room.Left; d++ {
			at := m.queue[i]
			if next := at + m.offsets[d]; named[next] == 0 && (isLolo && m.strolls(at, d) || !isLolo && m.roams(at, d)) {
				named[next] = queued
				m.queue = append(m.queue, next)
				first = min(first, next)
			}
		}
	}
	for _, at := range m.queue {
		named[at] = uint16(first)
	}
	return first
}

// strolls reports whether Lolo can take a step, and take it back.
func (m *Model) strolls(at spot, d room.Direction) bool {
	next, back := at+m.offsets[d], d.Reverse()
	return !m.seen[next] && m.bears(at+m.strips[d][0], d) && m.bears(at+m.strips[d][1], d) &&
		m.bears(next+m.strips[back][0], back) && m.bears(next+m.strips[back][1], back)
}

func (m *Model) bears(c spot, d room.Direction) bool {
	g := m.ground[c]
	return (g == Floor || g.firm() && !g.opposes(d)) && !m.solid(c)
}

func (m *Model) roams(at spot, d room.Direction) bool {
	a, b := at+m.strips[d][0], at+m.strips[d][1]
	return m.holder[a]|m.holder[b] == 0 && m.trodden(a) && m.trodden(b)
}

func (m *Model) trodden(c spot) bool { return m.ground[c].firm() && m.ground[c] != Grass }

// markSeen marks the places that a watcher who stands still sees now.
func (m *Model) markSeen() {
	clear(m.seen)
	for i := range m.things {
		t := &m.things[i]
		if t.Threat != Gazes || t.Role != Fixed {
			continue
		}
		for d := room.Up; d <= room.Left; d++ {
			for at := t.at; ; at += m.offsets[d] {
				m.seen[at+2*m.offsets[d]] = true
				if strip := m.strip(at, d); m.opaque(strip[0]) || m.opaque(strip[1]) {
					break
				}
			}
		}
	}
}

func (m *Model) opaque(c spot) bool {
	return m.ground[c] >= Rock || m.holder[c] != 0 && m.held(c).Role != Chest
}
