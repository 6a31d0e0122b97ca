package solver

import (
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// goal is how a task's room is to end.
type goal uint8

const (
	clearing goal = iota
	// dying is for the sake of a new try.
	dying
)

// task is what the searches from one state share.
type task struct {
	*player
	goal goal
	// shunned holds the keys of the next stage's starts that do not count as a success.
	shunned map[uint64]bool
	// start is also the base of every packed state.
	start    *room.Snapshot
	hints    state.Search
	controls controls
	swaps    swaps
}

// newTask starts from the player's present state.
func newTask(p *player, g goal, shunned map[uint64]bool) *task {
	t := &task{player: p, goal: g, shunned: shunned, start: new(room.Snapshot)}
	p.frame.Save(t.start)
	if g == clearing {
		t.hints = p.rules().Search
	}
	// A proof keeps some way to clear the room, and not every way.
	if p.unproved() != "" || len(shunned) > 0 {
		t.hints.Proof = nil
	}
	t.controls = controlsOf(p.machine.For(p.frame.View), p.frame.View, p.bans)
	t.swaps = learnSwaps(p, t.start)
	return t
}

// unproved names what the rule set's promises do not cover in the present room, or is "".
func (p *player) unproved() string {
	hints, layout := p.rules().Search, p.frame.Layout()
	if layout.Rules() != hints.ProvedFor {
		return fmt.Sprintf("under rule set %q", layout.Rules().Name)
	}
	for _, mutator := range layout.Mutators() {
		if !slices.Contains(hints.ProvedUnder, mutator) {
			return fmt.Sprintf("under mutator %q", mutator.Name)
		}
	}
	for _, banned := range p.options.Without {
		if !slices.Contains(hints.ProvedWithout, banned) {
			return fmt.Sprintf("without %q", banned)
		}
	}
	return ""
}

// finish is for a move that has ended the room. It reports whether that meets the goal.
// In a game the move then ends at the next stage's start.
func (t *task) finish() bool {
	phase := t.frame.Phase()
	switch {
	case t.stuck:
		return false
	case t.goal == dying:
		return phase != room.Failed && t.frame.Cause() != ""
	case phase != room.Between:
		return phase == room.Cleared
	case t.frame.Cause() != "":
		return false
	case t.options.OneStage:
		return true
	}
	t.play(nil)
	t.stuck = true
	return t.err == nil && !t.shunned[t.frame.Key()]
}
