package turn

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
)

// A rule is a [program.Rule] as terms and edits.
type rule struct {
	parts []part
	group int32
	// random and bannable say that its group is random, and that it holds a rigid rule.
	random, bannable bool
	direction        movement
	// rigidMark is 1 more than its group's place in rigidGroups, or 0 if the rule is not rigid.
	rigidMark uint8
	// rewrites says that it has an edit.
	rewrites bool
	// mayIdle says that a match may change nothing, and that the parts' effects tell whether it would.
	mayIdle bool
	// steady says that a match which would change nothing stays so, whatever the other matches do.
	steady bool
	// parallel says that no match can disturb another, so that all can be rewritten at once.
	parallel bool
	// finishes says also that rewriting makes no new match.
	finishes bool
	commands program.Commands
	// recheckWork and rewriteWork are the most that it can cost to check one match again, and to rewrite it.
	recheckWork, rewriteWork work
	source                   *program.Rule
}

// A part is a bracket, or a stretch of one that an ellipsis sets off.
type part struct {
	// terms must all hold. They begin with needs, which are those that ask for a tile to be in a plane.
	terms, needs []term
	cells        int32
	// follows says that an ellipsis joins it to the part before.
	follows bool
	edits   []edit
	// effects are terms of which one holds wherever the edits would change something.
	effects []term
}

// A term asks whether the tile some cells along from a part's first is in a plane, or with invert whether it is not.
type term struct {
	plane plane
	cell  int32
	// invert is 0, or -1 to be XORed with a word of the plane.
	invert int32
	watch  watch
}

// A group is the rules from first up to the next group's first.
type group struct {
	first int32
	// termsBefore counts the terms of all earlier groups, to charge for runs of them.
	termsBefore work
}

// A span is a run of groups, of which those from loop on are repeated while they change anything.
type span struct{ first, loop, end int32 }

func (b *builder) nextGroup() group {
	next := group{first: int32(len(b.rules))}
	if len(b.groups) > 0 {
		last := b.groups[len(b.groups)-1]
		next.termsBefore = last.termsBefore
		for _, r := range b.rules[last.first:] {
			for _, p := range r.parts {
				next.termsBefore += work(1 + len(p.terms) + len(p.effects))
			}
		}
	}
	return next
}

func (b *builder) addGroups(groups []program.Group) (spans []span) {
	first := int32(len(b.groups))
	for i, g := range groups {
		b.addGroup(g)
		if end := int32(len(b.groups)); g.Loop > 0 || i == len(groups)-1 {
			spans = append(spans, span{first, end - int32(g.Loop), end})
			first = end
		}
	}
	return spans
}

func (b *builder) addGroup(g program.Group) {
	number := int32(len(b.groups))
	b.groups = append(b.groups, b.nextGroup())
	bannable := slices.ContainsFunc(g.Rules, func(r program.Rule) bool { return r.Rigid })
	if bannable {
		b.rigidGroups = append(b.rigidGroups, number)
	}
	for i := range g.Rules {
		source := &g.Rules[i]
		r := rule{group: number, random: g.Random, bannable: bannable, direction: source.Direction, commands: source.Commands, source: source}
		if source.Rigid {
			r.rigidMark = uint8(len(b.rigidGroups))
		}
		b.addParts(&r)
		b.rules = append(b.rules, r)
	}
}

func (b *builder) addParts(r *rule) {
	var study ruleStudy
	for _, cells := range r.source.Brackets {
		for start, i := 0, 0; i <= len(cells); i++ {
			if i == len(cells) || cells[i].Ellipsis {
				p := b.part(r, cells[start:i], &study)
				p.follows = start > 0
				b.parts.add(p)
				start = i + 1
			}
		}
		study.endBracket()
	}
	r.parts = b.parts.close()
	b.mostParts = max(b.mostParts, len(r.parts))

	b.classify(r, &study)
	for i := range r.parts {
		p := &r.parts[i]
		r.rewrites = r.rewrites || len(p.edits) > 0
		if r.mayIdle {
			p.effects = b.effects(p.edits)
		}
		r.recheckWork += checkWork * work(1+len(p.terms))
		r.rewriteWork += checkWork * (1 + editWork(p.edits))
	}
}

func (b *builder) part(r *rule, cells []program.Cell, study *ruleStudy) part {
	p := part{cells: int32(len(cells))}
	// Objects come first. A rule sleeps on the first empty plane, and an absent object stays away longer than a movement.
	for i := range cells {
		b.addObjectNeeds(&cells[i], int32(i))
	}
	for i := range cells {
		b.addMovementNeeds(&cells[i], int32(i))
	}
	if len(cells) > 1 || len(b.terms.open()) == 0 {
		b.need(b.fit(r.direction, max(len(cells), 1)), 0)
	}
	needs := len(b.terms.open())
	for i := range cells {
		b.addBans(&cells[i], int32(i))
	}
	p.terms = b.terms.close()
	p.needs = p.terms[:needs]

	for i := range cells {
		e := b.edit(r, &cells[i], study.written)
		e.cell = int32(i)
		study.addCell(b.reads(&cells[i]), b.writes(&e))
		study.chancy = study.chancy || e.chance != nil
		study.decisive = study.decisive || e.decisive
		if !e.empty() {
			b.edits.add(e)
		}
	}
	p.edits = b.edits.close()
	return p
}

func (b *builder) addObjectNeeds(c *program.Cell, at int32) {
	for _, o := range c.Present {
		b.need(plane(o), at)
	}
	for _, objects := range c.AnyOf {
		b.need(b.union(objects), at)
	}
}

func (b *builder) addMovementNeeds(c *program.Cell, at int32) {
	for _, m := range c.Moving {
		for rest := m.Movement; rest != 0; rest &= rest - 1 {
			b.need(b.layers[m.Layer].heading(rest), at)
		}
	}
}

func (b *builder) addBans(c *program.Cell, at int32) {
	for _, objects := range b.byLayer(c.Absent) {
		b.ban(b.union(objects), at)
	}
	for _, l := range c.Still {
		b.ban(b.layers[l].moving(), at)
	}
}

func (b *builder) need(p plane, cell int32) { b.terms.add(term{p, cell, 0, b.watch(p, gains)}) }

func (b *builder) ban(p plane, cell int32) { b.terms.add(term{p, cell, -1, b.watch(p, losses)}) }

// watch returns the watch that the rule being added keeps on a plane. It shares it with the rules of its word of the agenda.
func (b *builder) watch(p plane, on trend) watch {
	if missing := int(b.planeCount) - len(b.watches); missing > 0 {
		b.watches = append(b.watches, make([][2]watch, missing)...)
	}
	latest, word := &b.watches[p][on], int32(len(b.rules)/wordBits)
	if *latest == noWatch || b.watchedWords[*latest] != word {
		*latest = watch(len(b.watchedWords))
		b.watchedWords = append(b.watchedWords, word)
	}
	return *latest
}
