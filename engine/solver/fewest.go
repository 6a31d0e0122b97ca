package solver

import (
	"math"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// fewestPositions is how many positions of a stage are looked at for the sake of a shorter solution.
const fewestPositions = 1 << 17

// polish gives each stage of a solved game its fewest moves, where a small search can settle that.
// It reports whether that is proved for them all. It comes after the solving, so that it never costs a verdict.
func (j *journey) polish() (proved bool) {
	proved = true
	for i := range j.legs {
		if !j.polishLeg(i) {
			proved = false
		}
		if j.Fault != nil {
			j.legs = j.legs[:i+1]
			return false
		}
	}
	return proved
}

func (j *journey) polishLeg(index int) (proved bool) {
	l := &j.legs[index]
	if len(l.solution) == 0 {
		return true
	}
	j.Jump(l.start)
	if !j.rules().TurnBased || j.spent() {
		return false
	}
	carries := j.carries()
	// Where two players have pressed at once, a solution of single moves is better however long it is.
	known, joint := j.countMoves(l.start, l.solution), slices.ContainsFunc(l.solution, func(run commands.Run) bool { return len(run.Batch) > 1 })
	if joint {
		known = math.MaxInt32
	}
	shorter, proved := newTask(j.effort, l.start, nil).fewestMoves(known)
	if shorter != nil && (!carries || j.leadsTo(l.start, shorter, j.legs[index+1].key)) {
		l.solution = shorter
	}
	// Where state is carried, a longer way through this stage may spare moves in the next.
	return proved && !carries && (shorter != nil || !joint)
}

func (e *effort) leadsTo(from *room.Snapshot, input commands.Script, key uint64) bool {
	e.playOut(from, input)
	return e.Room.Key() == key
}

// countMoves counts the frames of an input that begin with the room at rest.
func (e *effort) countMoves(from *room.Snapshot, input commands.Script) (moves int) {
	e.Jump(from)
	for batch := range input.Batches() {
		e.PlayFrame(batch)
		if !e.Room.Busy() {
			moves++
		}
	}
	return moves
}

// fewestMoves looks for a solution with fewer moves than a known one. If that is settled,
// it returns true with the shortest, or with nil if the known one is the shortest.
func (t *task) fewestMoves(known int) (shorter commands.Script, settled bool) {
	s := newBestFirst(t, fewestMoves, t.fewestMovesPlan)
	s.bound = int64(known)
	stage := t.Room.Stage()
	for !s.solved && !s.queue.Empty() && !s.cutShort && s.tree.Len() < fewestPositions {
		s.run(sliceStates, t.options.BudgetBytes)
		t.report(stage, nil)
	}
	if s.solved {
		return s.input(s.solution), !t.controls.partial
	}
	return nil, s.exhausted() && !t.controls.partial
}

func (t *task) fewestMovesPlan(start room.View) (plan state.Plan) {
	// A proof's promises are about frames, which are moves only where the room is never busy.
	if t.hints.Proof != nil && t.hints.Shortest && t.rules().Busy == nil {
		plan = t.hints.Proof(start)
	}
	if plan.Moves == nil {
		return withBatches(plan, t.controls.moves)
	}
	return plan
}
