// Package tables checks a rule set's declarations, and lays them out for fast look-ups.
package tables

import (
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room/schema"
)

// The numbers of a room's slot sets. Each kind's follow these, and then each group's.
const (
	EmptySet int32 = iota
	ActiveSet
	SteppingSet
	PlayerSet
	// DueSet is the active entities that are not waiting for a step to end.
	DueSet
	beforeKindSets = DueSet
)

// Unlisted is the tile set of a terrain that has none.
const Unlisted = 0

// Tables never change once they are compiled.
type Tables struct {
	// Kinds are by number. The first is the kind of no entity.
	Kinds               []Kind
	KindSets, GroupSets NameTable
	// PlayerKind is the first of the players' kinds, or 0.
	PlayerKind uint16
	Seats      commands.Seat
	SetCount   int32
	// Stride is how many values each entity has room for.
	Stride int32

	Terrains       []Terrain
	terrainNumbers [256]uint8 // By glyph, from 1.
	TerrainTraits  [256]schema.Traits
	TerrainSets    [256]uint8 // By glyph, from 1.
	ListedTerrains uint8
	Floor, Outside schema.Terrain
	Ragged         bool

	// Glyphs are all that a map may hold.
	Glyphs             []schema.Glyph
	Fields, TileFields Fields
	Keys               []Key
	Tags               []string
	DirectionHashes    [schema.Left + 1]uint64

	Board Board
	// Inert says that no entity can exist and no terrain change, as when all play is on the board.
	Inert bool
}

// Kind is a declared kind. Here and below, a hash is what a name counts as in the room's hash.
type Kind struct {
	schema.KindSpec
	Hash       uint64
	Fields     Fields
	ModeHashes []uint64
	// Sets are its own, and then its groups'.
	Sets []int32
}

// Terrain is a declared terrain.
type Terrain struct {
	schema.TerrainSpec
	Hash uint64
}

// Key is a declared key of the room file.
type Key struct {
	schema.Key
	Fields Fields
}

// KindSet takes a kind's number, which counts from 1.
func KindSet(kind uint16) int32 { return beforeKindSets + int32(kind) }

// KindNumber returns 0 for an unknown kind.
func (t *Tables) KindNumber(name schema.Kind) uint16 {
	return uint16(max(0, t.KindSets.Set(string(name))-beforeKindSets))
}

// KeyNumber returns -1 for an unknown key.
func (t *Tables) KeyNumber(name schema.KeyName) int {
	for i := range t.Keys {
		if t.Keys[i].Name == name {
			return i
		}
	}
	return -1
}

// Terrain returns nil for an unknown glyph.
func (t *Tables) Terrain(glyph schema.Terrain) *Terrain {
	if number := t.terrainNumbers[glyph]; number != 0 {
		return &t.Terrains[number-1]
	}
	return nil
}

// TerrainNamed returns nil for an unknown name.
func (t *Tables) TerrainNamed(name string) *Terrain {
	for i := range t.Terrains {
		if t.Terrains[i].Name == name {
			return &t.Terrains[i]
		}
	}
	return nil
}

// TraitsIn returns its traits in a mode.
func (k *Kind) TraitsIn(mode uint8) schema.Traits {
	if len(k.Modes) == 0 {
		return k.Traits
	}
	return k.Traits | k.Modes[mode].Traits
}

// Mode returns a mode's name, or "" if it has none.
func (k *Kind) Mode(mode uint8) schema.Mode {
	if len(k.Modes) == 0 {
		return ""
	}
	return k.Modes[mode].Name
}

// ModeIndex returns -1 for an unknown mode.
func (k *Kind) ModeIndex(name schema.Mode) int {
	for i := range k.Modes {
		if k.Modes[i].Name == name {
			return i
		}
	}
	return -1
}

// Field is a declared field.
type Field struct {
	// Name and Type are here again, so that a search need not follow the pointer.
	Name string
	Type schema.FieldType
	*schema.Field
	// Salt is its part in each of its terms of the room's hash.
	Salt       uint64
	NameHashes []uint64
}

// Fields is a short list, and the names are mostly constants, so a search beats a map.
type Fields []Field

// Index returns -1 for an unknown name.
func (l Fields) Index(name string) int {
	for i := range l {
		if l[i].Name == name {
			return i
		}
	}
	return -1
}

// AppendDefaults appends a value for each field.
func (l Fields) AppendDefaults(values []int32) []int32 {
	for i := range l {
		values = append(values, l[i].Default)
	}
	return values
}
