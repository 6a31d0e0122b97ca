package solver

import (
	"cmp"
	"fmt"
	"math"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine/internal/search"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// firstPatience is how many states a stage gets, at first, before it is tried with something else carried into it.
const firstPatience = 1 << 18

// journey solves a game stage by stage. A room on its own is a game of one stage.
//
// What is carried out of one stage may doom the next. The journey then goes back, and clears the stage before
// in a way that leads to another start.
type journey struct {
	*effort
	legs []leg
	// shunned holds the keys of the starts that have led nowhere.
	shunned map[uint64]bool

	// doubt is the last search that ended without an answer since the last leg that nothing was carried into.
	doubt *Result
	// patience is how many states a search gets while there may be another start to try.
	patience int64
	// impatient says that a search has been cut off for lack of patience.
	impatient bool
	// slowStarts counts the legs whose first search was cut off. At mostSlowStarts it is time for more patience.
	slowStarts, mostSlowStarts int
	// why is the reason of the furthest stage that was found unsolvable.
	why      string
	whyStage room.Stage
	// refusal is why Options.Optimal cannot be granted.
	refusal error
}

// leg is a state from which a stage is to be cleared.
type leg struct {
	// lead is the waits that bring the room to rest at start.
	lead  commands.Script
	start *room.Snapshot
	// key is that of the room before the lead.
	key uint64
	// endless says that the room never comes to rest.
	endless bool
	// excluded, unless it is "", says which mechanic that is ruled out has fired before any move.
	excluded string
	// carried says that it may depend on how the stage before was cleared.
	carried bool
	// solution is the last way on from start that was found, if any.
	solution commands.Script
}

func (e *effort) solve() (Result, error) {
	j := &journey{effort: e, shunned: map[uint64]bool{}, patience: firstPatience, mostSlowStarts: 3}
	j.push(false)
	var result Result
	for ended := false; !ended && j.Fault == nil && j.refusal == nil; {
		result, ended = j.step()
	}
	if result.Status == Solved {
		result.Shortest = j.options.Optimal || !j.options.AnySolution && j.polish()
		result.Input = j.input(j.last().solution)
	}
	if j.Fault != nil {
		return Result{}, &FaultError{Input: j.input(j.faultInput), Err: j.Fault}
	}
	if result.Status == Solved {
		result.Moves = j.moves()
	}
	result.States, result.NeverFired = j.states, j.neverFired
	return result, j.refusal
}

// push makes a leg of the present state, once it is ready for a command.
func (j *journey) push(carried bool) {
	l := leg{start: new(room.Snapshot), key: j.Room.Key(), carried: carried}
	atOpening := len(j.legs) > 0 || j.AtOpening()
	j.watch()
	j.Forget()
	j.awaitTry()
	l.excluded = j.whyExcluded(atOpening)
	l.lead, l.endless = j.Log.Script(), j.Stuck
	j.Room.Save(l.start)
	j.legs = append(j.legs, l)
	if !carried {
		j.forgetFailures()
	}
}

// awaitTry waits out a turn and, in a game, a death and the change of room.
func (j *journey) awaitTry() {
	for range state.MaxWaits {
		j.Settle()
		phase := j.Room.Phase()
		betweenTries := j.Room.Stage() > 0 && (phase == room.Between || phase == room.Dying)
		if j.Stuck || !betweenTries || j.options.OneStage && (j.Room.Cause() != "" || j.Log.Frames() > 0) {
			return
		}
		j.PlayFrame(nil)
	}
	j.Stuck = true
}

func (j *journey) forgetFailures() {
	clear(j.shunned)
	j.doubt = nil
	j.impatient = false
	j.slowStarts = 0
}

func (j *journey) last() *leg { return &j.legs[len(j.legs)-1] }

// input returns the way to the last leg's start, and then some more.
func (j *journey) input(more commands.Script) commands.Script {
	var parts []commands.Script
	for _, l := range j.legs {
		parts = append(parts, l.lead, l.solution)
	}
	parts[len(parts)-1] = more
	return search.Join(parts...)
}

// moves counts those of a solved game, or is 0 if any of its stages is in real time.
func (j *journey) moves() (moves int) {
	for _, l := range j.legs {
		j.Jump(l.start)
		if !j.rules().TurnBased {
			return 0
		}
		moves += j.countMoves(l.start, l.solution)
	}
	return moves
}

// step searches from the last leg, and goes on or back.
func (j *journey) step() (result Result, ended bool) {
	j.Jump(j.last().start)
	if j.Won() && j.last().excluded == "" {
		return Result{Status: Solved}, true
	}
	stage, carries := j.Room.Stage(), j.carries()
	result = j.search()
	switch {
	case j.Fault != nil || j.refusal != nil:
		return Result{}, true
	case result.Status == Solved:
		j.last().solution = result.Input
		j.playOut(j.last().start, result.Input)
		if j.Room.Stage() == stage {
			return Result{Status: Solved}, true
		}
		j.push(carries)
		return Result{}, false
	case result.Status == Unsolvable && stage >= j.whyStage:
		j.why, j.whyStage = result.Why, stage
	}
	j.noteDoubt(result)
	if j.spent() && j.doubt != nil || !j.goBack() {
		return j.verdict(), true
	}
	return Result{}, false
}

// carries reports whether the present stage may pass something on to the next.
func (j *journey) carries() bool {
	game := j.Room.Layout().Game()
	if game == nil || j.options.OneStage || j.Room.Stage() == game.Stages() {
		return false
	}
	return j.rules().Carry != nil && game.Layout(j.Room.Stage()+1).Rules().Name == j.Room.Layout().Rules().Name
}

func (j *journey) search() Result {
	switch {
	case j.last().endless && j.spent():
		return Result{Status: GaveUp, Reason: j.stopReason()}
	case j.last().endless:
		return Result{Status: Unsolvable, Why: "the turn under way never ends"}
	case j.last().excluded != "":
		return Result{Status: Unsolvable, Why: j.last().excluded}
	case !j.Alive():
		return Result{Status: Unsolvable, Why: "the player is dead"}
	}
	if j.options.Optimal {
		j.refusal = j.checkOptimal()
	}
	if j.refusal != nil {
		return Result{}
	}
	if j.last().carried || len(j.shunned) > 0 {
		j.pauseStates = j.states + j.patience
	}
	defer func() { j.pauseStates = math.MaxInt64 }()
	return newPortfolio(newTask(j.effort, j.last().start, j.shunned)).run()
}

func (j *journey) checkOptimal() error {
	switch {
	case !j.rules().Search.Shortest:
		rules := j.Room.Layout().Rules()
		return fmt.Errorf("%w under rule set %q; its author can allow it with Search: state.Search{Shortest: true, ProvedFor: room.Ref{Name: %[2]q, Version: %d}}",
			ErrNotOptimal, rules.Name, rules.Version)
	case j.unproved() != "":
		return fmt.Errorf("%w %s", ErrNotOptimal, j.unproved())
	case j.carries():
		return fmt.Errorf("%w in a game that carries state from room to room; solve one of its rooms at a time", ErrNotOptimal)
	}
	return nil
}

func (j *journey) noteDoubt(result Result) {
	if result.Status != GaveUp {
		return
	}
	result.Input = j.input(result.Input)
	j.doubt = &result
	if result.Reason == OutOfStates {
		j.impatient = true
		if j.last().solution == nil {
			j.slowStarts++
		}
	}
}

// goBack leaves a leg that has led nowhere, and reports whether there is anything else to try.
func (j *journey) goBack() bool {
	l := j.last()
	switch {
	case j.slowStarts >= j.mostSlowStarts || j.impatient && !l.carried:
		j.beMorePatient()
	case l.carried:
		j.shunned[l.key] = true
		j.legs = j.legs[:len(j.legs)-1]
	default:
		return false
	}
	return true
}

// beMorePatient starts again from the last leg that nothing was carried into.
func (j *journey) beMorePatient() {
	for j.last().carried {
		j.legs = j.legs[:len(j.legs)-1]
	}
	j.forgetFailures()
	j.patience *= 4
	j.mostSlowStarts++
}

func (j *journey) verdict() Result {
	if j.doubt != nil {
		return *j.doubt
	}
	result := Result{Status: Unsolvable, Why: j.why}
	switch {
	case j.whyStage == 0:
	case j.why == "":
		result.Why = fmt.Sprintf("every way through stage %d fails", j.whyStage)
	default:
		result.Why = fmt.Sprintf("in stage %d, %s", j.whyStage, j.why)
	}
	if j.Drew {
		result.Why = cmp.Or(result.Why, "every way fails") + " with the random numbers of this seed"
	}
	return result
}
