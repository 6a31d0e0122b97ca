// Package room holds all the data of one frame, and no rules: the [GameRoom], its lists and queries,
// and its hash, diffs and snapshots. A rule set declares what its rooms hold with [KindSpec], [TerrainSpec], [Field] and [Key].
//
// Reading goes through a [View] and the [Entity] handles that it gives out. Writing goes
// through the GameRoom, which keeps its indexes and its hash true.
//
// A write that only a faulty rule would make, such as setting an undeclared field, panics
// with an error. Package state turns that into the error of that frame.
//
// A GameRoom and its views are for one goroutine at a time.
package room

import (
	"fmt"

	"github.com/elliotchance/orderedmap/v2"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/ident"
	"github.com/puzzleroom/puzzleroom/room/internal/mixing"
	"github.com/puzzleroom/puzzleroom/room/internal/slots"
)

// Frame is a frame's number, or a count of frames.
type Frame = commands.Frame

// Phase is how far play has come. It is an open name: a rule set may add its own.
type Phase string

// The standard phases.
const (
	Waiting Phase = "waiting"
	Active  Phase = "active"
	Dying   Phase = "dying"
	Failed  Phase = "failed"
	Cleared Phase = "cleared"
)

// Over reports whether the room has ended, so that no frame can follow.
func (p Phase) Over() bool { return p == Failed || p == Cleared }

// Cause is why something was hit or the player died, such as "drowned". It is an open name.
type Cause string

type slot = slots.Slot

// GameRoom is the whole state of one frame. Get one from [Load] or [View.Clone].
type GameRoom struct {
	View
	contents
	// store owns membership, order and look-up by id. Its values point into the slab.
	store *orderedmap.OrderedMap[ID, slot]
	// ending waits for the sweep.
	ending  []slot
	changed []slot
	walker  walker
	// journal is nil unless TrackChanges follows the room.
	journal *journal

	// facingsRead is for [Driver.FacingsRead]. It is not state, so no snapshot or clone has it.
	facingsRead   KindSet
	boardRevision uint64
	scratch       []any
}

// contents is all that a snapshot copies. No element of its slices holds a pointer.
type contents struct {
	layout *Layout
	counters
	// firstTry is the stage's first frame if the rules carried anything into it, kept so that a new try can start from it.
	firstTry *Snapshot

	terrain    []Terrain
	ownValues  []int32
	tileValues []int32
	// planes has each sheet of the board.
	planes []uint64
	// The slab is in id order, and its first record is no entity. Ended ones stay until it is compacted.
	records []record
	values  []int32

	// The rest is derived.
	player     slot
	endedCount int32
	cellsInRow int32
	cells      []uint64
	lists      slots.Sets
	tileLists  slots.Sets
	byTile     slots.Chains
	byTag      slots.Chains
	byOwner    slots.Chains
}

type counters struct {
	frame  Frame
	phase  Phase
	cause  Cause
	lastID ID
	random uint64
	standing
	// No step ends after now and before nextEnd.
	now, nextEnd tick
	// sum is the hash without the frame number and the motion of stepping bodies.
	sum uint64
}

// View reads a room, and cannot change it. It follows the room as it moves on.
type View struct{ r *GameRoom }

func newGameRoom() *GameRoom {
	const usualEndings = 32
	r := &GameRoom{store: orderedmap.NewOrderedMap[ID, slot](), ending: make([]slot, 0, usualEndings)}
	r.View = View{r}
	return r
}

// newBlankRoom returns a room of floor, with no entity, and every field at its default.
func newBlankRoom(l *Layout) *GameRoom {
	r, tiles := newGameRoom(), l.gridWidth*l.gridHeight
	const usualSpawns = 8
	capacity := 1 + len(l.file.placements)
	r.contents = contents{
		layout:     l,
		counters:   counters{phase: Waiting},
		terrain:    make([]Terrain, tiles),
		planes:     make([]uint64, l.boardWords()),
		ownValues:  l.tables.fields.appendDefaults(nil),
		records:    append(make([]record, 0, capacity+usualSpawns), record{ended: true}),
		values:     make([]int32, l.tables.stride, (capacity+usualSpawns)*int(l.tables.stride)),
		cellsInRow: 2 * l.gridWidth,
		cells:      make([]uint64, 4*tiles),
		lists:      slots.NewSets(int(l.tables.setCount), slot(capacity)),
		tileLists:  slots.NewSets(1+int(l.tables.listedTerrains), slot(tiles)),
	}
	r.byTile.Reserve(tiles-1, slot(capacity))
	for index := range tiles {
		t, terrain := l.tileAt(index), l.tables.outside
		r.tileValues = l.tables.tileFields.appendDefaults(r.tileValues)
		if l.inMap(t) {
			terrain = l.tables.floor
			r.enterFloor(t, index)
		}
		r.terrain[index] = terrain
		r.addToBody(t.Cell(), lanes(l.tables.terrainTraits[terrain])*terrainBit)
	}
	r.sum += fieldsSum(l.tables.fields, roomSalt(), r.ownValues) + term(roomSalt()+phaseSalt, mixing.Name(string(Waiting)))
	r.sum += r.gameSum()
	return r
}

func (r *GameRoom) enterFloor(t Tile, index int32) {
	l := r.layout
	if set := l.tables.terrainSets[l.tables.floor]; set != unlisted {
		r.tileLists.Flip(int32(set), slot(index))
	}
	if len(l.tables.tileFields) > 0 {
		r.sum += fieldsSum(l.tables.tileFields, tileSalt(t), r.tileValuesAt(index))
	}
}

func fault(format string, args ...any) { panic(fmt.Errorf(format, args...)) }

// Layout returns the room's constants.
func (v View) Layout() *Layout { return v.r.layout }

// Frame returns the frame number.
func (v View) Frame() Frame { return v.r.frame }

// Phase returns the phase.
func (v View) Phase() Phase { return v.r.phase }

// Cause returns why the player died, or "".
func (v View) Cause() Cause { return v.r.cause }

// LastID returns the id of the entity that spawned last.
func (v View) LastID() ID { return v.r.lastID }

// SetPhase sets the phase and the cause of death, which may be "".
func (r *GameRoom) SetPhase(phase Phase, cause Cause) {
	if !ident.Valid(phase) || cause != "" && !ident.Valid(cause) {
		fault("phase %.80q or cause %.80q is not a name", phase, cause)
	}
	r.retally(roomSalt()+phaseSalt, mixing.Name(string(r.phase)), mixing.Name(string(phase)))
	r.retally(roomSalt()+causeSalt, mixing.Name(string(r.cause)), mixing.Name(string(cause)))
	r.phase, r.cause = phase, cause
}
