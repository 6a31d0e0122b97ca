package room

import (
	"fmt"
	"slices"
)

// The kinds that a [FieldDiff] gives for what is not an entity.
const (
	RoomKind Kind = "room"
	TileKind Kind = "tile"
)

// FieldDiff is one field in which two states differ.
type FieldDiff struct {
	// Entity is 0 for the room's own fields and for a tile's.
	Entity ID   `json:"entity"`
	Kind   Kind `json:"kind"`
	// Tile is set for a tile's fields.
	Tile  *Tile  `json:"tile,omitempty"`
	Field string `json:"field"`
	// Recorded is the value in the first state, and Actual that in the second.
	Recorded Value `json:"recorded"`
	Actual   Value `json:"actual"`
}

// Subject says whose field differs, and which, as in "alma #7 x".
func (d FieldDiff) Subject() string {
	switch {
	case d.Tile != nil:
		return fmt.Sprintf("tile %d,%d %s", d.Tile.X, d.Tile.Y, plain(d.Field))
	case d.Entity == 0:
		return "room " + plain(d.Field)
	}
	return fmt.Sprintf("%s #%d %s", plain(string(d.Kind)), d.Entity, plain(d.Field))
}

// String returns the diff as in "alma #7 x: recorded 48, actual 56".
func (d FieldDiff) String() string {
	return fmt.Sprintf("%s: recorded %s, actual %s", d.Subject(), d.Recorded, d.Actual)
}

// Diff lists the fields in which two states differ, but for the frame number: the room's, then the tiles'
// in reading order, then the entities' in id order. It goes by names, so their layouts may differ.
//
// An entity that only actual has is listed with its kind and its other fields; one that only recorded has,
// with its kind alone. The zero View as recorded stands for an empty room, so the diff is all of actual.
func Diff(recorded, actual View) []FieldDiff {
	var diffs []FieldDiff
	eachDiff(recorded, actual, func(d FieldDiff) { diffs = append(diffs, d) })
	return diffs
}

type differ struct {
	a, b           *contents
	aFacts, bFacts []fact
	emit           func(FieldDiff)
}

// newDiffer takes contents without a layout for an empty room.
func newDiffer(a, b *contents, emit func(FieldDiff)) differ {
	if a.layout == nil {
		a = &contents{layout: &Layout{}}
	}
	return differ{a: a, b: b, emit: emit}
}

func eachDiff(recorded, actual View, emit func(FieldDiff)) {
	before := &contents{}
	if recorded.r != nil {
		before = &recorded.r.contents
	}
	d := newDiffer(before, &actual.r.contents, emit)
	d.compareOwn()
	d.compareTiles()
	d.compareEntities()
}

func (d *differ) compareOwn() {
	if len(d.a.records) > 0 {
		d.aFacts = d.a.appendOwnFacts(nil)
	}
	d.bFacts = d.b.appendOwnFacts(nil)
	d.compare(FieldDiff{Kind: RoomKind})
}

// compare emits the differences between the facts of one holder. A missing fact equals a zero one.
func (d *differ) compare(diff FieldDiff) {
	for i, b := range d.bFacts {
		a, found := findFact(d.aFacts, i, b.name)
		if a.value != b.value && (!a.zero || !b.zero) && (found || !b.zero) {
			diff.Field, diff.Recorded, diff.Actual = b.name, a.value, b.value
			d.emit(diff)
		}
	}
	for i, a := range d.aFacts {
		if _, found := findFact(d.bFacts, i, a.name); !found && !a.zero {
			diff.Field, diff.Recorded, diff.Actual = a.name, a.value, Value{}
			d.emit(diff)
		}
	}
}

func findFact(facts []fact, likelyAt int, name string) (fact, bool) {
	if likelyAt >= len(facts) || facts[likelyAt].name != name {
		likelyAt = slices.IndexFunc(facts, func(f fact) bool { return f.name == name })
		if likelyAt < 0 {
			return fact{}, false
		}
	}
	return facts[likelyAt], true
}

func (d *differ) compareTiles() {
	a, b := d.a.layout, d.b.layout
	sameGround := a == b && string(d.a.terrain) == string(d.b.terrain) && slices.Equal(d.a.tileValues, d.b.tileValues)
	if sameGround && slices.Equal(d.a.planes, d.b.planes) {
		return
	}
	var changes []uint64
	if sameGround {
		changes = objectChanges(d.a, d.b)
	}
	for y := range max(a.height, b.height) {
		for x := range max(a.width, b.width) {
			t := Tile{X: x, Y: y}
			if word, mask := a.bitOf(t); !sameGround || changes[word]&mask != 0 {
				d.compareTile(t)
			}
		}
	}
}

func (d *differ) compareTile(t Tile) {
	d.aFacts, d.bFacts = d.aFacts[:0], d.bFacts[:0]
	if d.a.layout.inMap(t) {
		d.aFacts = d.a.appendTileFacts(d.aFacts, t)
	}
	if d.b.layout.inMap(t) {
		d.bFacts = d.b.appendTileFacts(d.bFacts, t)
	}
	// From an empty room, most tiles have nothing to say.
	if !slices.Equal(d.aFacts, d.bFacts) && (len(d.aFacts) > 0 || !allZero(d.bFacts)) {
		d.compare(FieldDiff{Kind: TileKind, Tile: &Tile{X: t.X, Y: t.Y}})
	}
}

func allZero(facts []fact) bool {
	return !slices.ContainsFunc(facts, func(f fact) bool { return !f.zero })
}

func (d *differ) compareEntities() {
	aAt, bAt := d.a.nextLive(0), d.b.nextLive(0)
	for aAt != 0 || bAt != 0 {
		switch {
		case bAt == 0 || aAt != 0 && d.a.records[aAt].id < d.b.records[bAt].id:
			d.emitEnd(aAt)
			aAt = d.a.nextLive(aAt)
		case aAt == 0 || d.b.records[bAt].id < d.a.records[aAt].id:
			d.compareEntity(0, bAt)
			bAt = d.b.nextLive(bAt)
		default:
			if !d.plainlySame(aAt, bAt) {
				d.compareEntity(aAt, bAt)
			}
			aAt, bAt = d.a.nextLive(aAt), d.b.nextLive(bAt)
		}
	}
}

func (d *differ) emitEnd(aAt slot) {
	gone := &d.a.records[aAt]
	kind := d.a.layout.tables.kinds[gone.kind].Name
	d.emit(FieldDiff{Entity: gone.id, Kind: kind, Field: kindField, Recorded: nameValue(string(kind))})
}

// plainlySame spares most entities the comparison by name.
func (d *differ) plainlySame(aAt, bAt slot) bool {
	a, b := &d.a.records[aAt], &d.b.records[bAt]
	return d.a.layout == d.b.layout && *a == *b && a.progress(d.a.now) == b.progress(d.b.now) &&
		slices.Equal(d.a.valuesAt(aAt), d.b.valuesAt(bAt))
}

func (d *differ) compareEntity(aAt, bAt slot) {
	d.aFacts, d.bFacts = d.aFacts[:0], d.b.appendEntityFacts(d.bFacts[:0], bAt)
	if aAt != 0 {
		d.aFacts = d.a.appendEntityFacts(d.aFacts, aAt)
	}
	e := &d.b.records[bAt]
	d.compare(FieldDiff{Entity: e.id, Kind: d.b.layout.tables.kinds[e.kind].Name})
}

// nextLive returns the slot of the first entity after this one, or 0.
func (c *contents) nextLive(at slot) slot {
	for at++; int(at) < len(c.records); at++ {
		if !c.records[at].ended {
			return at
		}
	}
	return 0
}
