package room

// Description says what a room holds before play: all that a room file can say, as typed values.
// Package roomfile reads one from JSON, and a [Builder] makes the room.
// A room shares its description's slices, so do not change them afterwards.
type Description struct {
	Rules    Ref
	Mutators []Ref
	Notes
	Seed uint64

	// Map is rows of glyphs, those of entities included.
	Map []string
	// Width and Height size a room that has no Map. Such a room is bare floor, which suits rules that play on a board of objects.
	Width, Height int32
	// Entities are those beyond the map's.
	Entities []Placement
	// Points are zones of one tile.
	Points, Zones []NamedZone
	// Keys has the value of each declared [Key] that the room sets.
	Keys map[KeyName]KeyValue

	// Source is nil unless the room was compiled from a rule language.
	Source *Source
	// Digest stands, in the room's id, for all that the source adds to play.
	Digest []byte
	// Warnings are slips in the file that did not keep it from loading.
	Warnings []Fault
}

// The keys of a room file that a [Flaw] may name, beside the declared ones.
const (
	MapKey      KeyName = "map"
	EntitiesKey KeyName = "entities"
)

// StandardKeys returns the keys that any room file may have. A rule set cannot declare them.
func StandardKeys() []string {
	return []string{
		"$schema", "format", "name", "author", "meta", "rules", "rules_version",
		"seed", "mutators", string(MapKey), string(EntitiesKey), "points", "zones",
	}
}

// Notes are the parts of a room or a game that do not affect play.
type Notes struct {
	Name, Author string
	// Meta is any JSON value without white space, or nil.
	Meta []byte
}

// Placement is an entity at the start of a room.
type Placement struct {
	Kind Kind
	Tile Tile
	// Facing is the kind's own if it is NoDirection.
	Facing Direction
	Tag    string
	// Values has a value for each field of the kind, or is nil for the defaults.
	Values []int32
}

// NamedZone is one of a room's points or zones.
type NamedZone struct {
	Name string
	Zone
}

// KeyValue is what a room gives a declared [Key]: rows for a [Grid], and otherwise objects.
type KeyValue struct {
	Objects []KeyObject
	Rows    []string
}

// KeyObject is one object under a declared [Key].
type KeyObject struct {
	// Tile counts only if the key is Placed.
	Tile Tile
	// Values has a value for each field of the key.
	Values []int32
}

// GameDescription is all that a game file says apart from its rooms.
type GameDescription struct {
	Notes
	// Lives is 0 for no limit.
	Lives int32
	// Messages are those before each room, and then those after the last.
	Messages [][]string
	// Source is nil unless the game was compiled from a rule language.
	Source *Source
}

// Source is the text of a game in a rule language. A replay or a snapshot holds it in place of the rooms.
type Source struct {
	Language Ref
	// Text has lines that all end in "\n".
	Text string
	Seed uint64
	// Level is the one level that is played, or 0 for the whole game.
	Level Stage
}
