package solver

import (
	"fmt"
	"math"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// firstPatience is how many states a stage gets, at first, before it is tried with something else carried into it.
const firstPatience = 1 << 18

// journey solves a game stage by stage. A room on its own is a game of one stage.
//
// What is carried out of one stage may doom the next. The journey then goes back, and clears the stage before
// in a way that leads to another start.
type journey struct {
	*player
	legs []leg
	// shunned holds the keys of the starts that have led nowhere.
	shunned map[uint64]bool

	// doubt is the last search that ended without an answer since the last leg that nothing was carried into.
	doubt *Result
	// patience is how many states a search gets while there may be another start to try.
	patience int64
	// impatient says that one has been cut off.
	impatient bool
	// slowStarts counts the legs whose first search was. At mostSlowStarts it is time for more patience.
	slowStarts, mostSlowStarts int
	// why is the reason of the furthest stage that was found unsolvable.
	why      string
	whyStage room.Stage
}

// leg is a state from which a stage is to be cleared.
type leg struct {
	// input leads there from the leg before.
	input commands.Script
	start *room.Snapshot
	key   uint64
	// endless says that the room never comes to rest.
	endless bool
	// carried says that it may depend on how the stage before was cleared.
	carried bool
	// cleared says that some way on from it has been found.
	cleared bool
}

func (p *player) solve() Result {
	j := &journey{player: p, shunned: map[uint64]bool{}, patience: firstPatience, mostSlowStarts: 3}
	j.push(nil, false)
	for {
		if result, ended := j.step(); ended {
			return result
		}
	}
}

// push makes a leg of the present state, once it is ready for a command.
func (j *journey) push(input commands.Script, carried bool) {
	l := leg{start: new(room.Snapshot), key: j.frame.Key(), carried: carried}
	j.move.reset()
	j.stuck = false
	j.awaitTry()
	l.input = joined(input).Append(nil, j.move.heldFrames)
	l.endless = j.stuck
	j.frame.Save(l.start)
	j.legs = append(j.legs, l)
	if !carried {
		j.forget()
	}
}

// awaitTry waits out a turn and, in a game, a death and the change of room.
func (j *journey) awaitTry() {
	for range mostWaits {
		j.settle()
		phase := j.frame.Phase()
		betweenTries := phase == room.Between || phase == room.Dying && j.frame.Stage() > 0
		if j.stuck || !betweenTries || j.options.OneStage && j.frame.Cause() != "" {
			return
		}
		j.play(nil)
	}
	j.stuck = true
}

func (j *journey) forget() {
	clear(j.shunned)
	j.doubt = nil
	j.impatient = false
	j.slowStarts = 0
}

func (j *journey) last() *leg { return &j.legs[len(j.legs)-1] }

// input returns the way to the last leg, and then some more.
func (j *journey) input(more commands.Script) commands.Script {
	var parts []commands.Script
	for _, l := range j.legs {
		parts = append(parts, l.input)
	}
	return joined(append(parts, more)...)
}

// step searches from the last leg, and goes on or back.
func (j *journey) step() (result Result, ended bool) {
	j.frame.Restore(j.last().start)
	if j.frame.Phase() == room.Cleared {
		return Result{Status: Solved, Input: j.input(nil)}, true
	}
	stage, carries := j.frame.Stage(), j.carries()
	result = j.search(clearing)
	switch {
	case result.Status == Solved:
		j.playOut(result.Input)
		if j.frame.Stage() == stage {
			return Result{Status: Solved, Input: j.input(result.Input)}, true
		}
		j.last().cleared = true
		j.push(result.Input, carries)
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
	game := j.frame.Layout().Game()
	if game == nil || j.options.OneStage || j.frame.Stage() == game.Stages() {
		return false
	}
	return j.rules().Carry != nil && game.Layout(j.frame.Stage()+1).Rules().Name == j.frame.Layout().Rules().Name
}

// mayTryAgain reports whether dying would lead to another state of the present stage.
func (j *journey) mayTryAgain() bool {
	return j.frame.Stage() > 0 && !j.options.OneStage && j.frame.Lives() != 1 && j.frame.Phase() != room.Waiting && j.alive()
}

func (j *journey) search(g goal) Result {
	j.stuck = false
	switch {
	case j.last().endless && j.spent():
		return Result{Status: GaveUp, Reason: j.stopReason()}
	case j.last().endless:
		return Result{Status: Unsolvable, Why: "the turn under way never ends"}
	case !j.alive():
		return Result{Status: Unsolvable, Why: "the player is dead"}
	}
	if j.options.Optimal && j.err == nil {
		j.err = j.checkOptimal()
	}
	if j.last().carried || len(j.shunned) > 0 {
		j.pauseStates = j.states + j.patience
	}
	defer func() { j.pauseStates = math.MaxInt64 }()
	return newPortfolio(newTask(j.player, g, j.shunned)).run()
}

func (j *journey) checkOptimal() error {
	switch {
	case !j.rules().Search.Shortest:
		return fmt.Errorf("%w under rule set %q", ErrNotOptimal, j.frame.Layout().Rules().Name)
	case j.unproved() != "":
		return fmt.Errorf("%w %s", ErrNotOptimal, j.unproved())
	case j.carries():
		return fmt.Errorf("%w in a game that carries state from room to room", ErrNotOptimal)
	case j.mayTryAgain():
		return fmt.Errorf("%w in the middle of a game's room, where a new try may be quicker", ErrNotOptimal)
	}
	return nil
}

// playOut plays an input from the last leg.
func (j *journey) playOut(input commands.Script) {
	j.frame.Restore(j.last().start)
	for batch := range input.Batches() {
		j.play(batch)
	}
}

func (j *journey) noteDoubt(result Result) {
	if result.Status != GaveUp {
		return
	}
	result.Input = j.input(result.Input)
	j.doubt = &result
	if result.Reason == OutOfStates {
		j.impatient = true
		if !j.last().cleared {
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
		return j.tryAgain()
	}
	return true
}

// beMorePatient starts again from the last leg that nothing was carried into.
func (j *journey) beMorePatient() {
	for j.last().carried {
		j.legs = j.legs[:len(j.legs)-1]
	}
	j.forget()
	j.patience *= 4
	j.mostSlowStarts++
}

// tryAgain looks for a way to die, if the search began in the middle of a stage.
func (j *journey) tryAgain() bool {
	j.frame.Restore(j.last().start)
	j.stuck = false
	if len(j.legs) > 1 || !j.mayTryAgain() {
		return false
	}
	clear(j.shunned)
	result := j.search(dying)
	if result.Status != Solved {
		j.noteDoubt(result)
		return false
	}
	doubt := j.doubt
	j.playOut(result.Input)
	j.push(result.Input, false)
	j.doubt = doubt
	return true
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
	return result
}
