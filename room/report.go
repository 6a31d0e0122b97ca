package room

import (
	"fmt"

	"github.com/puzzleroom/puzzleroom/room/internal/jsonsrc"
)

// Report takes the faults that a rule set finds in a room as it loads, and places each in the file.
type Report struct {
	loader *loader
	view   View
}

// Room notes a fault of the whole room, such as something that it lacks.
// It is dropped if a part of the map or an entity could not be read, which is then the likely cause.
func (r *Report) Room(message string) {
	if !r.loader.incomplete {
		r.loader.source.Fail(r.loader.mapOffset, "%s", message)
	}
}

// Entity notes a fault at an entity's glyph or object.
func (r *Report) Entity(e Entity, message string) {
	ld := r.loader
	if i := int(e.ID()) - 1; i >= ld.firstListed {
		ld.source.Fail(ld.listedOffsets[i-ld.firstListed], "%s", message)
	} else {
		r.Tile(mapKey, e.Place().Tile(), message)
	}
}

// Setting notes a fault at one of a key's objects, counting from 0.
func (r *Report) Setting(key KeyName, index int, message string) {
	r.failAt(key, index, message, jsonsrc.Value.Offset)
}

// Tile notes a fault at one glyph of "map" or of a [Grid] key.
func (r *Report) Tile(key KeyName, t Tile, message string) {
	r.failAt(key, int(t.Y), message, func(row jsonsrc.Value) int { return row.CharOffset(int(t.X)) })
}

func (r *Report) failAt(key KeyName, index int, message string, offsetOf func(jsonsrc.Value) int) {
	offset := r.loader.mapOffset
	if items := r.loader.items[key]; index >= 0 && index < len(items) && !r.loader.source.Full() {
		offset = offsetOf(items[index])
	}
	r.loader.source.Fail(offset, "%s", message)
}

// Misplaced notes each entity that starts on [Solid] terrain, or on the tile of an earlier one.
func (r *Report) Misplaced() {
	room, l := r.view.r, r.view.Layout()
	for e := range r.view.All() {
		tile := e.Place().Tile()
		if terrain := l.terrain(room.Terrain(tile)); terrain.Traits&Solid != 0 {
			r.Entity(e, fmt.Sprintf("%q at %d,%d cannot start on %s", e.Kind(), tile.X, tile.Y, terrain.Name))
		}
		if first := room.entity(room.firstOnTileOf(e.Place())); first != e && first.Exists() {
			r.Entity(e, fmt.Sprintf("%q at %d,%d overlaps the %s there", e.Kind(), tile.X, tile.Y, first.Kind()))
		}
		if r.loader.source.Full() {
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
		if seen = true; r.loader.source.Full() {
			return
		}
	}
	if glyph := l.kinds[l.kindNumber(kind)].Glyph; !seen && glyph != 0 {
		r.Room(fmt.Sprintf("the room has no %q; put one %q in the map", kind, rune(glyph)))
	} else if !seen {
		r.Room(fmt.Sprintf("the room has no %q", kind))
	}
}
