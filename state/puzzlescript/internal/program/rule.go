package program

// A Movement is a set of the ways in which the object on one layer of a tile wants to move.
type Movement uint8

// The movements. A rule runs in one of the first four.
const (
	Up Movement = 1 << iota
	Down
	Left
	Right
	Action

	AnyMovement = Up | Down | Left | Right | Action
)

// Commands is a set of the commands that follow a rule.
type Commands uint32

// The commands. The one written sfxN is Sfx0 << N, for N up to 10.
const (
	Again Commands = 1 << iota
	Cancel
	Checkpoint
	Restart
	Win
	Message
	Sfx0

	// PlayCommands are those that change what happens. The others are sounds and messages.
	PlayCommands = Again | Cancel | Checkpoint | Restart | Win
)

// A Group is a run of rules that is repeated until none of them changes anything. It is never empty.
type Group struct {
	Rules []Rule
	// Random groups apply one match of one rule, once.
	Random bool
	// Loop is the number of groups in the loop that this one ends, itself included, or 0 if it ends none.
	Loop int
}

// A Rule is one concrete rule: its properties, movements and direction have been expanded as far as they need to be.
type Rule struct {
	Line int
	// Written counts the rules of the source, from 0, up to the one that this was expanded from.
	Written int
	// Direction leads from each cell of a bracket to the next.
	Direction Movement
	Brackets  [][]Cell
	// Rewrites is false for a rule whose right side has only commands.
	Rewrites bool
	Rigid    bool
	Commands Commands
	Message  string
}

// A Cell tests one tile, and says what becomes of it. Or it is an ellipsis, with no other field set;
// a bracket has at most two of those, and never at its ends.
type Cell struct {
	Ellipsis bool

	Present []Object   // All of these are on the tile,
	Absent  []Object   // and none of these,
	AnyOf   [][]Object // and at least one of each of these.
	Moving  []Motion   // The layer has all of the movement's bits.
	Still   []Layer    // The layer has no movement.

	// Change is nil where the tile stays as it is.
	Change *Change
}

// A Motion is a movement on a layer.
type Motion struct {
	Layer    Layer
	Movement Movement
}

// A Change rewrites a tile. All that it removes goes before anything is added. Its lists are in rising order, without repeats.
type Change struct {
	Remove, Add []Object
	// Stop takes movement bits off a layer, and Start puts them on.
	Stop, Start []Motion
	// Steered layers lose all their movement too. They are those whose object the right side gives a movement word,
	// drops, or no longer names outright. A rigid rule answers for them.
	Steered []Layer
	// OneOf are the objects of which one is drawn and added, in place of what its layer held, at rest.
	OneOf []Object
	// Scatter are the layers that each get a direction by a draw.
	Scatter []Layer
}
