package room

import "github.com/puzzleroom/puzzleroom/commands"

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
	Board              BoardSpec
	// Keys are the room file's keys beyond the standard ones.
	Keys []Key
	// Tags may be given to spawned entities, as may those that the room file uses.
	Tags []string
	// Seats is the most players that a room may have, up to [commands.MaxSeats]. 0 counts as 1.
	Seats commands.Seat
	// Check reports what else is wrong with a room that was just loaded. It may be nil.
	Check func(View, *Report)

	compiled *tables
}

// Compile checks the schema and lays it out, unless that has been done. Do not change the schema afterwards.
func (s *Schema) Compile() error {
	if s.compiled != nil {
		return nil
	}
	compiled, err := compileSchema(s)
	if err == nil {
		s.compiled = compiled
	}
	return err
}

// MapGlyphs returns all that a map may hold: the glyphs of the terrains, those of the kinds, and then the further ones.
func (s *Schema) MapGlyphs() []Glyph {
	glyphs := make([]Glyph, 0, len(s.Terrain)+len(s.Kinds)+len(s.Glyphs))
	for _, t := range s.Terrain {
		glyphs = append(glyphs, Glyph{Char: byte(t.Glyph), Terrain: t.Glyph})
	}
	for i := range s.Kinds {
		if kind := &s.Kinds[i]; kind.Glyph != 0 && !kind.SpawnOnly {
			glyphs = append(glyphs, Glyph{Char: kind.Glyph, Kind: kind.Name})
		}
	}
	return append(glyphs, s.Glyphs...)
}
