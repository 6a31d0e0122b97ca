package state

import (
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// The events of [Walking].
const (
	Stepped EventType = "stepped" // An entity has moved by itself.
	Pushed  EventType = "pushed"  // An entity has been pushed.
)

const tileCells = room.TilePx / room.CellPx

// Walking is a ready-made frame, in which the players walk, push, arrive, bump and give up, and each move can be undone.
// Make its Play a rule set's, and set only the funcs that differ:
//
//	Play: state.Walking{Finish: clearIfHome}.Play
type Walking struct {
	// Pace is 0 for a game of turns, where a move is a whole tile at once.
	// For a game in real time, a move is a step of half a tile that lasts this many frames.
	Pace room.Pace
	// DyingFrames is how long giving up takes.
	DyingFrames int32

	// Steer returns the way in which a player at rest tries to move.
	// By default that is the player's direction in the batch, and none while the room is busy.
	Steer func(f *Frame, player room.Entity) room.Direction
	// Free reports whether an entity can make a move. By default it is [Walking.Open].
	Free func(v room.View, e room.Entity, d room.Direction) bool
	// Push makes way for a player whose move is not free, and reports whether it did.
	// By default it moves one [room.Pushable] entity that stands squarely ahead, if that one's move is free.
	Push func(f *Frame, player room.Entity, d room.Direction) bool
	// Moved runs when an entity has made or begun a move.
	Moved func(f *Frame, e room.Entity, d room.Direction)
	// Arrive runs when an entity's move has ended. For a player, the kinds' own Arrive hooks have run by then.
	Arrive func(f *Frame, e room.Entity)
	// Finish runs at the end of each frame that is not stopped. It is the place to clear the room.
	Finish func(*Frame)
}

// Play is one frame.
func (w Walking) Play(f *Frame) {
	for player := range f.EachPlayer() {
		w.walk(f, player)
	}
	f.Turns()
	if f.Stopped() {
		return
	}
	for _, e := range f.Move() {
		w.arrive(f, e)
	}
	if w.Finish != nil && !f.Stopped() {
		w.Finish(f)
	}
}

func (w Walking) walk(f *Frame, player room.Entity) {
	if f.Pressed(commands.GiveUp) {
		f.Kill(GaveUp, w.DyingFrames)
		return
	}
	if !player.AtRest() || player.Has(room.Absent) {
		return
	}
	d := w.steer(f, player)
	if d == room.NoDirection {
		return
	}
	if w.Pace > 0 {
		f.Face(player, d)
	}
	if !w.free(f.View, player, d) && !w.push(f, player, d) {
		f.Bump(d)
		return
	}
	if w.move(f, player, d, Stepped) {
		f.MarkMove()
	}
}

// Move makes any entity at rest take one move if that is free, and reports whether it did. It pushes nothing.
func (w Walking) Move(f *Frame, e room.Entity, d room.Direction) bool {
	return d != room.NoDirection && e.AtRest() && w.free(f.View, e, d) && w.move(f, e, d, Stepped)
}

// Open reports whether nothing [room.Solid] is in the way of an entity's move, nor, unless it is a player, a [room.Obstacle].
func (w Walking) Open(v room.View, e room.Entity, d room.Direction) bool {
	inTheWay := room.Solid | room.Obstacle
	if e.Seat() != 0 {
		inTheWay = room.Solid
	}
	for cells := range w.strideCells() {
		first, second := e.Place().Toward(d, cells).Strip(d)
		if v.Blocked(first, inTheWay) || v.Blocked(second, inTheWay) {
			return false
		}
	}
	return true
}

func (w Walking) strideCells() int32 {
	if w.Pace == 0 {
		return tileCells
	}
	return 1
}

func (w Walking) steer(f *Frame, player room.Entity) room.Direction {
	switch {
	case w.Steer != nil:
		return w.Steer(f, player)
	case f.Busy():
		return room.NoDirection
	}
	return f.Direction()
}

func (w Walking) free(v room.View, e room.Entity, d room.Direction) bool {
	if w.Free != nil {
		return w.Free(v, e, d)
	}
	return w.Open(v, e, d)
}

func (w Walking) push(f *Frame, player room.Entity, d room.Direction) bool {
	if w.Push != nil {
		return w.Push(f, player, d)
	}
	ahead := player.Place().Toward(d, tileCells)
	pushed, found := f.Find(ahead, room.Pushable)
	return found && pushed.AtRest() && w.free(f.View, pushed, d) && w.move(f, pushed, d, Pushed)
}

func (w Walking) move(f *Frame, e room.Entity, d room.Direction, what EventType) bool {
	if !w.begin(f, e, d) {
		return false
	}
	if what == Stepped {
		f.Face(e, d)
	}
	f.Emit(what, e)
	if w.Moved != nil {
		w.Moved(f, e, d)
	}
	if w.Pace == 0 {
		w.arrive(f, e)
	}
	return true
}

func (w Walking) begin(f *Frame, e room.Entity, d room.Direction) bool {
	if w.Pace == 0 {
		return !e.Carried() && f.MoveTo(e, e.Place().Toward(d, tileCells))
	}
	return f.Step(e, d, w.Pace)
}

func (w Walking) arrive(f *Frame, e room.Entity) {
	before := f.actAs(e)
	if e == f.Player() {
		f.Arrive()
	}
	if w.Arrive != nil && e.Exists() && !f.Stopped() {
		w.Arrive(f, e)
	}
	f.actor = before
}
