package room

// Kind names what an entity is, such as "heart".
type Kind string

// Group names a set of kinds, such as "monster".
type Group string

// Mode names one of the forms that a kind takes, such as "egg".
type Mode string

// Terrain is a tile's ground, written as its glyph in the map.
type Terrain byte

// Traits say how a kind, a mode or a terrain meets other things.
type Traits uint16

// The traits. The cell grid tracks the first three, for [View.Claimed].
const (
	// Solid things cannot be walked into.
	Solid Traits = 1 << iota
	// Opaque things block sight.
	Opaque
	// Obstacle things stop monsters, shots and what is pushed, even if the player may walk on them.
	Obstacle
	// Pushable things give way to the player.
	Pushable
	// Platform things carry the riders that stand exactly on them.
	Platform
	// Rider things are carried by platforms.
	Rider
	// Restless things take their turn while they step, too. Others wait until they are at rest.
	Restless
	// Absent things keep their position, but claim no cell and are found by no spatial query.
	Absent
)

// Ref names one version of a rule set or of a mutator.
type Ref struct {
	Name    string `json:"name"`
	Version int32  `json:"version"`
}

// Schema declares all that a room of one rule set can hold. It drives loading, the hash, diffs and snapshots.
// Package state builds it from a rule set and its mutators.
//
// Declared names are 1 to 64 of a-z, 0-9, "-" and "_".
type Schema struct {
	// Terrain starts with the floor, which is the zero value and lies under an entity's glyph.
	Terrain []TerrainSpec
	// Outside is the terrain all around the map.
	Outside Terrain
	// Ragged allows map rows of different lengths. What is missing is Outside.
	Ragged bool
	Kinds  []KindSpec
	Glyphs []Glyph
	// Fields belong to the room itself, and TileFields to each tile.
	Fields, TileFields []Field
	// Keys are the room file's keys beyond the standard ones.
	Keys []Key
	// Tags may be given to spawned entities, as may those that the room file uses.
	Tags []string
	// Check reports what else is wrong with a room that was just loaded. It may be nil.
	Check func(View, *Report)

	compiled *tables
}

// Compile checks the schema and lays it out, which [Load] otherwise does each time. Do not change the schema afterwards.
func (s *Schema) Compile() error {
	compiled := new(tables)
	err := compiled.compile(s)
	if err == nil {
		s.compiled = compiled
	}
	return err
}

// TerrainSpec declares a terrain.
type TerrainSpec struct {
	Glyph  Terrain
	Name   string
	Traits Traits
	// Listed keeps an index of its tiles, so that [View.TilesOf] need not scan the map.
	Listed bool
}

// KindSpec declares a kind.
type KindSpec struct {
	Name Kind
	// Glyph, if not 0, places one in a room file's map, and shows it on a text board.
	Glyph byte
	// Traits hold in every mode.
	Traits Traits
	Groups []Group
	// Modes start with the one that it spawns in.
	Modes  []ModeSpec
	Fields []Field
	// Facing is the default. A kind without one never faces anywhere.
	Facing Direction
	// Player marks the one kind of which a room has exactly one.
	Player bool
	// SpawnOnly keeps it out of room files.
	SpawnOnly bool
	// Active puts it on the active list when it spawns.
	Active bool
}

// ModeSpec declares a mode.
type ModeSpec struct {
	Name Mode
	// Traits add to the kind's.
	Traits Traits
	// Glyph, if not 0, shows the mode on a text board.
	Glyph byte
}

// Glyph declares a map character beyond the terrains' and kinds' own: another
// spelling of a terrain, or a kind on some terrain or with one field set.
type Glyph struct {
	Char byte
	// Terrain is the floor if 0.
	Terrain Terrain
	Kind    Kind
	Field   IntField
	Value   int32
}

// KeyName names a room file's key.
type KeyName string

// Shape is the form of a key's value.
type Shape uint8

// The shapes.
const (
	// Object is one JSON object of the key's fields. See [Layout.Setting].
	Object Shape = iota
	// List is an array of such objects. See [Layout.Settings].
	List
	// Grid is rows of glyphs of the map's size. See [Layout.GridAt].
	Grid
)

// Key declares a key of the room file. Its value is constant, and counts toward the room's id.
type Key struct {
	Name  KeyName
	Shape Shape
	// Doc is one sentence, which editors show.
	Doc    string
	Fields []Field
	// Placed gives each object a required x and y, in tiles.
	Placed bool
	// Glyphs are what a Grid may hold. The first is the default.
	Glyphs string
}
