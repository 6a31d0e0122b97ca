package room

import (
	"fmt"
	"slices"
)

// plan is a description that has been checked against a schema, with its glyphs and names turned into numbers.
// It never changes once it is made.
type plan struct {
	// Description has its size filled in. Its entities and keys are dropped, since the fields below replace them.
	Description
	tables *tables

	// placements are the map's entities, and from firstListed on the description's.
	placements   []placement
	firstListed  int
	placedValues []int32
	// seated are the ids of the players, in the order of their seats.
	seated []ID

	// tags are by number. The first is "", for none.
	tags       []string
	tagNumbers map[string]int32

	points, zones map[string]Zone
	// settings are in the order of the declared keys.
	settings []KeyValue
}

// placement is a [Placement] in a fifth of the memory, since a room may have a million.
type placement struct {
	kind   uint16
	facing Direction
	tile   Tile
	tag    int32
	// valuesEnd is where its values end in placedValues, or 0 for the defaults.
	valuesEnd int32
}

// newPlan notes the description's flaws in the report. It returns nil if no room can be built even to look for more.
func newPlan(t *tables, d *Description, report *Report) *plan {
	p := &plan{Description: *d, tables: t, tags: []string{""}, tagNumbers: map[string]int32{"": 0}}
	p.Entities, p.Keys = nil, nil
	report.plan = p
	for _, tag := range t.tags {
		p.tagNumber(tag)
	}
	if !p.addMap(report) {
		return nil
	}
	p.addEntities(d.Entities, report)
	p.seated = p.playerIDs()
	p.points, p.zones = byName(d.Points), byName(d.Zones)
	p.settings = make([]KeyValue, len(t.keys))
	for i := range t.keys {
		p.settings[i] = p.settingOf(&t.keys[i], d.Keys[t.keys[i].Name], report)
	}
	if report.full() {
		return nil
	}
	return p
}

func (p *plan) tagNumber(tag string) int32 {
	number, known := p.tagNumbers[tag]
	if !known {
		number = int32(len(p.tags))
		p.tags = append(p.tags, tag)
		p.tagNumbers[tag] = number
	}
	return number
}

func (p *plan) addEntities(entities []Placement, report *Report) {
	p.firstListed = len(p.placements)
	if most := MaxEntities - p.firstListed; len(entities) > most {
		report.failItem(EntitiesKey, most, errTooManyEntities)
		return
	}
	p.placements = slices.Grow(p.placements, len(entities))
	for i, e := range entities {
		kind := p.tables.kindNumber(e.Kind)
		inMap := uint32(e.Tile.X) < uint32(p.Width) && uint32(e.Tile.Y) < uint32(p.Height)
		if kind == 0 || !inMap || e.Facing > Left || e.Values != nil && !p.tables.kinds[kind].fields.hold(e.Values) {
			report.failItem(EntitiesKey, i, fmt.Errorf("the rules have no such %.60q, or it is outside the map", e.Kind))
			report.stopped = true
			return
		}
		placed := placement{kind: kind, facing: e.Facing, tile: e.Tile, tag: p.tagNumber(e.Tag)}
		if len(e.Values) > 0 {
			p.placedValues = append(p.placedValues, e.Values...)
			placed.valuesEnd = int32(len(p.placedValues))
		}
		p.placements = append(p.placements, placed)
	}
}

// hold reports whether there is a value for each field, within its range.
func (l fieldTables) hold(values []int32) bool {
	return len(values) == len(l) && checkRanges(l, values) == nil
}

// valuesOf returns nil for the defaults.
func (p *plan) valuesOf(placed placement) []int32 {
	if placed.valuesEnd == 0 {
		return nil
	}
	return p.placedValues[int(placed.valuesEnd)-len(p.tables.kinds[placed.kind].fields) : placed.valuesEnd]
}

func byName(zones []NamedZone) map[string]Zone {
	if len(zones) == 0 {
		return nil
	}
	named := make(map[string]Zone, len(zones))
	for _, zone := range zones {
		named[zone.Name] = zone.Zone
	}
	return named
}

// settingOf drops a value that is all defaults, so that stating the defaults changes no id.
func (p *plan) settingOf(key *keyTable, value KeyValue, report *Report) KeyValue {
	if key.Shape == Grid {
		return KeyValue{Rows: p.gridOf(key, value.Rows, report)}
	}
	for i, object := range value.Objects {
		if !key.fields.hold(object.Values) {
			report.failItem(key.Name, i, fmt.Errorf("the values do not suit the fields of %q", key.Name))
			return KeyValue{}
		}
	}
	isOptional := !key.Placed && !slices.ContainsFunc(key.Fields, func(f Field) bool { return f.Required })
	if key.Shape == Object && isOptional && len(value.Objects) > 0 && slices.Equal(value.Objects[0].Values, key.fields.appendDefaults(nil)) {
		return KeyValue{}
	}
	return KeyValue{Objects: value.Objects}
}

// gridOf returns nil for a grid that is faulty, or all defaults.
func (p *plan) gridOf(key *keyTable, rows []string, report *Report) []string {
	if len(rows) == 0 {
		return nil
	}
	before := len(report.flaws)
	if len(rows) != int(p.Height) {
		report.failItem(key.Name, WholeValue, fmt.Errorf("%q has %d rows, but the map has %d", key.Name, len(rows), p.Height))
	}
	checkWidths(key.Name, rows, p.Width, "the map", report)
	allDefaults := true
	eachGlyph(key.Name, rows, key.Glyphs, report, func(_ Tile, glyph int) { allDefaults = allDefaults && glyph == 0 })
	if allDefaults || len(report.flaws) > before {
		return nil
	}
	return rows
}
