package room

// The names that a rule set declares are 1 to 64 of a-z, 0-9, "-" and "_".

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

// The traits. The grid of cells tracks the first three, for [View.Claimed].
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
	// Player marks a kind that takes a seat. Unless the rule set has more Seats, a room has exactly one such entity.
	Player bool
	// SpawnOnly keeps it out of room files.
	SpawnOnly bool
	// Active puts it on the active list when it spawns.
	Active bool
	// Depth orders drawing: a greater one is in front.
	Depth int32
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
