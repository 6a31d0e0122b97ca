package solver

import (
	"math"
	"math/bits"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine/internal/search"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const (
	// A search's turn is sliceStates, or minorSliceStates while another is more likely to end the matter.
	sliceStates      = 4096
	minorSliceStates = 256
	// unitStates is the length of the guide's shortest attempts.
	unitStates = 12 * sliceStates
	// breadthStates is how long a search without a guide goes breadth first, which gives the shortest solutions.
	breadthStates = 8 * sliceStates
	// dryAttempts in a row that run out of states suggest that there is no solution to find.
	// After mostDryAttempts the guide is dropped.
	dryAttempts     = 2
	mostDryAttempts = 16
)

// portfolio runs up to three searches by turns. One that is nil has ended, or was never needed.
type portfolio struct {
	*task

	// guided follows the rule set's guide, and is begun afresh from time to time.
	guided *bestFirst
	// simple tries the commands one at a time, where complete has to try every batch.
	simple *bestFirst
	// complete is the only one whose failure proves anything.
	complete *bestFirst
	// proves is false if even its batches are not all, since those are too many.
	proves bool

	// firstState is the count of states when the portfolio began.
	firstState int64
	// attempt counts the guide's fresh starts, and dry those in a row that ran out of states.
	attempt, dry int
	// attemptStates is what is left of this attempt's share.
	attemptStates int64
	// reason is the one to give if every search ends without an answer.
	reason Reason
	best   candidate
}

// candidate is the most promising state so far.
type candidate struct {
	cost  int32
	input commands.Script
	hud   []state.Gauge
}

func newPortfolio(t *task) *portfolio {
	p := &portfolio{
		task: t, firstState: t.states, proves: true, reason: TooManyCommands, best: candidate{cost: math.MaxInt32},
	}
	p.beginComplete()
	// A guide is dear to set up, and the proof may need only one look.
	if p.options.Optimal || p.stopped() || p.proves && p.complete.exhausted() {
		return p
	}
	if p.hints.Guide != nil {
		p.beginAttempt(p.hints.Guide)
	}
	if p.hints.Proof == nil {
		p.simple = newBestFirst(p.task, greedy, p.simplePlan)
	}
	return p
}

func (p *portfolio) beginComplete() {
	o := earliest
	if p.options.Optimal {
		o = fewestFrames
	}
	possible := true
	p.complete = newBestFirst(p.task, o, func(start room.View) (plan state.Plan) {
		if p.hints.Proof != nil {
			plan = p.hints.Proof(start)
		}
		if plan.Moves != nil {
			return plan
		}
		batches, complete := p.controls.every()
		possible, p.proves = batches != nil || complete, complete
		return withBatches(plan, batches)
	})
	if !possible || !p.proves && p.options.Optimal {
		p.complete = nil
	}
}

// simplePlan takes only the order of its states from the guide.
func (p *portfolio) simplePlan(start room.View) state.Plan {
	plan := withBatches(state.Plan{}, p.controls.moves)
	if p.hints.Guide == nil {
		return plan
	}
	if estimate := p.hints.Guide(start).Estimate; estimate != nil {
		plan.Estimate = func(v room.View) state.Estimate {
			e := estimate(v)
			if e.Hopeless {
				return state.Estimate{Cost: math.MaxInt32}
			}
			return e
		}
	}
	return plan
}

func (p *portfolio) beginAttempt(makePlan planner) {
	p.guided = newBestFirst(p.task, greedy, func(start room.View) state.Plan {
		plan := makePlan(start)
		switch {
		case plan.Moves == nil:
			return withBatches(plan, p.controls.moves)
		case start.Layout().Rules() != p.hints.ProvedFor:
			// An inherited guide has never heard of an extension's commands.
			return withBatches(plan, p.controls.aimed())
		}
		return plan
	})
	p.attempt++
	p.attemptStates = unitStates * luby(p.attempt)
}

