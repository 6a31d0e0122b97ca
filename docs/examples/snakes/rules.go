// Package snakes is a turn-based game of bodies and gravity. Snakes eat all the fruit, and then leave by the hole.
// They push crates and each other, and all of them fall.
package snakes

import (
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const (
	air    room.Terrain = '.'
	earth  room.Terrain = '#'
	thorns room.Terrain = '^'
)

const (
	head    room.Kind = "head"
	segment room.Kind = "segment"
	crate   room.Kind = "crate"
	fruit   room.Kind = "fruit"
	hole    room.Kind = "hole"
)

// Rules returns the rule set.
func Rules() state.Rules {
	const loose = room.Solid | room.Pushable
	return state.Rules{
		Name: "snakes", Version: 1, TurnBased: true, Seats: 2,
		Ignores: []commands.Command{commands.Shoot, commands.Power}, IgnoresWaits: true,
		Help: "Eat all the fruit, and then take every snake into the hole. Keep off the thorns, and do not fall off the map.",
		Terrain: []room.TerrainSpec{
			{Glyph: air, Name: "air"},
			{Glyph: earth, Name: "earth", Traits: room.Solid},
			{Glyph: thorns, Name: "thorns"},
		},
		Outside: air,
		Kinds: []state.Kind{
			{Name: head, Glyph: '@', Traits: loose, Player: true},
			{Name: segment, Glyph: 'o', Traits: loose},
			{Name: crate, Glyph: 'c', Traits: loose},
			{Name: fruit, Glyph: '*', Traits: room.Solid},
			{Name: hole, Glyph: 'H', Depth: -1, Arrive: enter},
		},
		Setup: joinBodies,
		Play:  state.Walking{Push: makeWay, Moved: follow, Finish: fall}.Play,
		Busy:  func(v room.View) bool { return bodies().Falling(v, room.Down) },
		// This allows "solve --optimal", which then tries every move, breadth first.
		Search: state.Search{Shortest: true, ProvedFor: room.Ref{Name: "snakes", Version: 1}},
	}
}

func bodies() state.Bodies { return state.Bodies{Allows: keepsCratesOffThorns} }

// Thorns stop a crate, so that it can bridge them.
func keepsCratesOffThorns(v room.View, piece room.Entity, d room.Direction) bool {
	return piece.Kind() != crate || v.Terrain(piece.Tile().Next(d)) != thorns
}

// A snake is a head and the segments behind it. Crates that touch are one crate.
func joinBodies(f *state.Frame) {
	for snake := range f.Players() {
		bodies().Join(f, snake, segment)
	}
	for piece := range f.OfKind(crate) {
		bodies().Join(f, piece, crate)
	}
}

// A snake eats the fruit ahead of it, and pushes anything else.
func makeWay(f *state.Frame, snake room.Entity, d room.Direction) bool {
	ahead, found := f.Find(snake.Tile().Next(d).Cell(), room.Solid)
	if found && ahead.Kind() == fruit {
		f.End(ahead)
		f.Emit("eaten", ahead)
		grow(f, snake)
		return true
	}
	return bodies().Push(f, snake, d)
}

// A new segment starts under the tail, and stays there as the snake moves on.
func grow(f *state.Frame, snake room.Entity) {
	var tail room.Entity
	for piece := range bodies().Pieces(f.View, snake) {
		tail = piece
	}
	f.Spawn(room.Spawn{Kind: segment, Place: tail.Place(), Owner: tail})
}

// Each segment takes the tile that the one before it has left.
func follow(f *state.Frame, snake room.Entity, d room.Direction) {
	vacant := snake.Tile().Next(d.Reverse())
	for piece := range bodies().Pieces(f.View, snake) {
		if piece != snake {
			from := piece.Tile()
			f.MoveTo(piece, vacant.Cell())
			vacant = from
		}
	}
}

// The hole opens when no fruit is left.
func enter(f *state.Frame, _ room.Entity) {
	if f.Count(fruit) == 0 {
		f.Leave(f.Player())
	}
}

// After a move, whatever is not held up drops one tile in each frame, and may come to harm.
func fall(f *state.Frame) {
	if f.Busy() {
		bodies().Fall(f, room.Down)
	}
	for e := range f.All() {
		switch e.Kind() {
		case head, segment:
			harmSnake(f, e)
		case crate:
			loseCrate(f, e)
		}
	}
}

// A snake dies if any piece of it drops below the map, or touches thorns.
func harmSnake(f *state.Frame, piece room.Entity) {
	if isBelowMap(f.View, piece) {
		f.Kill("fell", 0)
	} else if f.Terrain(piece.Tile()) == thorns {
		f.Kill("pricked", 0)
	}
}

// The whole crate is lost when any piece of it drops below the map.
func loseCrate(f *state.Frame, piece room.Entity) {
	if isBelowMap(f.View, piece) {
		for part := range bodies().Pieces(f.View, piece) {
			f.End(part)
		}
	}
}

func isBelowMap(v room.View, e room.Entity) bool { return e.Tile().Y == v.Layout().Bounds().Height }
