package shorten

import (
	"cmp"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine/internal/search"
	"github.com/puzzleroom/puzzleroom/room"
)

// tighten explores from the route's starts in turn, and takes each shortcut that it finds.
// It reports whether every exploration was complete.
func (s *shortener) tighten(r *route, nodes, strays int) (shorter *route, complete bool) {
	complete = true
	for from := moment(0); !s.stopped(); {
		e := s.explore(r, from, nodes, strays)
		if input, found := e.bestShortcut(); found {
			r = s.trace(input)
			continue
		}
		complete = complete && e.queue.Empty()
		// Explorations that overlap by more than half find little that is new.
		next, _ := slices.BinarySearch(r.starts, from+1+(e.reached-from)/2)
		if next == len(r.starts) {
			return r, complete
		}
		from = r.starts[next]
	}
	return r, false
}

// exploration visits the likenesses near a route, each at the earliest moment, from one moment of the route on.
type exploration struct {
	*shortener
	route *route
	// strays is how many things may stand where none does along the route.
	strays int
	// lead is the route's input up to the root, and rootLikeness is the root's.
	lead         commands.Script
	rootLikeness likeness

	// A node's Cost in the tree is its moment.
	tree  search.Tree
	queue search.Queue
	// reached is the moment of the last node that was taken from the queue.
	reached moment
	rejoins []rejoin
}

// rejoin is a guess that the route can be taken up from a node, at a later moment than the node's.
type rejoin struct {
	node   search.NodeID
	room   room.Snapshot
	at, to moment
}

func (j rejoin) gain() moment { return j.to - j.at }

func (s *shortener) explore(r *route, from moment, nodes, strays int) *exploration {
	s.Jump(&s.start)
	for _, batch := range r.batches[:from] {
		s.PlayFrame(batch)
	}
	s.Forget()
	e := &exploration{shortener: s, route: r, strays: strays, lead: r.script(0, from), rootLikeness: likenessOf(s.Room.View, func(fact) {})}
	e.keep(search.Root, from)
	for ; nodes > 0 && !e.queue.Empty() && !s.stopped(); nodes-- {
		e.expand(e.queue.Pop())
	}
	return e
}

func (e *exploration) expand(id search.NodeID) {
	packed, waiting := e.tree.Take(id)
	if !waiting {
		return
	}
	e.reached = moment(e.tree.At(id).Cost)
	e.Begin(&packed)
	before := likenessOf(e.Room.View, func(fact) {})
	for _, batch := range slices.Concat(steps, e.route.deeds[e.position()]) {
		e.Back()
		if e.Stage().CheckPlayable(batch) == nil && e.move(before, batch) {
			e.keep(id, e.reached+moment(e.Log.Frames()))
		}
	}
}

// move plays a batch, and goes on to the next state that is worth a node. It reports whether there is one.
func (e *exploration) move(before likeness, batch commands.Batch) bool {
	const mostSteps, mostWaits = 2, 1024
	repeats := 1
	switch {
	case len(batch) == 0:
		repeats = mostWaits
	case isStep(batch):
		repeats = mostSteps
	}
	for range repeats {
		e.PlayMove(batch)
		for e.Won() && !e.cleared() { // On to the next stage of a game.
			e.PlayFrame(nil)
			e.Settle()
		}
		if !e.Alive() || e.stopsHere(before, batch) {
			break
		}
	}
	return e.Alive() || e.cleared()
}

// stopsHere ends a wait when something has changed, and a walk on a tile or on the route's track.
func (e *exploration) stopsHere(before likeness, batch commands.Batch) bool {
	if len(batch) == 0 {
		return likenessOf(e.Room.View, func(fact) {}) != before
	}
	at := e.position()
	_, onTrack := e.route.deeds[at]
	return onTrack || at.X%room.TilePx == 0 && at.Y%room.TilePx == 0
}

// keep makes a node of the present state, if it is new or reached earlier than before.
func (e *exploration) keep(parent search.NodeID, at moment) {
	strays := 0
	here := likenessOf(e.Room.View, func(f fact) {
		if !e.route.facts[f] {
			strays++
		}
	})
	key := uint64(digestOf(here))
	old, met := e.tree.Find(key)
	if at >= e.route.frames() || !e.cleared() && (strays > e.strays || met && moment(e.tree.At(old).Cost) <= at) {
		return
	}
	j := rejoin{room: e.Room.Pack(&e.start), at: at, to: e.route.frames()}
	j.node = e.tree.Add(search.Node{Room: j.room, Parent: parent, Cost: uint32(at)}, &e.Log)
	if e.cleared() {
		e.rejoins = append(e.rejoins, j)
		return
	}
	e.tree.SetKey(key, j.node)
	e.queue.Push(0, int64(at), j.node)
	e.noteRejoins(j, here)
}

// noteRejoins adds a guess for each later moment at which the route is like a node.
func (e *exploration) noteRejoins(j rejoin, here likeness) {
	moments := e.route.alike[here]
	if here.arrangement() == e.rootLikeness.arrangement() {
		// A plain walk may pass over pushes that were of no use.
		moments = e.route.roughlyAlike[here.roughly()]
	}
	// Many moments are one long wait, of which a few lengths are enough to try.
	const fewMoments = 8
	for i := len(moments) - 1; i >= 0 && moments[i] > j.at; i -= 1 + len(moments)/fewMoments {
		j.to = moments[i]
		e.rejoins = append(e.rejoins, j)
	}
}

// bestShortcut tries the guesses, those that gain most first, and returns the whole input of one that clears the room.
func (e *exploration) bestShortcut() (commands.Script, bool) {
	slices.SortStableFunc(e.rejoins, func(a, b rejoin) int { return cmp.Compare(b.gain(), a.gain()) })
	// A guess with the same gain as one that has failed is most often a later state of that same failure.
	failedAt := map[moment]moment{}
	for _, j := range e.rejoins {
		if j.to <= failedAt[j.gain()] || e.stopped() {
			continue
		}
		e.Jump(&j.room)
		end, cleared := e.follow(e.route, j.to)
		if cleared {
			return search.Join(e.lead, e.tree.Input(j.node, &e.Log), e.route.script(j.to, end)), true
		}
		failedAt[j.gain()] = end
	}
	return nil, false
}
