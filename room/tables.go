package room

import "github.com/puzzleroom/puzzleroom/commands"

// The numbers of a room's slot sets. Each kind's follow these, and then each group's.
const (
	emptySet int32 = iota
	activeSet
	steppingSet
	playerSet
	// dueSet is the active entities that are not waiting for a step to end.
	dueSet
	beforeKindSets = dueSet
)

// unlisted is the tile set of a terrain that has none.
const unlisted = 0

// tables never change once they are compiled.
type tables struct {
	// kinds are by number. The first is the kind of no entity.
	kinds               []kindTable
	kindSets, groupSets nameTable
	// playerKind is the first of the players' kinds, or 0.
	playerKind uint16
	seats      commands.Seat
	setCount   int32
	// stride is how many values each entity has room for.
	stride int32

	terrains       []terrainTable
	terrainNumbers [256]uint8 // By glyph, from 1.
	terrainTraits  [256]Traits
	terrainSets    [256]uint8 // By glyph, from 1.
	listedTerrains uint8
	floor, outside Terrain
	ragged         bool

	// glyphs are all that a map may hold.
	glyphs             []Glyph
	fields, tileFields fieldTables
	keys               []keyTable
	tags               []string
	directionHashes    [Left + 1]uint64

	board boardTable
	// inert says that no entity can exist and no terrain change, as when all play is on the board.
	inert bool
}

// kindTable is a declared kind. Here and below, a hash is what a name counts as in the room's hash.
type kindTable struct {
	KindSpec
	hash       uint64
	fields     fieldTables
	modeHashes []uint64
	// sets are its own, and then its groups'.
	sets []int32
}

// terrainTable is a declared terrain.
type terrainTable struct {
	TerrainSpec
	hash uint64
}

// keyTable is a declared key of the room file.
type keyTable struct {
	Key
	fields fieldTables
}

// kindSet takes a kind's number, which counts from 1.
func kindSet(kind uint16) int32 { return beforeKindSets + int32(kind) }

// kindNumber returns 0 for an unknown kind.
func (t *tables) kindNumber(name Kind) uint16 {
	return uint16(max(0, t.kindSets.set(string(name))-beforeKindSets))
}

// keyNumber returns -1 for an unknown key.
func (t *tables) keyNumber(name KeyName) int {
	for i := range t.keys {
		if t.keys[i].Name == name {
			return i
		}
	}
	return -1
}

// terrain returns nil for an unknown glyph.
func (t *tables) terrain(glyph Terrain) *terrainTable {
	if number := t.terrainNumbers[glyph]; number != 0 {
		return &t.terrains[number-1]
	}
	return nil
}

// terrainNamed returns nil for an unknown name.
func (t *tables) terrainNamed(name string) *terrainTable {
	for i := range t.terrains {
		if t.terrains[i].Name == name {
			return &t.terrains[i]
		}
	}
	return nil
}

// traitsIn returns its traits in a mode.
func (k *kindTable) traitsIn(mode uint8) Traits {
	if len(k.Modes) == 0 {
		return k.Traits
	}
	return k.Traits | k.Modes[mode].Traits
}

// mode returns a mode's name, or "" if it has none.
func (k *kindTable) mode(mode uint8) Mode {
	if len(k.Modes) == 0 {
		return ""
	}
	return k.Modes[mode].Name
}

// modeIndex returns -1 for an unknown mode.
func (k *kindTable) modeIndex(name Mode) int {
	for i := range k.Modes {
		if k.Modes[i].Name == name {
			return i
		}
	}
	return -1
}

// fieldTable is a declared field.
type fieldTable struct {
	// name and Type are here again, so that a search need not follow the pointer.
	name      string
	fieldType FieldType
	*Field
	// salt is its part in each of its terms of the room's hash.
	salt       uint64
	nameHashes []uint64
}

// fieldTables is a short list, and the names are mostly constants, so a search beats a map.
type fieldTables []fieldTable

// index returns -1 for an unknown name.
func (l fieldTables) index(name string) int {
	for i := range l {
		if l[i].name == name {
			return i
		}
	}
	return -1
}

// appendDefaults appends a value for each field.
func (l fieldTables) appendDefaults(values []int32) []int32 {
	for i := range l {
		values = append(values, l[i].Default)
	}
	return values
}
