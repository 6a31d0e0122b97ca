package room

import (
	"context"
	"errors"
	"fmt"

	"github.com/puzzleroom/puzzleroom/commands"
)

// Report takes the faults that a rule set finds in a room as it loads. Each is shown at its place in the file.
type Report struct {
	ctx  context.Context
	plan *plan
	view View

	flaws Flaws
	// lacksGlyphs says that some glyphs of the map are unknown, which explains whatever the room lacks.
	lacksGlyphs bool
	// stopped says that a flaw makes further ones meaningless.
	stopped bool
}

// Room notes a fault of the whole room, such as something that it lacks.
// It is dropped if a part of the map or an entity could not be read, which is then the likely cause.
func (r *Report) Room(message string) {
	if !r.lacksGlyphs {
		r.add(Flaw{Key: MapKey, Item: WholeValue, Column: WholeValue, Lack: true, Err: errors.New(message)})
	}
}

// Entity notes a fault at an entity's glyph or object.
func (r *Report) Entity(e Entity, message string) {
	index := int(e.ID()) - 1
	if index >= r.plan.firstListed {
		r.failItem(EntitiesKey, index-r.plan.firstListed, errors.New(message))
	} else {
		r.Tile(MapKey, r.plan.placements[index].tile, message)
	}
}

// Setting notes a fault at one of a key's objects, counting from 0.
func (r *Report) Setting(key KeyName, index int, message string) {
	r.failItem(key, index, errors.New(message))
}

// Tile notes a fault at one glyph of "map" or of a [Grid] key.
func (r *Report) Tile(key KeyName, t Tile, message string) { r.failTile(key, t, errors.New(message)) }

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
		if r.full() {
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
		if r.full() {
			return
		}
	}
	if glyph := l.tables.kinds[l.tables.kindNumber(kind)].Glyph; !seen && glyph != 0 {
		r.Room(fmt.Sprintf("the room has no %q; put one %q in the map", kind, rune(glyph)))
	} else if !seen {
		r.Room(fmt.Sprintf("the room has no %q", kind))
	}
}

func (r *Report) failAll(err error) { r.failItem("", WholeValue, err) }

func (r *Report) failItem(key KeyName, item int, err error) {
	r.add(Flaw{Key: key, Item: item, Column: WholeValue, Err: err})
}

func (r *Report) failTile(key KeyName, t Tile, err error) {
	r.add(Flaw{Key: key, Item: int(t.Y), Column: int(t.X), Err: err})
}

func (r *Report) add(flaw Flaw) {
	if !r.full() {
		r.flaws = append(r.flaws, flaw)
		r.stopped = len(r.flaws) == MaxFaults || errors.Is(flaw.Err, commands.ErrLimit)
	}
}

// full reports whether looking for more faults is pointless.
func (r *Report) full() bool { return r.stopped || r.ctx.Err() != nil }

// err returns nil if nothing is wrong.
func (r *Report) err() error {
	if err := r.ctx.Err(); err != nil || r.flaws == nil {
		return err
	}
	return r.flaws
}
