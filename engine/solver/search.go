package solver

import (
	"math"

	"github.com/puzzleroom/puzzleroom/commands"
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
	// shortest is earliest, and holds a solution back until no state could lead to a shorter one.
	shortest
)

// longestGuidedMoveFrames ends a move that would not end by itself, as a guide's may under rules that it was not made for.
const longestGuidedMoveFrames = 1 << 17

// planner makes a plan for the state that a search begins with.
type planner func(start room.View) state.Plan

// search is a best-first search under one plan. It can be run a slice at a time.
type search struct {
	*task
	plan  state.Plan
	order order
	trial state.Trial

	tree  tree
	lanes lanes
	seen  map[uint64]nodeID
	// parent is the node whose moves are being tried.
	parent nodeID
	// limitBytes is what the tree may grow to in this slice.
	limitBytes int64
	// overdrawn is how far the last slice ran over, as it does where a state has very many moves.
	overdrawn int64
	// cutShort says that some moves went untried, so that an empty queue proves nothing.
	cutShort bool

	solution nodeID
	best     nodeID
	bestCost int32
	bestRoom room.Snapshot
}

func newSearch(t *task, o order, makePlan planner) *search {
	s := &search{
		task: t, order: o, seen: map[uint64]nodeID{}, lanes: lanes{byName: map[uint64]*queue{}},
		solution: noNode, bestCost: math.MaxInt32, limitBytes: math.MaxInt64,
	}
	s.trial = state.Trial{View: t.frame.View, Play: s.playPlanned, Keep: s.keep, Back: t.back}
	t.frame.Restore(t.start)
	s.bestRoom = t.frame.Pack(t.start)
	t.begin(s.bestRoom)
	s.plan = makePlan(t.frame.View)
	if s.plan.Key == nil {
		s.plan.Key = room.View.Key
	}
	s.keep()
	return s
}

func (s *search) exhausted() bool { return s.lanes.empty() && s.solution == noNode && !s.cutShort }

// run goes on for about some more states, and no further than a size.
func (s *search) run(states, limitBytes int64) {
	s.limitBytes = limitBytes
	end := s.states + states - s.overdrawn
	defer func() { s.overdrawn = max(0, s.states-end) }()
	for s.states < end && !s.lanes.empty() && s.solution == noNode && !s.cutShort {
		s.parent = s.lanes.pop()
		switch parent := s.tree.at(s.parent); {
		case parent.cleared:
			s.solution = s.parent
		case parent.waiting:
			s.begin(s.tree.take(s.parent))
			s.plan.Moves(s.trial)
			s.cutShort = s.cutShort || s.stopped()
		}
	}
}

func (s *search) playPlanned(batch commands.Batch) bool {
	endless := s.order == greedy && s.frame.Frame() >= s.originFrame+longestGuidedMoveFrames
	if endless || s.cutShort || s.stopped() || !s.alive() {
		return false
	}
	s.playTurn(s.swaps.undo(batch))
	if s.alive() {
		return true
	}
	if s.finish() {
		s.keepSolution()
	}
	return false
}

func (s *search) keepSolution() {
	frames := uint32(s.frame.Frame())
	id := s.tree.add(node{parent: s.parent, frames: frames, cleared: true}, &s.move)
	if s.order == shortest {
		s.enqueue(id, frames, state.Estimate{})
	} else if s.solution == noNode {
		s.solution = id
	}
}

func (s *search) keep() {
	if s.cutShort || s.stopped() {
		s.cutShort = true
		return
	}
	s.states++
	if !s.alive() {
		return
	}
	view := s.frame.View
	key, frames := s.plan.Key(view), uint32(view.Frame())
	if old, met := s.seen[key]; met {
		if s.order == greedy || s.tree.at(old).frames <= frames {
			return
		}
		s.tree.take(old)
	}
	var estimate state.Estimate
	if s.plan.Estimate != nil {
		estimate = s.plan.Estimate(view)
	}
	if !estimate.Hopeless {
		s.seen[key] = s.add(frames, estimate)
	}
	s.cutShort = s.tree.bytes > s.limitBytes || s.tree.size > math.MaxInt32/2
}

func (s *search) add(frames uint32, estimate state.Estimate) nodeID {
	packed := s.frame.Pack(s.start)
	id := s.tree.add(node{packed: packed, parent: s.parent, frames: frames}, &s.move)
	s.enqueue(id, frames, estimate)
	// With no estimate to go by, the furthest state is the best.
	if estimate.Cost < s.bestCost || s.plan.Estimate == nil {
		s.best, s.bestCost, s.bestRoom = id, estimate.Cost, packed
	}
	return id
}

func (s *search) enqueue(id nodeID, frames uint32, e state.Estimate) {
	if s.order == greedy {
		s.lanes.push(e.Lane, entry{int64(e.Cost) + int64(e.Delay), id})
		return
	}
	// Of equal totals, the one that is nearest to the end.
	cost := int64(max(e.Cost, 0))
	s.lanes.push(0, entry{(int64(frames)+cost)<<31 + cost, id})
}
