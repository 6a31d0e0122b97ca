// Package analysis answers what a designer asks of a level, by playing it: how short it really is, where a player can
// get stuck, and which mechanics it needs. It works under any rule set. docs/analysis.md describes it.
//
// It counts its work instead of reading a clock. So an analysis that its context does not stop gives the same report
// on every machine, and for any number of jobs. What it calls proved is never the result of a search that was cut short.
package analysis

import (
	"cmp"
	"context"
	"runtime"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// DefaultPositions is the usual bound on the work for one level.
const DefaultPositions = 1_000_000

// Options are an analysis's bounds and wishes. The zero Options are the defaults.
type Options struct {
	// Positions bounds how many are seen, and in proportion the solver's work where those are not all.
	// If it is 0, it is DefaultPositions.
	Positions int64
	// BudgetBytes bounds the memory that a search holds. If it is 0, it is [solver.DefaultBudgetBytes].
	BudgetBytes int64
	// Jobs is how many cores to use. If it is 0, it is all of them. With 1, all runs on the caller's goroutine.
	Jobs int
	// Known are solutions that people have given. They are used where the searches find none that is as short.
	Known []commands.Script
	// Only, if it is not nil, asks about these mechanics alone. If it is empty, the analysis stops at the shortest solution.
	Only []state.Mechanic
	// Graph asks for [Report.Graph].
	Graph bool
	// Report, if not nil, is called now and then, on the caller's goroutine.
	Report func(Progress)
}

func (o Options) withDefaults() Options {
	o.Positions = cmp.Or(max(o.Positions, 0), DefaultPositions)
	o.BudgetBytes = cmp.Or(max(o.BudgetBytes, 0), solver.DefaultBudgetBytes)
	o.Jobs = cmp.Or(max(o.Jobs, 0), runtime.GOMAXPROCS(0))
	return o
}

func (o Options) onlyShortest() bool { return o.Only != nil && len(o.Only) == 0 }

// Progress is how far an analysis has come.
type Progress struct {
	// Positions counts those that have been seen, and States the moves that the solver has tried beside them.
	Positions, States int64
	// EditsTried counts up to Edits. Only [Edits] sets them.
	EditsTried, Edits int
	// Tried is an edit that has just been finished, or nil. With several jobs, only some of the edits are told.
	Tried *Edit
}

// Report is what an analysis found. Each input in it has been played once more, and is a script for [engine.Engine.Play]:
// it leaves out the waits in which a turn runs its course.
type Report struct {
	Status solver.Status
	// Reason is why not every position was seen, or why the solver gave up.
	Reason solver.Reason
	// Message says for people why the level is not solved. It also names an input whose turn never ends, and says if Random.
	Message string
	// Random says that the rules were seen to draw random numbers. The report then holds only for the room's own seed.
	Random bool

	// Input is a solution, and Moves its length.
	Input commands.Script
	Moves int
	// Fired has the mechanics that Input sets off.
	Fired []state.Mechanic
	// Shortest says that no solution has fewer moves. ShortestSolutions then counts those that have as many, up to 2^53.
	Shortest          bool
	ShortestSolutions int64

	// Positions counts the different rooms that were seen at rest and in play, with the first.
	// Complete says that no other can be reached.
	Positions int64
	Complete  bool
	// DeadEnds counts the positions from which no moves clear the level. It is known only if the report is Complete.
	DeadEnds int64
	// Trap is then a shortest input that leads to one, and TrapMoves its length.
	// It is nil if there is none, or the first position is one.
	Trap      commands.Script
	TrapMoves int
	// Endless is an input whose last turn never ends or is past a limit, or nil if none was met. Such a move counts as a loss.
	Endless commands.Script

	// Mechanics has every rule of a source, and each event that is counted or was seen.
	Mechanics []Finding

	// LostAt is the number, from 1, of the move after which the last try could no longer be won. LostAfterFrame is the
	// frame just before that move. Only [AnalyzePlay] sets them, and only if that is settled.
	LostAt         int
	LostAfterFrame room.Frame

	// Graph is nil unless it was asked for, and the report is Complete.
	Graph *Graph
}

// Need is whether a level can be cleared without a mechanic.
type Need string

// The needs.
const (
	// Needed is proved: the level can be cleared, and every solution sets the mechanic off.
	Needed Need = "needed"
	// Optional was seen to fire, and a solution without it was found.
	Optional Need = "optional"
	// Unused is proved: no move in any position sets it off.
	Unused Need = "unused"
	// Unknown is none of those, as far as the bounds allowed.
	Unknown Need = "unknown"
)

// Finding is what is known of one mechanic.
type Finding struct {
	Mechanic state.Mechanic
	// Text is a rule as it is written.
	Text string
	Need Need
	// Input clears the level without an Optional mechanic, and Moves is its length.
	Input commands.Script
	Moves int
}

// Analyze examines the present try of the present level, from an engine's present frame. It leaves the engine alone.
// If a bound is reached or ctx ends, it reports what it has. Its error is a fault in the rules, most often a [*solver.FaultError].
func Analyze(ctx context.Context, eng *engine.Engine, options Options) (Report, error) {
	return newSurvey(ctx, eng, options).run()
}

// Shortest looks only for a shortest solution, and stops when it has one. Its report has no mechanics, and is seldom complete.
func Shortest(ctx context.Context, eng *engine.Engine, options Options) (Report, error) {
	options.Only, options.Graph = []state.Mechanic{}, false
	return Analyze(ctx, eng, options)
}
