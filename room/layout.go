package room

import "slices"

// Layout is what a room file fixes for good: the rule set, the map's size, named places and settings.
// It never changes, so rooms on any goroutine may share it.
type Layout struct {
	width, height int32
	// The grids have a margin of one tile all around, where a door may be.
	gridWidth, gridHeight int32
	// placesWide and placesHigh count the places that a body may have in the grids.
	placesWide, placesHigh uint32

	// These are copies, to spare the hottest code a pointer.
	tables tables
	file   plan

	// game is nil, and stage 0, for a room on its own.
	game  *Game
	stage Stage

	// strict is nil unless slips in reading are faults.
	strict *declaredNames
	// beyond marks the tiles, by index, that a ragged map leaves out and that play cannot come near. It may be nil.
	beyond []bool
}

func newLayout(file *plan) *Layout {
	return &Layout{
		tables: *file.tables, file: *file,
		width: file.Width, height: file.Height, gridWidth: file.Width + 2, gridHeight: file.Height + 2,
		placesWide: uint32(2*file.Width + 3), placesHigh: uint32(2*file.Height + 3),
	}
}

// JSON returns the room as a room file on one line. Its bytes do not depend on how the loaded file was laid out,
// but for "meta", which loses only its white space and comments. For a stage it returns the whole game,
// and for a rule language the source within a JSON object.
func (l *Layout) JSON() []byte {
	if l.game != nil {
		return l.game.json()
	}
	return l.file.json()
}

// RoomJSON is JSON for a stage alone: a room file that holds no other stage. It is nil for a rule language's level.
func (l *Layout) RoomJSON() []byte {
	if l.file.Source != nil {
		return nil
	}
	return l.file.json()
}

// SettingsJSON returns, as one JSON object, all of this room's file that affects play apart from the map and the entities.
// It is spelt as for the [Layout.ID], so it does not depend on how the file was written.
func (l *Layout) SettingsJSON() []byte { return l.file.settingsJSON() }

// Source returns the text that a rule language compiled the room from, or "".
func (l *Layout) Source() string {
	if l.file.Source == nil {
		return ""
	}
	return l.file.Source.Text
}

// Warnings returns the slips in the room's file that did not keep it from loading.
func (l *Layout) Warnings() []Fault { return slices.Clone(l.file.Warnings) }

// ID returns the room's id: the SHA-256, in hexadecimal, of all that affects play and of nothing else.
// For a stage it is the whole game's. docs/formats.md defines it.
func (l *Layout) ID() string {
	if l.game != nil {
		return l.game.id()
	}
	return l.file.id()
}

// Format returns the format that a snapshot or a replay of the room needs: 1, unless it has more than that can express.
func (l *Layout) Format() int32 {
	if l.game != nil || l.file.Source != nil || l.tables.seats > 1 || len(l.Objects()) > 0 {
		return GameFormat
	}
	return RoomFormat
}

// Name returns the room's title, which is not state.
func (l *Layout) Name() string { return l.file.Name }

// Author returns the room's author, which is not state.
func (l *Layout) Author() string { return l.file.Author }

// Rules returns the rule set that the room is played by.
func (l *Layout) Rules() Ref { return l.file.Rules }

// Mutators returns the room's mutators, in order.
func (l *Layout) Mutators() []Ref { return slices.Clone(l.file.Mutators) }

// Bounds returns the whole map.
func (l *Layout) Bounds() Zone { return Zone{Width: l.width, Height: l.height} }

// TerrainName returns a terrain's declared name, or "".
func (l *Layout) TerrainName(t Terrain) string {
	if table := l.tables.terrain(t); table != nil {
		return table.Name
	}
	return ""
}

// TerrainTraits returns a terrain's declared traits.
func (l *Layout) TerrainTraits(t Terrain) Traits { return l.tables.terrainTraits[t] }

// Point returns one of the room file's named points.
func (l *Layout) Point(name string) (Tile, bool) {
	zone, ok := l.file.points[name]
	return Tile{X: zone.X, Y: zone.Y}, ok
}

// Zone returns one of the room file's named zones.
func (l *Layout) Zone(name string) (Zone, bool) {
	zone, ok := l.file.zones[name]
	return zone, ok
}

func (l *Layout) inMap(t Tile) bool {
	return uint32(t.X) < uint32(l.width) && uint32(t.Y) < uint32(l.height)
}

// holds reports whether a body at this place lies within the map and its margin.
func (l *Layout) holds(place Cell) bool {
	return uint32(place.X+2) < l.placesWide && uint32(place.Y+2) < l.placesHigh
}

func (l *Layout) tileIndex(t Tile) int32 { return (t.Y+1)*l.gridWidth + t.X + 1 }

func (l *Layout) tileAt(index int32) Tile {
	return Tile{X: index%l.gridWidth - 1, Y: index/l.gridWidth - 1}
}

// tiles yields the map's tiles in reading order.
func (l *Layout) tiles(yield func(Tile) bool) {
	for y := range l.height {
		for x := range l.width {
			if !yield(Tile{X: x, Y: y}) {
				return
			}
		}
	}
}
