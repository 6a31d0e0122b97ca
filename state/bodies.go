package state

import (
	"iter"

	"github.com/puzzleroom/puzzleroom/room"
)

// Fell is the event of [Bodies.Fall]: a piece has dropped one tile.
const Fell EventType = "fell"

// Bodies moves groups of entities as one, such as a snake or a wide crate. The zero value is ready to use.
//
// A body is made of pieces: [room.Solid] entities on the map that are linked by ownership, as [Bodies.Join] and
// [room.GameRoom.SetOwner] link them. A solid entity with no link is a body of one piece. Owners are state,
// so bodies need no fields of their own.
//
// A body is pushed, and falls, only if all its pieces are [room.Pushable] and at rest. It moves a whole tile at once.
// Solid terrain stops every piece, and a [room.Obstacle] stops every piece that is not a player.
type Bodies struct {
	// Allows, unless it is nil, can forbid a piece to move one tile along d, as on a ladder or before a fence.
	// That holds its whole body.
	Allows func(v room.View, piece room.Entity, d room.Direction) bool
}

// Join makes one body of an entity and the entities of a kind that touch it side by side, directly or through each other.
// Each becomes owned by the piece that it touches first, so a snake is linked from its head to its tail.
// Entities that already have an owner are left alone. Call it in [Rules.Setup].
func (Bodies) Join(f *Frame, first room.Entity, kind room.Kind) {
	if first.Owner() != 0 {
		return
	}
	joined := []room.Entity{first}
	for i := 0; i < len(joined); i++ { // The list grows as the loop runs.
		for _, d := range room.Directions() {
			for e := range f.At(joined[i].Place().Toward(d, tileCells)) {
				if e.Kind() == kind && e.Owner() == 0 && e != first {
					f.SetOwner(e, joined[i])
					joined = append(joined, e)
				}
			}
		}
	}
}

// Pieces yields an entity, and then the other pieces of its body, those with the fewest links to it first.
// The loop may move and end them.
func (Bodies) Pieces(v room.View, e room.Entity) iter.Seq[room.Entity] {
	return func(yield func(room.Entity) bool) {
		var body entitySet
		body.add(e)
		spread(v, &body, room.NoDirection)
		for i := range body.count {
			if !yield(body.at(i)) {
				return
			}
		}
	}
}

// Push makes way for an entity to move one tile along d, and reports whether the way is then free. It leaves that entity
// where it is. The body ahead moves, and with it each body that it pushes in turn, or else nothing moves at all.
// The pusher's own body never gives way. Push suits [Walking.Push].
func (b Bodies) Push(f *Frame, pusher room.Entity, d room.Direction) bool {
	if d == room.NoDirection || b.stops(f.View, pusher, d) {
		return false
	}
	var moving entitySet
	addAhead(f.View, &moving, pusher, d)
	spread(f.View, &moving, d)
	return !moving.has(pusher) && b.shift(f, &moving, 0, d)
}

// Move moves an entity's whole body one tile along d, pushing other bodies as Push does, and reports whether it could.
// The body itself need not be pushable.
func (b Bodies) Move(f *Frame, e room.Entity, d room.Direction) bool {
	if d == room.NoDirection {
		return false
	}
	var moving entitySet
	moving.add(e)
	spread(f.View, &moving, room.NoDirection)
	own := moving.count
	spread(f.View, &moving, d)
	return b.shift(f, &moving, own, d)
}

// shift moves all the pieces or none. The first own of them move by themselves, and the others are pushed.
func (b Bodies) shift(f *Frame, moving *entitySet, own int, d room.Direction) bool {
	f.AddWork(int32(moving.count))
	for i := range moving.count {
		if piece := moving.at(i); i >= own && !piece.Has(room.Pushable) || b.stops(f.View, piece, d) {
			return false
		}
	}
	for i := range moving.count {
		what := Pushed
		if i < own {
			what = Stepped
		}
		f.carryAlong(moving.at(i), d, what)
	}
	f.arriveAll(moving)
	return true
}