// luby returns the nth of 1, 1, 2, 1, 1, 2, 4, 1..., the lengths of attempts that waste least when nothing is known
// of how long a lucky one takes.
func luby(n int) int64 {
	half := 1 << (bits.Len(uint(n)) - 1)
	if n == 2*half-1 {
		return int64(half)
	}
	return luby(n - half + 1)
}

func (p *portfolio) searches() []*bestFirst {
	return slices.DeleteFunc([]*bestFirst{p.guided, p.simple, p.complete}, func(s *bestFirst) bool { return s == nil })
}

func (p *portfolio) run() Result {
	stage := p.Room.Stage()
	for len(p.searches()) > 0 {
		for _, s := range p.searches() {
			if result, ended := p.turn(s); ended {
				return result
			}
		}
		p.report(stage, p.best.hud)
	}
	return Result{Status: GaveUp, Reason: p.reason, Input: p.best.input}
}

func (p *portfolio) turn(s *bestFirst) (result Result, ended bool) {
	states := p.slice(s)
	s.run(states, p.shareBytes(s))
	p.noteProgress(s)
	switch {
	case s.solved:
		return Result{Status: Solved, Input: s.input(s.solution)}, true
	case s == p.complete && p.proves && s.exhausted():
		return Result{Status: Unsolvable, Why: p.explain()}, true
	case p.stopped():
		return Result{Status: GaveUp, Reason: p.stopReason(), Input: p.best.input}, true
	case s.cutShort:
		p.reason = OutOfMemory
		p.drop(s)
	case s == p.guided:
		p.spend(states)
	case s.exhausted():
		p.drop(s)
	case s == p.simple && s.plan.Estimate == nil && p.states-p.firstState > breadthStates && p.Room.Player().Exists():
		p.simple = newBestFirst(p.task, greedy, func(room.View) state.Plan {
			return withBatches(state.Plan{Estimate: novelty{}.estimate}, p.controls.moves)
		})
	}
	return Result{}, false
}

// explain asks the proof for its reason, if it had no hope from the start.
func (p *portfolio) explain() string {
	if p.complete.tree.Len() > 0 || p.complete.plan.Explain == nil {
		return ""
	}
	p.Jump(p.start)
	return p.complete.plan.Explain(p.Room.View)
}

// slice gives the most to the first search that still shows promise.
func (p *portfolio) slice(s *bestFirst) int64 {
	searches := p.searches()
	if p.guided != nil && p.dry >= dryAttempts && len(searches) > 1 {
		searches = searches[1:]
	}
	if s == searches[0] {
		return sliceStates
	}
	return minorSliceStates
}

// shareBytes is what the other searches leave of the budget.
func (p *portfolio) shareBytes(s *bestFirst) int64 {
	share := p.options.BudgetBytes
	for _, other := range p.searches() {
		if other != s {
			share -= other.tree.Bytes()
		}
	}
	return share
}

func (p *portfolio) drop(s *bestFirst) {
	switch s {
	case p.guided:
		p.guided = nil
	case p.simple:
		p.simple = nil
	case p.complete:
		p.complete = nil
	}
}

// spend moves on to the guide's next attempt when this one is over.
func (p *portfolio) spend(states int64) {
	p.attemptStates -= states
	next := p.guided.plan.Next
	switch {
	case p.guided.exhausted():
		p.dry++
	case p.attemptStates <= 0 && next != nil:
		p.dry = 0
	default:
		return
	}
	p.guided = nil
	if next != nil && p.dry < mostDryAttempts {
		p.beginAttempt(func(room.View) state.Plan { return next() })
	}
}

// noteProgress heeds only the leading search, since each may count costs in a unit of its own.
func (p *portfolio) noteProgress(s *bestFirst) {
	leads := s == p.searches()[0] && (s != p.complete || p.options.Optimal || p.best.input == nil)
	better := s.bestEstimate < p.best.cost || s.bestEstimate == p.best.cost && s.plan.Estimate == nil
	if !leads || !better || s.best == search.Root {
		return
	}
	p.Jump(&s.bestRoom)
	p.best = candidate{s.bestEstimate, s.input(s.best), p.Stage().HUD(p.Room.View)}
}
