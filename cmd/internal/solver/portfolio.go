package solver

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/bits"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const (
	// A search's turn is sliceStates, or minorSliceStates while another is more likely to end the matter.
	sliceStates      = 4096
	minorSliceStates = 256
	// unitStates is the length of the guide's shortest attempts.
	unitStates = 12 * sliceStates
	// dryAttempts in a row that run out of states suggest that there is no solution to find.
	dryAttempts = 2
)

// portfolio runs up to three searches by turns. One that is nil has ended, or was never needed.
type portfolio struct {
	player  *player
	advice  state.Search
	options Options

	// guided follows the rule set's guide, and is begun afresh from time to time.
	guided *search
	// simple tries the commands one at a time, where complete has to try every batch.
	simple *search
	// complete is the only one whose failure proves anything.
	complete *search

	attempt, dry int
	statesLeft   int64
	reason       Reason
	best         progress
}

// progress is the most promising state so far.
type progress struct {
	cost  int32
	input commands.Script
	hud   []state.Gauge
}

func newPortfolio(player *player, options Options) *portfolio {
	options.BudgetBytes = cmp.Or(options.BudgetBytes, DefaultBudgetBytes)
	p := &portfolio{
		player: player, advice: player.machine.Rules().Search, options: options,
		reason: TooManyCommands, best: progress{cost: math.MaxInt32},
	}
	if unproved(p.advice, player.frame.Layout()) != "" {
		p.advice.Proof = nil
	}
	if p.beginComplete(); options.Optimal {
		return p
	}
	if p.advice.Guide != nil {
		p.beginAttempt(p.advice.Guide)
	}
	if p.advice.Proof == nil {
		p.simple = newSearch(player, greedy, p.simplePlan)
	}
	return p
}

func (p *portfolio) beginComplete() {
	o := earliest
	if p.options.Optimal {
		o = shortest
	}
	possible := true
	p.complete = newSearch(p.player, o, func(start room.View) (plan state.Plan) {
		if p.advice.Proof != nil {
			plan = p.advice.Proof(start)
		}
		if plan.Moves != nil {
			return plan
		}
		batches := everyBatch(p.player.commands)
		possible = batches != nil
		return withBatches(plan, batches)
	})
	if !possible {
		p.complete = nil
	}
}

// simplePlan takes only the order of its states from the guide.
func (p *portfolio) simplePlan(start room.View) (plan state.Plan) {
	if p.advice.Guide != nil {
		if estimate := p.advice.Guide(start).Estimate; estimate != nil {
			plan.Estimate = func(v room.View) state.Estimate {
				e := estimate(v)
				if e.Hopeless {
					return state.Estimate{Cost: math.MaxInt32}
				}
				return e
			}
		}
	}
	return withBatches(plan, singleBatches(p.player.commands))
}

func (p *portfolio) beginAttempt(makePlan func(start room.View) state.Plan) {
	p.guided = newSearch(p.player, greedy, func(start room.View) state.Plan {
		plan := makePlan(start)
		if plan.Moves == nil {
			return withBatches(plan, singleBatches(p.player.commands))
		}
		// An inherited guide has never heard of an extension's commands.
		return withBatches(plan, aimedBatches(p.player.machine.Commands()))
	})
	p.attempt++
	p.statesLeft = unitStates * luby(p.attempt)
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

func (p *portfolio) searches() []*search {
	return slices.DeleteFunc([]*search{p.guided, p.simple, p.complete}, func(s *search) bool { return s == nil })
}

func (p *portfolio) run() Result {
	for len(p.searches()) > 0 {
		for _, s := range p.searches() {
			if result, ended := p.turn(s); ended {
				result.States = p.player.states
				return result
			}
		}
		if p.options.Report != nil {
			p.options.Report(p.player.states, p.best.hud)
		}
	}
	return Result{Status: GaveUp, Reason: p.reason, Input: p.best.input, States: p.player.states}
}

func (p *portfolio) turn(s *search) (result Result, ended bool) {
	states := p.slice(s)
	s.run(states, p.shareBytes(s))
	p.noteProgress(s)
	switch {
	case s.solution != noNode:
		return Result{Status: Solved, Input: s.tree.input(s.solution, p.player)}, true
	case s == p.complete && s.exhausted():
		return Result{Status: Unsolvable}, true
	case p.player.stopped():
		return Result{Status: GaveUp, Reason: stopReason(p.player.ctx), Input: p.best.input}, true
	case s.cutShort:
		p.reason = OutOfMemory
		p.drop(s)
	case s == p.guided:
		p.spend(states)
	case s.exhausted():
		p.drop(s)
	}
	return Result{}, false
}

func stopReason(ctx context.Context) Reason {
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return OutOfTime
	}
	return Interrupted
}

// slice gives the most to the first search that still shows promise.
func (p *portfolio) slice(s *search) int64 {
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
func (p *portfolio) shareBytes(s *search) int64 {
	share := p.options.BudgetBytes
	for _, other := range p.searches() {
		if other != s {
			share -= other.tree.bytes
		}
	}
	return share
}

func (p *portfolio) drop(s *search) {
	for _, held := range [...]**search{&p.guided, &p.simple, &p.complete} {
		if *held == s {
			*held = nil
		}
	}
}

// spend moves on to the guide's next attempt when this one is over.
func (p *portfolio) spend(states int64) {
	const mostDry = 16
	p.statesLeft -= states
	next := p.guided.plan.Next
	switch {
	case p.guided.exhausted():
		p.dry++
	case p.statesLeft <= 0 && next != nil:
		p.dry = 0
	default:
		return
	}
	if p.guided = nil; next != nil && p.dry < mostDry {
		p.beginAttempt(func(room.View) state.Plan { return next() })
	}
}

// noteProgress heeds only the leading search, since each may count costs in a unit of its own.
func (p *portfolio) noteProgress(s *search) {
	leads := s == p.searches()[0] && (s != p.complete || p.options.Optimal || p.best.input == nil)
	if !leads || s.best == 0 || s.bestCost > p.best.cost || s.bestCost == p.best.cost && s.plan.Estimate != nil {
		return
	}
	p.player.frame.Unpack(s.bestRoom)
	p.best = progress{s.bestCost, s.tree.input(s.best, p.player), p.player.machine.HUD(p.player.frame.View)}
}
