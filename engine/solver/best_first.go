package solver

import (
	"math"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine/internal/search"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// order is how a search picks the state to go on from.
type order uint8

const (
	// greedy goes by the estimate alone, and meets each key once.
	greedy order = iota
	// earliest is A*: it goes by frames played plus frames estimated, and meets a key again by a shorter way.
	earliest
	// fewestFrames is earliest, and holds a solution back until no state could lead to a shorter one.
	fewestFrames
	// fewestMoves does the same, but counts a whole turn as 1.
	fewestMoves
)

// longestGuidedMoveFrames ends a move that would not end by itself, as a guide's may under rules that it was not made for.
const longestGuidedMoveFrames = 1 << 17

// exploringLane orders states by [state.Estimate.Familiarity].
const exploringLane = math.MaxUint64

// planner makes a plan for the state that a search begins with.
type planner func(start room.View) state.Plan

// bestFirst is a search under one plan. It can be run a slice at a time.
type bestFirst struct {
	*task
	plan  state.Plan
	order order
	trial state.Trial

	tree  search.Tree
	queue search.Queue
	// parent is the node whose moves are being tried, parentCost is its cost, and turns counts those played since.
	parent     search.NodeID
	parentCost uint32
	turns      uint32
	// bound is the cost of a solution that is known already. Only shorter ones are looked for.
	bound int64
	// limitBytes is what the tree may grow to in this slice.
	limitBytes int64
	// overdrawn is how far the last slice ran over, as it does where a state has very many moves.
	overdrawn int64
	// cutShort says that some moves went untried, so that an empty queue proves nothing.
	cutShort bool

	solved   bool
	solution search.NodeID
	// best is the most promising node so far.
	best         search.NodeID
	bestEstimate int32
	bestRoom     room.Snapshot
}

func newBestFirst(t *task, o order, makePlan planner) *bestFirst {
	s := &bestFirst{task: t, order: o, bound: math.MaxInt64, bestEstimate: math.MaxInt32, limitBytes: math.MaxInt64}
	s.trial = state.Trial{View: t.Room.View, Play: s.playPlanned, Keep: s.keep, Back: s.back}
	t.Begin(t.start)
	s.bestRoom = t.Room.Pack(t.start)
	s.plan = makePlan(t.Room.View)
	if s.plan.Key == nil {
		s.plan.Key = room.View.Key
	}
	s.keep()
	return s
}

func (s *bestFirst) exhausted() bool { return s.queue.Empty() && !s.solved && !s.cutShort }

func (s *bestFirst) input(id search.NodeID) commands.Script { return s.tree.Input(id, &s.Log) }

// run goes on for about some more states, and no further than a size.
func (s *bestFirst) run(states, limitBytes int64) {
	s.limitBytes = limitBytes
	end := s.states + states - s.overdrawn
	for s.states < end && !s.queue.Empty() && !s.solved && !s.cutShort {
		s.expand(s.queue.Pop())
	}
	s.overdrawn = max(0, s.states-end)
}

func (s *bestFirst) expand(id search.NodeID) {
	if s.tree.At(id).Cleared {
		s.solved, s.solution = true, id
		return
	}
	if packed, waiting := s.tree.Take(id); waiting {
		s.parent, s.parentCost, s.turns = id, s.tree.At(id).Cost, 0
		s.Begin(&packed)
		s.plan.Moves(s.trial)
		s.cutShort = s.cutShort || s.stopped()
	}
}

func (s *bestFirst) back() {
	s.Back()
	s.turns = 0
}

// cost returns the length of the way to the present state.
func (s *bestFirst) cost() uint32 {
	if s.order == fewestMoves {
		return s.parentCost + s.turns
	}
	return s.parentCost + uint32(s.Log.Frames())
}

func (s *bestFirst) playPlanned(batch commands.Batch) bool {
	endless := s.order == greedy && s.Log.Frames() >= longestGuidedMoveFrames
	if endless || s.cutShort || s.stopped() || !s.Alive() {
		return false
	}
	s.playTurn(batch)
	s.turns++
	if s.Alive() {
		return true
	}
	if s.finish() {
		s.keepSolution()
	}
	if s.Fault != nil {
		s.faultInput = search.Join(s.input(s.parent), s.Log.Script())
	}
	return false
}

func (s *bestFirst) keepSolution() {
	cost := s.cost()
	if int64(cost) >= s.bound {
		return
	}
	id := s.tree.Add(search.Node{Parent: s.parent, Cost: cost, Cleared: true}, &s.Log)
	switch {
	case s.order == fewestFrames || s.order == fewestMoves:
		s.queue.Push(0, rankOf(cost, 0), id)
	case !s.solved:
		s.solved, s.solution = true, id
	}
}

func (s *bestFirst) keep() {
	if s.cutShort || s.stopped() {
		s.cutShort = true
		return
	}
	s.states++
	if !s.Alive() {
		return
	}
	key, cost := s.plan.Key(s.Room.View), s.cost()
	if old, met := s.tree.Find(key); met && (s.order == greedy || s.tree.At(old).Cost <= cost) {
		return
	}
	var estimate state.Estimate
	if s.plan.Estimate != nil {
		estimate = s.plan.Estimate(s.Room.View)
	}
	if !estimate.Hopeless && int64(cost)+int64(leastLeft(estimate)) < s.bound {
		s.tree.SetKey(key, s.add(cost, estimate))
	}
	s.cutShort = s.tree.Bytes() > s.limitBytes || s.tree.Full()
}

func (s *bestFirst) add(cost uint32, estimate state.Estimate) search.NodeID {
	packed := s.Room.Pack(s.start)
	id := s.tree.Add(search.Node{Room: packed, Parent: s.parent, Cost: cost}, &s.Log)
	if s.order == greedy {
		s.queue.Push(estimate.Lane, int64(estimate.Cost)+int64(estimate.Delay), id)
		if estimate.Familiarity != 0 {
			s.queue.Push(exploringLane, int64(estimate.Familiarity)<<32+int64(estimate.Cost), id)
		}
	} else {
		s.queue.Push(0, rankOf(cost, leastLeft(estimate)), id)
	}
	// With no estimate to go by, the furthest state is the best.
	if estimate.Cost < s.bestEstimate || s.plan.Estimate == nil {
		s.best, s.bestEstimate, s.bestRoom = id, estimate.Cost, packed
	}
	return id
}

// leastLeft is a proof's estimate for a room that is still in play, and so needs at least one more frame.
func leastLeft(e state.Estimate) int32 { return max(e.Cost, 1) }

// rankOf orders A*'s states by their total. Of equal totals, the one that is nearest to the end comes first.
func rankOf(cost uint32, left int32) int64 { return (int64(cost)+int64(left))<<31 + int64(left) }
