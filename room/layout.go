package room

import (
	"iter"
	"slices"
)

// Layout is what a room file fixes for good: the rule set, the map's size, named places and settings.
// It never changes, so rooms on any goroutine may share it.
type Layout struct {
	tables
	rules    Ref
	mutators []Ref

	name, author string
	meta         []byte
	seed         uint64

	width, height int32
	// The grids have a margin of one tile all around, where a door may be.
	gridWidth, gridHeight int32

	rows []string // As written, entity glyphs included.
	// placements are the map's entities, then from firstListed on those of the "entities" key.
	placements   []placement
	firstListed  int
	placedValues []int32

	tags       []string // The first is "", for none.
	tagNumbers map[string]int32

	points, zones namedZones
	settings      []keyValue // In the order of the keys.
}

// placement is an entity as the room file has it.
type placement struct {
	kind   uint16
	facing Direction
	tile   Tile
	tag    int32
	// valuesEnd is where its values end in placedValues, or 0 for the defaults. A slice would double its size.
	valuesEnd int32
}

// valuesOf returns nil for the defaults.
func (l *Layout) valuesOf(p placement) []int32 {
	if p.valuesEnd == 0 {
		return nil
	}
	return l.placedValues[int(p.valuesEnd)-len(l.kinds[p.kind].fields) : p.valuesEnd]
}

// setValue is for the loader.
func (l *Layout) setValue(p *placement, field int, value int32) {
	if p.valuesEnd == 0 {
		l.placedValues = l.kinds[p.kind].fields.appendDefaults(l.placedValues)
		p.valuesEnd = int32(len(l.placedValues))
	}
	l.valuesOf(*p)[field] = value
}

type namedZones struct {
	names  []string
	byName map[string]Zone
}

type keyValue struct {
	settings []Setting
	rows     []string // Nil for a grid of defaults.
	absent   Setting
}

// Name returns the room's title, which is not state.
func (l *Layout) Name() string { return l.name }

// Author returns the room's author, which is not state.
func (l *Layout) Author() string { return l.author }

// Rules returns the rule set that the room is played by.
func (l *Layout) Rules() Ref { return l.rules }

// Mutators returns the room's mutators, in order.
func (l *Layout) Mutators() []Ref { return slices.Clone(l.mutators) }

// Bounds returns the whole map.
func (l *Layout) Bounds() Zone { return Zone{Width: l.width, Height: l.height} }

// TerrainName returns a terrain's declared name, or "".
func (l *Layout) TerrainName(t Terrain) string {
	if table := l.terrain(t); table != nil {
		return table.Name
	}
	return ""
}

// TerrainTraits returns a terrain's declared traits.
func (l *Layout) TerrainTraits(t Terrain) Traits { return l.terrainTraits[t] }

// Point returns one of the room file's named points.
func (l *Layout) Point(name string) (Tile, bool) {
	zone, ok := l.points.byName[name]
	return Tile{zone.X, zone.Y}, ok
}

// Zone returns one of the room file's named zones.
func (l *Layout) Zone(name string) (Zone, bool) {
	zone, ok := l.zones.byName[name]
	return zone, ok
}

// Setting is one object under a declared [Key].
type Setting struct{ *setting }

type setting struct {
	fields fieldList
	values []int32
	tile   Tile
}

// Int returns a field's value, or 0 if the key has no such field.
func (s Setting) Int(f IntField) int32 { return s.fields.number(s.values, string(f)) }

// Bool returns a field's value, or false if the key has no such field.
func (s Setting) Bool(f BoolField) bool { return s.fields.number(s.values, string(f)) != 0 }

// Enum returns a field's value, or "" if the key has no such field.
func (s Setting) Enum(f EnumField) string { return s.fields.enum(s.values, f) }

// Tile returns the x and y of a placed key.
func (s Setting) Tile() Tile { return s.tile }

// Setting returns the value of an [Object] key. If the room file says nothing there, it returns the defaults and false.
func (l *Layout) Setting(key KeyName) (Setting, bool) {
	i := l.keyNumber(key)
	if i < 0 {
		return Setting{&setting{}}, false
	}
	if value := &l.settings[i]; len(value.settings) > 0 {
		return value.settings[0], true
	}
	return l.settings[i].absent, false
}

// Settings yields the objects of a [List] key, each with its position in the list.
func (l *Layout) Settings(key KeyName) iter.Seq2[int, Setting] {
	return slices.All(l.settingList(key))
}

func (l *Layout) settingList(key KeyName) []Setting {
	if i := l.keyNumber(key); i >= 0 {
		return l.settings[i].settings
	}
	return nil
}

// GridAt returns a [Grid] key's glyph on a tile. Outside the map it is the default.
func (l *Layout) GridAt(key KeyName, t Tile) byte {
	i := l.keyNumber(key)
	switch {
	case i < 0 || l.keys[i].Shape != Grid:
		return 0
	case l.settings[i].rows == nil || !l.inMap(t):
		return l.keys[i].Glyphs[0]
	}
	return l.settings[i].rows[t.Y][t.X]
}

// GridGlyphs yields the tiles on which a [Grid] key's glyph is not the default, in reading order, each with its glyph.
func (l *Layout) GridGlyphs(key KeyName) iter.Seq2[Tile, byte] {
	return func(yield func(Tile, byte) bool) {
		i := l.keyNumber(key)
		if i < 0 || l.settings[i].rows == nil {
			return
		}
		for t := range l.tiles {
			if glyph := l.settings[i].rows[t.Y][t.X]; glyph != l.keys[i].Glyphs[0] && !yield(t, glyph) {
				return
			}
		}
	}
}

func (l *Layout) inMap(t Tile) bool {
	return uint32(t.X) < uint32(l.width) && uint32(t.Y) < uint32(l.height)
}

// holds reports whether a body at this place lies within the map and its margin.
func (l *Layout) holds(place Cell) bool {
	return uint32(place.X+2) <= uint32(2*l.width+2) && uint32(place.Y+2) <= uint32(2*l.height+2)
}

func (l *Layout) tileIndex(t Tile) int32 { return (t.Y+1)*l.gridWidth + t.X + 1 }

func (l *Layout) tileAt(index int32) Tile { return Tile{index%l.gridWidth - 1, index/l.gridWidth - 1} }

// tiles yields the map's tiles in reading order.
func (l *Layout) tiles(yield func(Tile) bool) {
	for y := range l.height {
		for x := range l.width {
			if !yield(Tile{x, y}) {
				return
			}
		}
	}
}
