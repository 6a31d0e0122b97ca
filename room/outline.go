package room

// Outline is a game that a rule language has compiled, but for its rules.
type Outline struct {
	Name, Author string
	Levels       []Level
	// Ending is the messages after the last level.
	Ending []string
	// Floor is the glyph of an empty tile in the levels' Tiles, or 0 if there is none.
	Floor rune
	// Warnings are slips that did not keep the source from loading.
	Warnings []Fault
}

// Level is one room of an [Outline]. It has either a Map or Tiles.
type Level struct {
	// Map is as in a room file, in the glyphs that the level's rules declare.
	Map []string
	// Tiles are rows of equal width in the source's own glyphs, for a level whose rules put everything on a board
	// of objects when they set it up. The room is bare floor of that size.
	Tiles []string
	// Digest joins the map in the room's id. It must change with all else in the source that affects this level's play,
	// and should change with nothing more. A SHA-256 suits.
	Digest []byte
	// Messages are those that stand before the level.
	Messages []string
}
