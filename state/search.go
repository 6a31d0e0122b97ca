package state

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// Search is what a rule set tells the solver. The zero Search says nothing, and the solver then tries
// every set of commands in every state. docs/solver.md has an example.
//
// The solver tells states apart by [room.View.Key], so rules that go by time must count it in a field of
// their own, and not read the frame number.
//
// Its funcs may be called several times for one room. Their view is valid only until they return.
type Search struct {
	// Guide returns a plan for finding a solution soon. It may be wrong in any way: what it finds is replayed,
	// and its failure proves nothing. So an extended rule set can keep it.
	Guide func(start room.View) Plan

	// Distance returns a func that estimates how far a state is from being cleared, in any unit. It is for agents, and
	// is asked after each of their moves. So it should be quick, allocate nothing and depend on the state alone.
	Distance func(start room.View) func(room.View) int32

	// Proof returns a plan that is trusted: if no solution is left, the room is called unsolvable. Its Moves must
	// lead to a solution from every state that has one, and its Estimate may call only the others Hopeless.
	// Of two states with one Key, the one at the earlier frame must be at least as good.
	Proof func(start room.View) Plan
	// Shortest promises also that the proof's moves leave out no shortest solution, and that its Cost is never
	// more than the frames still needed. Without it the solver refuses to look for the fewest frames.
	// With no Proof, it asks for a breadth-first search of every set of commands.
	Shortest bool
	// Position returns a func that digests a room at rest, leaving out what cannot affect later play: which of two
	// like boxes is which, for instance. It is trusted, since the analysis looks at only one room with each digest.
	// If it is nil, the digest is [room.View.Key].
	Position func(start room.View) func(room.View) uint64
	// ProvedFor is the rule set, and ProvedUnder the mutators, for which Proof, Shortest and Position hold.
	// In any other room they are ignored. So a copy of a rule set under a new name or version inherits no promise,
	// and a Proof without ProvedFor is never used.
	ProvedFor   room.Ref
	ProvedUnder []room.Ref
	// ProvedWithout lists the commands that a search may be told to do without, and still trust the Proof
	// once the moves that hold them are left out.
	ProvedWithout []commands.Command
}

// Proved reports whether the promises hold in a room, by its rule set and mutators.
func (s *Search) Proved(layout *room.Layout) bool {
	unlisted := func(mutator room.Ref) bool { return !slices.Contains(s.ProvedUnder, mutator) }
	return layout.Rules() == s.ProvedFor && !slices.ContainsFunc(layout.Mutators(), unlisted)
}

// Plan steers one search. Every func is optional. They are called on one goroutine, in an order that depends
// only on the room, so they may share caches; the solver's memory budget does not count those.
type Plan struct {
	// Moves plays each move that is worth trying from the trial's state. A move may last many frames.
	// If it is nil, a move is one batch.
	Moves func(Trial)
	// Key is the same for states of which only one need be searched. If it is nil, it is [room.View.Key].
	Key func(room.View) uint64
	// Estimate judges a state when its key is first met. If it is nil, the search is breadth first.
	Estimate func(room.View) Estimate
	// Explain says for people why a proof's Estimate calls a state Hopeless, as in "the exit cannot be reached".
	Explain func(room.View) string
	// Next returns a different plan, with which to start afresh when a guide's has run out of states or had its
	// share of them. If it is nil, the plan runs to its end, as a proof's always does.
	Next func() Plan
}

// Estimate is how promising a state is.
type Estimate struct {
	// Cost is how far the room is from being cleared: in frames for a proof, in any unit for a guide.
	// A search that gives up reports the state with the least.
	Cost int32
	// Delay puts a guide's state off for some other reason, such as being much like those before it.
	// In each lane a guide goes on from the state with the least Cost plus Delay, and of those the first met.
	Delay int32
	// Lane sorts a guide's states into a few groups, which take turns. Name it by what Cost cannot weigh, such as
	// the ammunition left, and a lane of states that look good but are lost will not starve the others.
	Lane uint64
	// Familiarity, unless it is 0, also puts a guide's state in one more lane, where the least familiar state goes first
	// and Cost only breaks ties. That lane keeps exploring where Cost misleads.
	Familiarity int32
	// Hopeless says that the room cannot be cleared from here.
	Hopeless bool
}

// Trial is a room in which a plan tries its moves. It is valid until Moves returns.
type Trial struct {
	// View follows the room as it is played.
	room.View
	// Play plays one frame, and then waits for as long as the room is busy. It reports whether play can go on.
	// The solver itself notices a cleared room, and undoes a mutator that only swaps commands.
	Play func(commands.Batch) bool
	// Keep ends a move at the present state, unless play cannot go on. Playing on from there makes a longer move.
	// It calls the plan's Key and Estimate, so Moves must not rely on scratch memory that it shares with those.
	Keep func()
	// Back returns to the state that the trial began with.
	Back func()
}
