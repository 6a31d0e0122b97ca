package room

import (
	"cmp"
)

const maxMutators = 64

const (
	roomFormat = 1
	usualRules = "eggerland"
	// mapKey is the one key that a room must have.
	mapKey = "map"
)

// standardKeys returns the keys that any room may have.
func standardKeys() []string {
	return []string{
		"$schema", "format", "name", "author", "meta", "rules", "rules_version",
		"seed", "mutators", mapKey, "entities", "points", "zones",
	}
}

// description is all that a room file says. It never changes once it is read.
type description struct {
	Tables   *tables
	Rules    Ref
	Mutators []Ref

	fileNotes
	Seed uint64

	Width, Height int32
	// Rows are as written, entity glyphs included.
	Rows []string
	// Placements are the map's entities, then from firstListed on those of the "entities" key.
	Placements   []placement
	firstListed  int
	placedValues []int32

	// Tags are by number. The first is "", for none.
	Tags       []string
	TagNumbers map[string]int32

	Points, Zones namedZones
	// Values are in the order of the declared keys.
	Values []keyValue

	// Origin is nil unless the room was compiled from a source.
	Origin *origin
}

// placement is an entity as the room file has it.
type placement struct {
	Kind   uint16
	Facing Direction
	Tile   Tile
	Tag    int32
	// valuesEnd is where its values end in placedValues, or 0 for the defaults. A slice would double its size.
	valuesEnd int32
}

// ValuesOf returns nil for the defaults.
func (f *description) ValuesOf(p placement) []int32 {
	if p.valuesEnd == 0 {
		return nil
	}
	return f.placedValues[int(p.valuesEnd)-len(f.Tables.kinds[p.Kind].fields) : p.valuesEnd]
}

func (f *description) setValue(p *placement, field int, value int32) {
	if p.valuesEnd == 0 {
		f.placedValues = f.Tables.kinds[p.Kind].fields.appendDefaults(f.placedValues)
		p.valuesEnd = int32(len(f.placedValues))
	}
	f.ValuesOf(*p)[field] = value
}

// namedZones are a room's zones, or its points as zones of one tile.
type namedZones struct {
	names  []string
	ByName map[string]Zone
}

// keyValue is what the file gives a declared key.
type keyValue struct {
	Objects []keyObject
	// Rows are nil for a grid of defaults.
	Rows []string
	// Defaults stand in for an object that is left out.
	Defaults keyObject
}

// keyObject is one object under a declared key.
type keyObject struct {
	Key    *keyTable
	Values []int32
	Tile   Tile
}

// TerrainRows yields each row's number, and the terrain under its glyphs. A row is valid until the next.
func (f *description) TerrainRows(yield func(int32, []Terrain) bool) {
	var under [256]Terrain
	for _, g := range f.Tables.glyphs {
		under[g.Char] = g.Terrain
	}
	terrains := make([]Terrain, f.Width)
	for y, row := range f.Rows {
		for x := range terrains {
			if x < len(row) {
				terrains[x] = cmp.Or(under[row[x]], f.Tables.floor)
			} else {
				terrains[x] = f.Tables.outside
			}
		}
		if !yield(int32(y), terrains) {
			return
		}
	}
}
