// Package roomfile reads and writes the room file, and works out its id. It builds no room.
package roomfile

import (
	"cmp"
	"errors"

	"github.com/puzzleroom/puzzleroom/room/internal/tables"
	"github.com/puzzleroom/puzzleroom/room/schema"
)

// The limits of a room file.
const (
	MaxFileBytes = 64 << 20
	MaxMapTiles  = 1024
	MaxEntities  = 1_000_000
	maxMutators  = 64
)

// ErrUnsupported is for an unknown format, rule set, mutator or version.
var ErrUnsupported = errors.New("unsupported")

const (
	format     = 1
	usualRules = "eggerland"
	// MapKey is the one key that a room must have.
	MapKey = "map"
)

// StandardKeys returns the keys that any room may have.
func StandardKeys() []string {
	return []string{
		"$schema", "format", "name", "author", "meta", "rules", "rules_version",
		"seed", "mutators", MapKey, "entities", "points", "zones",
	}
}

// File is all that a room file says. It never changes once it is read.
type File struct {
	Tables   *tables.Tables
	Rules    schema.Ref
	Mutators []schema.Ref

	Notes
	Seed uint64

	Width, Height int32
	// Rows are as written, entity glyphs included.
	Rows []string
	// Placements are the map's entities, then from firstListed on those of the "entities" key.
	Placements   []Placement
	firstListed  int
	placedValues []int32

	// Tags are by number. The first is "", for none.
	Tags       []string
	TagNumbers map[string]int32

	Points, Zones NamedZones
	// Values are in the order of the declared keys.
	Values []KeyValue

	// Origin is nil unless the room was compiled from a source.
	Origin *Origin
}

// Placement is an entity as the room file has it.
type Placement struct {
	Kind   uint16
	Facing schema.Direction
	Tile   schema.Tile
	Tag    int32
	// valuesEnd is where its values end in placedValues, or 0 for the defaults. A slice would double its size.
	valuesEnd int32
}

// ValuesOf returns nil for the defaults.
func (f *File) ValuesOf(p Placement) []int32 {
	if p.valuesEnd == 0 {
		return nil
	}
	return f.placedValues[int(p.valuesEnd)-len(f.Tables.Kinds[p.Kind].Fields) : p.valuesEnd]
}

func (f *File) setValue(p *Placement, field int, value int32) {
	if p.valuesEnd == 0 {
		f.placedValues = f.Tables.Kinds[p.Kind].Fields.AppendDefaults(f.placedValues)
		p.valuesEnd = int32(len(f.placedValues))
	}
	f.ValuesOf(*p)[field] = value
}

// NamedZones are a room's zones, or its points as zones of one tile.
type NamedZones struct {
	names  []string
	ByName map[string]schema.Zone
}

// KeyValue is what the file gives a declared key.
type KeyValue struct {
	Objects []Object
	// Rows are nil for a grid of defaults.
	Rows []string
	// Defaults stand in for an object that is left out.
	Defaults Object
}

// Object is one object under a declared key.
type Object struct {
	Key    *tables.Key
	Values []int32
	Tile   schema.Tile
}

// TerrainRows yields each row's number, and the terrain under its glyphs. A row is valid until the next.
func (f *File) TerrainRows(yield func(int32, []schema.Terrain) bool) {
	var under [256]schema.Terrain
	for _, g := range f.Tables.Glyphs {
		under[g.Char] = g.Terrain
	}
	terrains := make([]schema.Terrain, f.Width)
	for y, row := range f.Rows {
		for x := range terrains {
			if x < len(row) {
				terrains[x] = cmp.Or(under[row[x]], f.Tables.Floor)
			} else {
				terrains[x] = f.Tables.Outside
			}
		}
		if !yield(int32(y), terrains) {
			return
		}
	}
}
