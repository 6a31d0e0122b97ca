// Package program is the compiled form of a PuzzleScript game: plain data that the compiler fills and the runtime reads.
// Nothing in it changes once it is compiled, so rules may share their slices.
package program

// An Object is an index into [Program.Objects].
type Object int32

// A Layer is a collision layer, counted from 0 at the bottom. A tile holds at most one object of each.
type Layer int32

// A Program is all that decides how a game's levels play and sound.
type Program struct {
	// Objects are in the order of the collision layers, so those of one layer are neighbours.
	Objects []Declaration
	Layers  int
	Player  Filter
	// Early groups run before things move, and Late ones after.
	Early, Late []Group
	// Goals must all hold for a level to be won. With none, only the command can win.
	Goals  []Goal
	Sounds []Sound

	RunRulesOnLevelStart  bool
	RequirePlayerMovement bool
	NoAction              bool
	NoRestart             bool

	// PlayerHasPoses says that the player's objects differ only in looks. It guides a search, and has no effect on play.
	PlayerHasPoses bool
}

// A Declaration is an object's name, in lower case, and its layer.
type Declaration struct {
	Name  string
	Layer Layer
}

// A Filter picks the tiles that hold any of its objects or, for an aggregate, all of them.
type Filter struct {
	Objects   []Object
	Aggregate bool
}

// A Quantifier says how many of a win condition's subjects must be on its target.
type Quantifier uint8

// The quantifiers. The language's "any" is Some.
const (
	No Quantifier = iota
	Some
	All
)

// A Goal is one win condition. A Target with no objects stands for every object, as when the condition has no "on".
type Goal struct {
	Quantifier      Quantifier
	Subject, Target Filter
}

// A Trigger is what sets off a sound.
type Trigger uint8

// The triggers. A sound for the verb "action" is an OnMove whose direction is [Action].
const (
	OnMove Trigger = iota
	OnCantMove
	OnCreate
	OnDestroy
	OnCommand
	OnStartLevel
	OnEndLevel
)

// A Sound is one line of the sounds section.
type Sound struct {
	Trigger    Trigger
	Objects    []Object // Of OnMove, OnCantMove, OnCreate and OnDestroy.
	Directions Movement // Of OnMove and OnCantMove.
	Command    Commands // Of OnCommand: one of Cancel, Restart, Message (for "showmessage") and the Sfx commands.
	Seed       int32
}

// A Level is a board at its start.
type Level struct {
	Width, Height int
	// Stacks are the different tiles, each as its objects from the bottom up.
	Stacks [][]Object
	// Tiles has an index into Stacks for each tile, row by row.
	Tiles []uint16
}
