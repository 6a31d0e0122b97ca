// Package relaxed judges an Eggerland room by a looser game in which time stands still and every obstacle has a price.
// It only orders a search, so it may be wrong.
package relaxed

import "github.com/puzzleroom/puzzleroom/room"

// Ground is what a tile means to the looser game.
type Ground uint8

// The grounds. An arrow is ArrowBase plus its direction.
const (
	Floor Ground = iota
	Grass
	ArrowBase
	_
	_
	_
	_
	Water
	Lava
	Tree
	Rock
	// Wall is the rock around the map, which no hammer breaks.
	Wall
)

func (g Ground) firm() bool { return g < Water }

func (g Ground) opposes(d room.Direction) bool { return g == ArrowBase+Ground(d.Reverse()) }

// Role is what an entity means to the looser game.
type Role uint8

// The roles. Those before Heart are solid, and those from Raft on are on the move and claim no cell.
const (
	Framer Role = iota
	Egg
	// Sitter stays where it is unless it is shot, and Fixed whatever happens.
	Sitter
	Fixed
	Heart
	Chest
	Raft
	// Roamer can be shot, and Patrol cannot.
	Roamer
	Patrol
	// Away is a monster that will be back, and Passing a missile or whatever else is in nobody's way.
	Away
	Passing
)

// Threat is how a thing kills.
type Threat uint8

// The threats.
const (
	Harmless Threat = iota
	// Gazes along its row and column.
	Gazes
	// Spits along its facing, once the hearts are gone.
	Spits
	// Chases Lolo, at the latest once the hearts are gone.
	Chases
	// Dozes off where it meets Lolo, and is then as good as a framer.
	Dozes
)

// Thing is an entity other than Lolo.
type Thing struct {
	Role   Role
	Threat Threat
	Facing room.Direction
	Place  room.Cell
	// Home is where a monster comes back. It matters only if there are warps.
	Home room.Cell
}

// Supplies counts what Lolo has or can still pick up.
type Supplies struct{ Shots, Hammers, Bridges, Arrows int32 }

// Scene is one state of a room.
type Scene struct {
	// Ground holds the map's tiles in reading order, and GroundKey is a digest of it.
	Ground    []Ground
	GroundKey uint64
	Things    []Thing
	Lolo      room.Cell
	// Goal is the chest, or the exit once that is open.
	Goal     room.Cell
	Supplies Supplies
}
