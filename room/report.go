package room

import "fmt"

// Report takes the faults that a rule set finds in a room as it loads, and places each in the file.
type Report struct {
	reader *fileReader
	view   View
}

// Room notes a fault of the whole room, such as something that it lacks.
// It is dropped if a part of the map or an entity could not be read, which is then the likely cause.
func (r *Report) Room(message string) { r.reader.FailRoom(message) }

// Entity notes a fault at an entity's glyph or object.
func (r *Report) Entity(e Entity, message string) { r.reader.FailPlacement(int(e.ID())-1, message) }

// Setting notes a fault at one of a key's objects, counting from 0.
func (r *Report) Setting(key KeyName, index int, message string) {
	r.reader.FailObject(key, index, message)
}

// Tile notes a fault at one glyph of "map" or of a [Grid] key.
func (r *Report) Tile(key KeyName, t Tile, message string) { r.reader.FailTile(key, t, message) }

// Misplaced notes each entity that starts on [Solid] terrain, or on the tile of an earlier one.
func (r *Report) Misplaced() {
	room, l := r.view.r, r.view.Layout()
	for e := range r.view.All() {
		tile := e.Place().Tile()
		if terrain := l.tables.terrain(room.Terrain(tile)); terrain.Traits&Solid != 0 {
			r.Entity(e, fmt.Sprintf("%q at %d,%d cannot start on %s", e.Kind(), tile.X, tile.Y, terrain.Name))
		}
		if first := room.entity(room.firstOnTileOf(e.Place())); first != e && first.Exists() {
			r.Entity(e, fmt.Sprintf("%q at %d,%d overlaps the %s there", e.Kind(), tile.X, tile.Y, first.Kind()))
		}
		if r.reader.Full() {
			return
		}
	}
}

// One notes a fault unless the room has exactly one entity of a kind.
func (r *Report) One(kind Kind) {
	l, seen := r.view.Layout(), false
	for e := range r.view.OfKind(kind) {
		if seen {
			r.Entity(e, fmt.Sprintf("another %q; a room has exactly one", kind))
		}
		seen = true
		if r.reader.Full() {
			return
		}
	}
	if glyph := l.tables.kinds[l.tables.kindNumber(kind)].Glyph; !seen && glyph != 0 {
		r.Room(fmt.Sprintf("the room has no %q; put one %q in the map", kind, rune(glyph)))
	} else if !seen {
		r.Room(fmt.Sprintf("the room has no %q", kind))
	}
}
