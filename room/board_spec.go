package room

// ObjectID is an object's place in [BoardSpec.Objects].
type ObjectID int32

// BoardSpec declares a board: objects that have no identity, of which each tile holds any set.
// It suits rules that rewrite patterns of tiles. The zero BoardSpec declares none.
type BoardSpec struct {
	// Objects are names, from the bottom of a tile up. They may be in any script, but hold no white space.
	Objects []string
	// Spares name further sheets of the same objects, which are state but are not shown, such as a checkpoint.
	// They are numbered from 1, and the board itself is sheet 0.
	Spares []string
	// Legend is for text boards. A tile shows the stack that it holds whose objects are highest.
	Legend []Stack
}

// Stack is some objects on one tile, from the bottom up, and the character that shows them.
type Stack struct {
	Glyph   rune
	Objects []ObjectID
}
