package design

import "slices"

// mostTrials bounds how many solutions are tried on levels that nothing else could match.
const mostTrials = 1024

// Match returns the entry of each level, or nil for a level that has none, and the entries whose levels are gone.
//
// An entry follows its level by the level's tiles. An edited level takes the entry that is left over in its place,
// between the same neighbours. Where that leaves a doubt, it takes the one whose solution clears it.
// Levels count from 0 here.
func Match(entries []*Entry, levels []Fingerprint, clears func(e *Entry, level int) bool) (matched, gone []*Entry) {
	m := matching{entries: entries, entryOf: slices.Repeat([]int{none}, len(levels)), taken: make([]bool, len(entries))}
	m.byTiles(levels, clears)
	m.byNumber()
	m.byNeighbour(forwards, true)
	m.byNeighbour(backwards, true)
	m.bySolution(m.freeLevels(), m.freeEntries(), clears)
	m.byNeighbour(forwards, false)
	m.byNeighbour(backwards, false)

	matched = make([]*Entry, len(levels))
	for level, entry := range m.entryOf {
		if entry != none {
			matched[level] = entries[entry]
		}
	}
	for _, entry := range m.freeEntries() {
		gone = append(gone, entries[entry])
	}
	return matched, gone
}

const none = -1

// matching pairs levels with entries, both by their indexes.
type matching struct {
	entries []*Entry
	entryOf []int
	taken   []bool
}

func (m *matching) pair(level, entry int) { m.entryOf[level], m.taken[entry] = entry, true }

func (m *matching) freeLevels() (levels []int) {
	for level, entry := range m.entryOf {
		if entry == none {
			levels = append(levels, level)
		}
	}
	return levels
}

func (m *matching) freeEntries() (entries []int) {
	for entry, taken := range m.taken {
		if !taken {
			entries = append(entries, entry)
		}
	}
	return entries
}

// group is some levels, and the entries that may be theirs.
type group struct{ levels, entries []int }

// groups are in the order in which their keys first came.
type groups[Key comparable] struct {
	all   []*group
	byKey map[Key]*group
}

func (g *groups[Key]) of(key Key) *group {
	if g.byKey == nil {
		g.byKey = map[Key]*group{}
	}
	if g.byKey[key] == nil {
		g.byKey[key] = &group{}
		g.all = append(g.all, g.byKey[key])
	}
	return g.byKey[key]
}

// inOrder pairs the first of a group's free levels with the first of its free entries, and so on.
func (m *matching) inOrder(g *group) {
	levels := slices.DeleteFunc(g.levels, func(level int) bool { return m.entryOf[level] != none })
	entries := slices.DeleteFunc(g.entries, func(entry int) bool { return m.taken[entry] })
	for i := range min(len(levels), len(entries)) {
		m.pair(levels[i], entries[i])
	}
}

// byTiles tries the solutions where several levels have the same tiles, since they may differ in other ways.
func (m *matching) byTiles(levels []Fingerprint, clears func(*Entry, int) bool) {
	var alike groups[Fingerprint]
	for level, tiles := range levels {
		g := alike.of(tiles)
		g.levels = append(g.levels, level)
	}
	for entry, e := range m.entries {
		if e.Tiles != "" {
			g := alike.of(e.Tiles)
			g.entries = append(g.entries, entry)
		}
	}
	for _, g := range alike.all {
		if len(g.levels) > 1 || len(g.entries) > 1 {
			m.bySolution(g.levels, g.entries, clears)
		}
		m.inOrder(g)
	}
}

// byNumber matches the entries that people wrote, which have no fingerprint.
func (m *matching) byNumber() {
	for entry, e := range m.entries {
		if level := int(e.Level) - 1; e.Tiles == "" && level < len(m.entryOf) && m.entryOf[level] == none {
			m.pair(level, entry)
		}
	}
}

func (m *matching) bySolution(levels, entries []int, clears func(*Entry, int) bool) {
	if int64(len(levels))*int64(len(entries)) > mostTrials {
		return
	}
	for _, level := range levels {
		at := slices.IndexFunc(entries, func(entry int) bool { return !m.taken[entry] && clears(m.entries[entry], level) })
		if at >= 0 {
			m.pair(level, entries[at])
		}
	}
}

type direction bool

const forwards, backwards direction = true, false

// index returns the index that comes at some step of a walk over count items.
func (d direction) index(step, count int) int {
	if d == forwards {
		return step
	}
	return count - 1 - step
}

// byNeighbour pairs the free levels that come after a matched level with the free entries that come after its entry.
// With onlyEven it does so only where there are as many of each.
func (m *matching) byNeighbour(d direction, onlyEven bool) {
	var places groups[int] // By the neighbour's entry.
	place := places.of(none)
	for step := range m.entryOf {
		if level := d.index(step, len(m.entryOf)); m.entryOf[level] != none {
			place = places.of(m.entryOf[level])
		} else {
			place.levels = append(place.levels, level)
		}
	}
	place = places.of(none)
	for step := range m.entries {
		if entry := d.index(step, len(m.entries)); m.taken[entry] {
			place = places.of(entry)
		} else {
			place.entries = append(place.entries, entry)
		}
	}
	for _, place := range places.all {
		if !onlyEven || len(place.levels) == len(place.entries) {
			m.inOrder(place)
		}
	}
}