// Fall drops every body that nothing holds up by one tile, and reports whether any fell. Bodies that rest only on
// each other fall together. Call it once a frame, and let [Rules.Busy] ask Falling, so that a fall is part of its turn.
func (b Bodies) Fall(f *Frame, down room.Direction) bool {
	f.AddWork(int32(f.Len()))
	var falling entitySet
	b.addFalling(f.View, &falling, down)
	for i := range falling.count {
		f.carryAlong(falling.at(i), down, Fell)
	}
	f.arriveAll(&falling)
	return falling.count > 0
}

// Falling reports whether Fall would move anything.
func (b Bodies) Falling(v room.View, down room.Direction) bool {
	var falling entitySet
	b.addFalling(v, &falling, down)
	return falling.count > 0
}

// addFalling works from the ground up: a held piece holds the rest of its body, and whatever rests on it.
func (b Bodies) addFalling(v room.View, falling *entitySet, down room.Direction) {
	if down == room.NoDirection {
		return
	}
	var held entitySet
	for e := range v.All() {
		if isPiece(e) && (!e.Has(room.Pushable) || b.stops(v, e, down)) {
			held.add(e)
		}
	}
	spread(v, &held, down.Reverse())
	for e := range v.All() {
		if isPiece(e) && !held.has(e) {
			falling.add(e)
		}
	}
}

// stops reports whether a piece cannot move along d, even if the pieces at rest ahead of it give way.
func (b Bodies) stops(v room.View, piece room.Entity, d room.Direction) bool {
	if !piece.Exists() || piece.Carried() || !piece.AtRest() {
		return true
	}
	inTheWay := room.Solid | room.Obstacle
	if piece.Seat() != 0 {
		inTheWay = room.Solid
	}
	bounds := v.Layout().Bounds()
	withMargin := room.Zone{X: -1, Y: -1, Width: bounds.Width + 2, Height: bounds.Height + 2}
	for _, c := range piece.Place().Toward(d, tileCells).Body() {
		if !withMargin.Contains(c.Tile()) || v.Layout().TerrainTraits(v.Terrain(c.Tile()))&inTheWay != 0 {
			return true
		}
	}
	for e := range v.AlongLine(piece.Place(), d, tileCells) {
		if couldGiveWay := isPiece(e) && e.AtRest(); e.Has(inTheWay) && !couldGiveWay {
			return true
		}
	}
	return b.Allows != nil && !b.Allows(v, piece, d)
}

func isPiece(e room.Entity) bool {
	return e.Exists() && e.Has(room.Solid) && !e.Has(room.Absent) && !e.Carried()
}

// spread adds to some pieces the rest of their bodies, the bodies next to those along d, and so on.
// With no direction it only completes the bodies.
func spread(v room.View, pieces *entitySet, d room.Direction) {
	for i := 0; i < pieces.count; i++ { //nolint:intrange // The set grows as the loop runs.
		piece := pieces.at(i)
		if owner, _ := v.Entity(piece.Owner()); isPiece(owner) {
			pieces.add(owner)
		}
		for owned := range v.OwnedBy(piece) {
			if isPiece(owned) {
				pieces.add(owned)
			}
		}
		addAhead(v, pieces, piece, d)
	}
}

func addAhead(v room.View, pieces *entitySet, of room.Entity, d room.Direction) {
	for e := range v.AlongLine(of.Place(), d, tileCells) {
		if isPiece(e) {
			pieces.add(e)
		}
	}
}

func (f *Frame) carryAlong(piece room.Entity, d room.Direction, what EventType) {
	f.MoveTo(piece, piece.Place().Toward(d, tileCells))
	f.Emit(what, piece)
}

// arriveAll runs the Arrive hooks for the players among some pieces. It comes after all have moved, so that no hook sees half a body.
func (f *Frame) arriveAll(pieces *entitySet) {
	for i := range pieces.count {
		if piece := pieces.at(i); piece.Exists() && piece.Seat() != 0 {
			before := f.actAs(piece)
			f.Arrive()
			f.actor = before
		}
	}
}
