// Package state advances a room by one frame for each batch of commands. Its [Machine] holds no state:
// the next frame depends on the room and the batch, and on nothing else.
//
// A game is declared as data: [Rules] with their [Kind] values, and [Mutator] values. Every func in them
// is optional, and must keep all that it remembers in the room's declared fields.
package state

import (
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// Rules is a rule set. To extend one, take a copy, give it a name of its own, and append to its lists.
type Rules struct {
	// Name and Version are what a room file asks for. A change that alters any frame of a stored replay is a new version.
	Name    string
	Version int32
	// TurnBased tells frontends to play a frame for each key press, and not 60 a second.
	// So a player gives one command at a time, and searches do the same.
	TurnBased bool
	// TickMillis, if not 0, tells frontends to send the command "tick" this often.
	TickMillis int32
	// Help tells a new player the goal and the rules, in a few sentences.
	Help string
	// LURD says that the rule set plays like Sokoban, so that tools may read and write its moves as the letters
	// l, u, r and d, in upper case for a push.
	LURD bool
	// Vetted, if it is the rule set's own name and version, promises that its hooks have been tested: they keep no state
	// outside the room, and read only declared names. Tools then run fewer of their costly checks.
	// A copy under another name or version does not inherit the promise.
	Vetted room.Ref

	// These declarations are those of [room.Schema].
	Terrain            []room.TerrainSpec
	Outside            room.Terrain
	Ragged             bool
	Glyphs             []room.Glyph
	Fields, TileFields []room.Field
	Board              room.BoardSpec
	Keys               []room.Key
	Tags               []string
	Seats              commands.Seat
	Check              func(room.View, *room.Report)

	Kinds    []Kind
	Commands []Command
	Phases   []Phase
	Counters []Counter

	// Ignores lists the standard commands that these rules never read, and IgnoresWaits says that an empty batch changes
	// nothing in a room at rest. Neither is then among a player's moves, which spares searches and agents from trying them.
	// Both are set aside under a mutator that Search.ProvedUnder does not list, and in a renamed copy of the rule set
	// that Search.ProvedFor names.
	Ignores      []commands.Command
	IgnoresWaits bool

	// Setup completes frame 0, after the room file's entities have spawned.
	Setup func(*Frame)
	// Carry runs when a room of a game has been cleared and the next, which has the same rule set, has been set up.
	// What it writes is there again in each new try of that room.
	Carry func(cleared room.View, next *Frame)
	// Play is one active frame. [Walking] has a ready-made one. If it is nil, a frame is [Frame.Turns] and then
	// [Frame.Move], and nothing calls Arrive or Bump, heeds giveup or marks a move to undo.
	Play func(*Frame)
	// Busy reports whether a turn is still under way, as while a crate slides. Waits must bring the room to rest.
	Busy func(room.View) bool
	// IsPlayer says which entities count as the player for mutators. By default those of a Player kind do.
	IsPlayer func(room.Entity) bool

	// HUD appends the gauges that a frontend shows.
	HUD func(room.View, []Gauge) []Gauge
	// Marks appends what a frontend draws on the terrain.
	Marks func(room.View, []Mark) []Mark
	// Art is pictures of its own.
	Art Art
	// Camera says what a frontend follows. By default that is the middle of the players.
	Camera func(room.View) Camera

	// Presentation is the pace, the sounds and the like that the players give it.
	Presentation Presentation
	// Source is for a rule language, to say how its rules and levels are written.
	Source Source

	// Search speeds up the solver.
	Search Search
}

// Kind is one sort of entity, and how it acts.
type Kind struct {
	// These declarations are those of [room.KindSpec].
	Name      room.Kind
	Glyph     byte
	Traits    room.Traits
	Groups    []room.Group
	Modes     []room.ModeSpec
	Fields    []room.Field
	Facing    room.Direction
	Player    bool
	SpawnOnly bool
	// Idle makes it spawn off the active list, although it has a Turn.
	Idle bool

	// Spawn runs once for each one, whether it comes from the room file or spawns in play.
	Spawn func(*Frame, room.Entity)
	// End runs at the close of the frame in which it ended, while its handle can still be read.
	End func(*Frame, room.Entity)
	// Turn runs once a frame while it is active, and at rest or [room.Restless].
	Turn func(*Frame, room.Entity)
	// Hit runs when it is the target of a hit that no mutator cancelled.
	Hit func(*Frame, Hit)
	// Arrive runs when the player arrives exactly on it.
	Arrive func(*Frame, room.Entity)
	// Bump runs when it is in the way of a step that the player tries.
	Bump func(*Frame, room.Entity)

	// Depth orders drawing: a greater one is in front.
	Depth int32
	// Look names the picture that suits it now, such as "open", or is "" for the plain one.
	Look func(room.View, room.Entity) string
}

// Counter is a part of a run's score, such as Sokoban's pushes. It is not state, so a new one changes no hash.
type Counter struct {
	Name string
	// Event is what it counts.
	Event EventType
}

// Phase is a phase that a rule set adds to the standard ones. Rules enter and leave it with SetPhase.
type Phase struct {
	Name room.Phase
	// Play is one frame in this phase.
	Play func(*Frame)
	// Live makes this phase's frames run as active ones do: Turns, Arrive, Bump and [Walking] work in it.
	// Without it the world stands still, since [Frame.Stopped] is true.
	Live bool
}

// Mutator changes how a room plays under any rule set. A room file lists its mutators, and they run in that order.
type Mutator struct {
	Name    string
	Version int32
	// Vetted is as in [Rules].
	Vetted room.Ref
	// Fields join the room's own, and Keys the room file's.
	Fields []room.Field
	Keys   []room.Key

	// Commands returns the batch to play. It may change the one that it is given.
	Commands func(*Frame, commands.Batch) commands.Batch
	// Hit returns the hit to deal, or false to cancel it.
	Hit func(*Frame, Hit) (Hit, bool)
	// Spawn is told of every entity, those of the room file included.
	Spawn func(*Frame, room.Entity)
	// Turn runs at the end of each frame that is still active.
	Turn func(*Frame)
	// Event reports whether to keep an event.
	Event func(room.View, Event) bool
	// HUD adds to the gauges, or changes them.
	HUD func(room.View, []Gauge) []Gauge
}

// Hit is one thing harming another. Its Source does not exist if the harm came from the terrain.
type Hit struct {
	Source, Target room.Entity
	Cause          room.Cause
}
