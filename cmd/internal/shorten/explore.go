package shorten

import (
	"cmp"
	"container/heap"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// tighten explores from the route's starts in turn, and takes each shortcut that it finds.
// It reports whether every exploration was complete.
func (p *player) tighten(r *route, nodes, strays int) (shorter *route, complete bool) {
	complete = true
	for from := moment(0); !p.stopped(); {
		e := p.explore(r, from, nodes, strays)
		if input, found := e.bestShortcut(); found {
			r = p.trace(input)
			continue
		}
		complete = complete && len(e.queue) == 0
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
	*player
	route *route
	// strays is how many things may stand where none does along the route.
	strays int
	root   *node
	queue  queue
	// earliest is when each likeness was reached, and reached the moment of the last node taken from the queue.
	earliest map[likeness]moment
	reached  moment
	rejoins  []rejoin
	origin   room.Snapshot
}

// rejoin is a guess that the route can be taken up from a node, at a later moment than the node's.
type rejoin struct {
	node *node
	to   moment
}

func (j rejoin) gain() moment { return j.to - j.node.at }

func (p *player) explore(r *route, from moment, nodes, strays int) *exploration {
	p.frame.Restore(&p.start)
	for _, batch := range r.batches[:from] {
		p.play(batch)
	}
	e := &exploration{player: p, route: r, strays: strays, earliest: map[likeness]moment{}}
	e.keep(nil, r.script(0, from))
	for ; nodes > 0 && len(e.queue) > 0 && !p.stopped(); nodes-- {
		n := heap.Pop(&e.queue).(*node)
		if e.earliest[n.likeness] == n.at {
			e.reached = n.at
			e.expand(n)
		}
	}
	return e
}

func (e *exploration) expand(n *node) {
	e.frame.Restore(&n.room)
	e.frame.Save(&e.origin)
	for _, batch := range slices.Concat(steps, e.route.deeds[e.position()]) {
		if move, ok := e.move(n, batch); ok {
			e.keep(n, move)
		}
		e.frame.Restore(&e.origin)
	}
}

// move plays a batch, and goes on to the next state that is worth a node.
func (e *exploration) move(from *node, batch commands.Batch) (move commands.Script, ok bool) {
	const mostSteps, mostWaits = 2, 1024
	repeats := 1
	switch {
	case len(batch) == 0:
		repeats = mostWaits
	case isStep(batch):
		repeats = mostSteps
	}
	for range repeats {
		move, ok = e.playToRest(move, batch, e.route.frames()-from.at)
		if !ok || e.cleared() || e.stopsHere(from, batch) {
			break
		}
	}
	return move, ok
}

// stopsHere ends a wait when something has changed, and a walk on a tile or on the route's track.
func (e *exploration) stopsHere(from *node, batch commands.Batch) bool {
	if len(batch) == 0 {
		return likenessOf(e.frame.View, func(fact) {}) != from.likeness
	}
	at := e.position()
	_, onTrack := e.route.deeds[at]
	return onTrack || at.X%room.TilePx == 0 && at.Y%room.TilePx == 0
}

// playToRest holds a step's direction while the player steps, so that a walk reads as one run.
func (e *exploration) playToRest(move commands.Script, batch commands.Batch, mostFrames moment) (commands.Script, bool) {
	for range mostFrames {
		if !e.play(batch) || e.frame.Phase() == room.Dying {
			return nil, false
		}
		move = move.Append(batch, 1)
		if e.atRest() || e.cleared() {
			return move, true
		}
		if !isStep(batch) || e.machine.Busy(e.frame.View) {
			batch = nil
		}
	}
	return nil, false
}

func (e *exploration) keep(parent *node, move commands.Script) {
	at := moment(move.Frames())
	if parent != nil {
		at += parent.at
	}
	strays := 0
	here := likenessOf(e.frame.View, func(f fact) {
		if !e.route.facts[f] {
			strays++
		}
	})
	before, met := e.earliest[here]
	if at >= e.route.frames() || !e.cleared() && (strays > e.strays || met && before <= at) {
		return
	}
	n := &node{parent: parent, move: move, at: at, likeness: here, room: e.frame.Pack(&e.start)}
	if e.cleared() {
		e.rejoins = append(e.rejoins, rejoin{n, e.route.frames()})
		return
	}
	e.root = cmp.Or(e.root, n)
	e.earliest[here] = at
	heap.Push(&e.queue, n)
	e.noteRejoins(n)
}

func (e *exploration) noteRejoins(n *node) {
	moments := e.route.alike[n.likeness]
	if n.likeness.arrangement() == e.root.likeness.arrangement() {
		// A plain walk may pass over pushes that were of no use.
		moments = e.route.roughlyAlike[n.likeness.roughly()]
	}
	// Many moments are one long wait, of which a few lengths are enough to try.
	const fewMoments = 8
	for i := len(moments) - 1; i >= 0 && moments[i] > n.at; i -= 1 + len(moments)/fewMoments {
		e.rejoins = append(e.rejoins, rejoin{n, moments[i]})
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
		e.frame.Restore(&j.node.room)
		end, cleared := e.follow(e.route, j.to)
		if cleared {
			return join(append(j.node.moves(), e.route.script(j.to, end))), true
		}
		failedAt[j.gain()] = end
	}
	return nil, false
}
