package state

import (
	"fmt"
	"iter"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// Player returns the player that the rules are dealing with: the one whose turn it is in [Frame.EachPlayer],
// or who has arrived, bumped or been hit. Otherwise it is the first.
func (f *Frame) Player() room.Entity {
	if f.actor != (room.Entity{}) {
		return f.actor
	}
	return f.View.Player()
}

// EachPlayer yields the players in the order of their seats, until the frame is stopped.
// Inside the loop, Player, Direction, Pressed, Arrive and Bump are that player's.
func (f *Frame) EachPlayer() iter.Seq[room.Entity] {
	return func(yield func(room.Entity) bool) { f.eachPlayer(yield) }
}

func (f *Frame) eachPlayer(yield func(room.Entity) bool) {
	actor, direction := f.actor, f.direction
	for player := range f.Players() {
		if f.Stopped() {
			break
		}
		f.actor = player
		f.direction = directionOf(f.Batch(), f.seat())
		if !yield(player) {
			break
		}
	}
	f.actor, f.direction = actor, direction
}

// seat returns that of Player, or 1 in a rule set that has no player.
func (f *Frame) seat() commands.Seat { return max(1, f.Player().Seat()) }

// Pressed reports whether the player gives a standard command in this frame.
func (f *Frame) Pressed(c commands.Command) bool {
	seat := f.seat()
	return slices.ContainsFunc(f.Batch(), func(given commands.Command) bool { return given.Name() == c && given.Seat() == seat })
}

// IsPlayer reports whether an entity counts as a player. Mutators ask this, so that they work under any rule set.
func (f *Frame) IsPlayer(e room.Entity) bool {
	if !e.Exists() {
		return e == f.View.Player()
	}
	if isPlayer := f.machine.rules.IsPlayer; isPlayer != nil {
		return isPlayer(e)
	}
	return f.kindOf(e).Player
}

// Left is the event of [Frame.Leave].
const Left EventType = "left"

// Leave takes a player out of the room for good, as through an exit, together with the rest of its [Bodies] body.
// The other players keep their seats. When the last one leaves, the room is cleared.
func (f *Frame) Leave(player room.Entity) {
	if !player.Exists() {
		return
	}
	if player.Seat() == 0 {
		panic(fmt.Errorf("only a player can leave; to remove this %s, call End", player.Kind()))
	}
	f.Emit(Left, player)
	for piece := range (Bodies{}).Pieces(f.View, player) {
		room.Drive(f.GameRoom).EndPlayer(piece)
	}
	if !f.View.Player().Exists() {
		before := f.actAs(player)
		f.Clear()
		f.actor = before
	}
}

// actAs makes an entity the one that Player returns, if it is a player. It returns the one to go back to.
func (f *Frame) actAs(e room.Entity) (before room.Entity) {
	before = f.actor
	if f.kindOf(e).Player {
		f.actor = e
	}
	return before
}

// directionOf returns a seat's last direction in a batch.
func directionOf(batch commands.Batch, seat commands.Seat) room.Direction {
	for _, c := range slices.Backward(batch) {
		if d := directionNamed(c.Name()); d != room.NoDirection && c.Seat() == seat {
			return d
		}
	}
	return room.NoDirection
}

func directionNamed(c commands.Command) room.Direction {
	switch c {
	case commands.Up:
		return room.Up
	case commands.Right:
		return room.Right
	case commands.Down:
		return room.Down
	case commands.Left:
		return room.Left
	}
	return room.NoDirection
}
