package turn

import (
	"math/bits"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
)

// A playerPart is the player's objects on one layer.
type playerPart struct {
	layer program.Layer
	plane plane
}

func (b *builder) addPlayer() {
	b.player = b.filter(b.program.Player)
	for l, objects := range b.byLayer(b.program.Player.Objects) {
		b.playerParts = append(b.playerParts, playerPart{l, b.union(objects)})
	}
}

// startPlayers gives every player the input's movement, and notes where they stand.
func (r *Runner) startPlayers(input movement) {
	for word := range r.players {
		at := patch{word, r.picked(&r.player, word)}
		r.players[word] = at.bits
		for i := 0; at.bits != 0 && i < len(r.playerParts); i++ {
			p := r.playerParts[i]
			r.steer(steer{layer: p.layer, start: input}, at.only(r.word(p.plane, word)))
		}
	}
}

// playersStayed reports whether there were players, and a player's object is still where each stood.
func (r *Runner) playersStayed() bool {
	var stood uint64
	for word, left := range r.players {
		stood |= left
		for _, p := range r.playerParts {
			left &^= r.word(p.plane, word)
		}
		if left != 0 {
			return false
		}
	}
	return stood != 0
}

// move carries out all the movements that can be, and ends the rest. It reports whether a rigid group has just been
// banned because something that it moved is stuck.
func (r *Runner) move() (banned bool) {
	stuck := false
	for i := range r.layers {
		// Layers never get in each other's way, so each can settle alone.
		l := &r.layers[i]
		for r.counts[l.moving()] != 0 {
			if !r.moveLayer(program.Layer(i)) {
				stuck = true
				break
			}
		}
	}
	if stuck {
		banned = r.banStuckGroups()
		r.hearStuck()
		r.stopAll()
	}
	if r.pinned != nil {
		r.unpinAll()
	}
	return banned
}

// moveLayer tries each movement on a layer once, in the order of the tiles, and reports whether any was carried out.
func (r *Runner) moveLayer(number program.Layer) (moved bool) {
	l := &r.layers[number]
	r.spend(work(r.size) + work(r.counts[l.moving()])*movingWork)
	for word, rest := range r.plane(l.moving()) {
		for ; rest != 0; rest &= rest - 1 {
			t := word*wordBits + bits.TrailingZeros64(rest)
			from := patchOf(t)
			if m := r.movementAt(l, from); r.step(l, t, m) {
				r.lose(l.heading(m), from)
				r.lose(l.moving(), from)
				moved = true
			}
		}
	}
	return moved
}

func (b *board) movementAt(l *layer, at patch) (m movement) {
	words, size := b.words[b.start(l.motion)+at.word:], b.size
	for bit := range movementBits {
		if words[bit*size]&at.bits != 0 {
			m |= 1 << bit
		}
	}
	return m
}

// step moves whatever is on a layer of a tile, if it can. That may be nothing, since a movement can outlive its object.
func (r *Runner) step(l *layer, t tile, m movement) bool {
	from, to := patchOf(t), patchOf(t)
	if m != program.Action {
		if m&(m-1) != 0 || r.ahead(t, m) == 0 {
			return false
		}
		to = patchOf(t + r.stride(m))
		if r.within(l.occupied, to) != 0 {
			return false
		}
	}
	r.spend(work(len(l.objects)))
	for _, o := range l.objects {
		if r.within(plane(o), from) == 0 {
			continue
		}
		r.hear(o, program.OnMove, m)
		if to != from {
			r.spent += 2 * r.objectWork(o)
			r.lift(o, from)
			r.put(o, to)
		}
		if !r.crowded {
			break
		}
	}
	return true
}

// marksAt returns, for each layer of a tile, the rigid marks of the rules that have steered it, ORed together.
func (r *Runner) marksAt(t tile) []uint8 { return r.marks[t*len(r.layers):][:len(r.layers)] }

// pin makes a rigid rule answer for some layers of a tile, unless others do for all of them, and reports whether it did.
func (r *Runner) pin(layers []program.Layer, t tile, mark uint8) (pinned bool) {
	marks := r.marksAt(t)
	for _, l := range layers {
		pinned = pinned || marks[l] == 0
	}
	if pinned {
		for _, l := range layers {
			marks[l] |= mark
		}
		r.pinned.add(t)
	}
	return pinned
}

func (r *Runner) unpinAll() {
	end := len(r.pinned) * wordBits
	for t := r.pinned.next(0, end); t < end; t = r.pinned.next(t+1, end) {
		r.spent += work(len(r.layers))
		clear(r.marksAt(t))
	}
	clear(r.pinned)
}

// banStuckGroups bans, for each tile, the group that answers for its lowest stuck layer. It reports whether any ban is new.
func (r *Runner) banStuckGroups() (banned bool) {
	end := len(r.pinned) * wordBits
	for t := r.pinned.next(0, end); t < end; t = r.pinned.next(t+1, end) {
		for l, mark := range r.marksAt(t) {
			if mark == 0 || !r.plane(r.layers[l].moving()).has(t) {
				continue
			}
			// Two marks ORed together may name no group. The turn is then tried again once, all the same.
			g := len(r.groups) - 1
			if int(mark) <= len(r.rigidGroups) {
				g = int(r.rigidGroups[mark-1])
			}
			banned = banned || !r.banned.has(g)
			r.banned.add(g)
			break
		}
	}
	return banned
}
