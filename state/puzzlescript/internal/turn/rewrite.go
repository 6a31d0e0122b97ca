package turn

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
)

// act applies the rule just found wherever it matches, and reports whether that changed anything.
func (r *Runner) act(number int, ru *rule) (changed bool) {
	idle := !ru.rewrites || ru.mayIdle && r.idle(ru)
	switch {
	case idle && (ru.commands == 0 || len(ru.parts) == len(ru.source.Brackets)):
	case ru.parallel:
		changed, idle = r.rewriteAtOnce(ru), ru.finishes
	case !r.list(ru):
		return false
	case !idle:
		changed = r.rewriteInOrder(ru)
	}
	if r.watched {
		r.noteFiring(ru, changed)
	}
	if ru.commands != 0 {
		r.queue(ru)
	} else if idle {
		for i := range ru.parts {
			r.sleepOnAll(number, ru.parts[i].terms)
			r.sleepOnAll(number, ru.parts[i].effects)
		}
	}
	return changed
}

func (r *Runner) rewriteInOrder(ru *rule) (changed bool) {
	stride := r.stride(ru.direction)
	changed = r.rewrite(ru, stride)
	for r.advance() {
		r.spend(ru.recheckWork)
		if r.stillMatches(stride) && r.rewrite(ru, stride) {
			changed = true
		}
	}
	return changed
}

// rewrite applies a rule to the combination of matches that is up.
func (r *Runner) rewrite(ru *rule, stride int) (changed bool) {
	r.spend(ru.rewriteWork)
	for _, b := range r.brackets {
		for i := range b.parts {
			start, edits := int(r.matches[b.at][i]), b.parts[i].edits
			for j := range edits {
				if r.editTile(ru, &edits[j], start+int(edits[j].cell)*stride) {
					changed = true
				}
			}
		}
	}
	return changed
}

// rewriteAtOnce applies a parallel rule to a word of its hits at a time.
func (r *Runner) rewriteAtOnce(ru *rule) (changed bool) {
	stride := r.stride(ru.direction)
	for i := range ru.parts {
		edits := ru.parts[i].edits
		for word, tiles := range r.hitsOf(i) {
			if tiles == 0 || len(edits) == 0 {
				continue
			}
			r.spend(2*ru.rewriteWork + ru.recheckWork)
			for j := range edits {
				// Shifted along to the edit's cell, the word straddles two.
				first := word*wordBits + int(edits[j].cell)*stride
				low, shift := first>>6, uint(first)%wordBits
				if at := (patch{low, tiles << shift}); at.bits != 0 {
					changed = r.apply(&edits[j], at) || changed
				}
				if at := (patch{low + 1, tiles >> 1 >> (wordBits - 1 - shift)}); at.bits != 0 {
					changed = r.apply(&edits[j], at) || changed
				}
			}
		}
	}
	return changed
}

func (r *Runner) editTile(ru *rule, e *edit, t tile) (changed bool) {
	if e.chance != nil {
		changed = r.gamble(e, patchOf(t))
	} else {
		changed = r.apply(e, patchOf(t))
	}
	return len(e.pins) > 0 && r.pin(e.pins, t, ru.rigidMark) || changed
}

// apply makes an edit on some tiles, and reports whether it changed any.
func (r *Runner) apply(e *edit, at patch) (changed bool) {
	for i := range e.takes {
		if t := &e.takes[i]; r.within(t.guard, at) != 0 && r.destroy(t.objects, at) {
			changed = true
		}
	}
	for _, o := range e.adds {
		if r.create(o, at) {
			changed = true
		}
	}
	for _, s := range e.steers {
		if r.steer(s, at) {
			changed = true
		}
	}
	return changed
}

func (r *Runner) destroy(objects []object, at patch) (changed bool) {
	for _, o := range objects {
		if held := r.within(plane(o), at); held != 0 {
			r.spent += r.objectWork(o)
			r.lift(o, at.only(held))
			r.hear(o, program.OnDestroy, program.AnyMovement)
			changed = true
		}
	}
	return changed
}

func (r *Runner) create(o object, at patch) (changed bool) {
	at = at.only(^r.word(plane(o), at.word))
	if at.bits == 0 {
		return false
	}
	r.spent += r.objectWork(o)
	r.put(o, at)
	r.hear(o, program.OnCreate, program.AnyMovement)
	return true
}

// gamble makes an edit's draws, the object first and then the directions from the bottom layer up, and then the edit.
func (r *Runner) gamble(e *edit, at patch) (changed bool) {
	settled := edit{adds: e.adds, steers: append(r.drawnSteers[:0], e.steers...)}
	drawn := object(-1)
	if choices := e.chance.OneOf; len(choices) > 0 {
		drawn = choices[r.room.Random(int32(len(choices)))]
		l := r.layerOf(drawn)
		s := steerOn(&settled, l)
		s.stop = program.AnyMovement &^ s.start
		changed = r.destroyOthers(r.layers[l].objects, drawn, e.adds, at)
	}
	for _, l := range e.chance.Scatter {
		s := steerOn(&settled, l)
		s.start |= program.Up << r.room.Random(directions)
		s.stop &^= s.start
	}
	changed = r.destroyOthers(e.chance.Remove, drawn, e.adds, at) || changed
	changed = r.apply(&settled, at) || changed
	return drawn >= 0 && r.create(drawn, at) || changed
}

func (r *Runner) destroyOthers(objects []object, drawn object, added []object, at patch) (changed bool) {
	r.spend(checkWork * work(1+len(objects)))
	for i, o := range objects {
		if r.within(plane(o), at) != 0 && o != drawn && !has(added, o) {
			changed = r.destroy(objects[i:i+1], at)
		}
	}
	return changed
}

// steerOn returns an edit's steer for a layer, which it adds if there is none.
func steerOn(e *edit, l program.Layer) *steer {
	i := slices.IndexFunc(e.steers, func(s steer) bool { return s.layer == l })
	if i < 0 {
		i = len(e.steers)
		e.steers = append(e.steers, steer{layer: l})
	}
	return &e.steers[i]
}

// queue notes a rule's commands. A cancel drops all others, and a restart all but a cancel.
func (r *Runner) queue(ru *rule) {
	switch {
	case r.commands&program.Cancel != 0:
		return
	case r.commands&program.Restart != 0 && ru.commands&program.Cancel == 0:
		return
	case ru.commands&(program.Cancel|program.Restart) != 0:
		r.commands = 0
	}
	if r.commands&program.Message == 0 {
		r.message = ru.source.Message
	}
	r.commands |= ru.commands
}
