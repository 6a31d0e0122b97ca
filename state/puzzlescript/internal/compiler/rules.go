package compiler

import (
	"encoding/binary"
	"slices"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/syntax"
)

// compileRules gathers rules into groups. A rule's "+" joins it to the one before, but late and early rules never share a group.
func (c *compiler) compileRules() {
	type side struct {
		groups *[]program.Group
		open   bool // Its last group belongs to the run of joined rules that is being read.
	}
	early, late := side{groups: &c.program.Early}, side{groups: &c.program.Late}
	for i := range c.file.Rules {
		rule := &c.file.Rules[i]
		if !rule.Joined {
			early.open, late.open = false, false
		}
		concrete := c.compileRule(rule)
		if c.Stopped() {
			return
		}
		for j := range concrete {
			concrete[j].Written = i
		}
		s := &early
		if rule.Late {
			s = &late
		}
		switch {
		case len(concrete) == 0:
		case s.open:
			last := &(*s.groups)[len(*s.groups)-1]
			last.Rules = append(last.Rules, concrete...)
		default:
			*s.groups, s.open = append(*s.groups, program.Group{Rules: concrete, Random: rule.Random}), true
		}
	}
	c.markLoops(c.program.Early)
	c.markLoops(c.program.Late)
	c.countRigidGroups()
}

func (c *compiler) markLoops(groups []program.Group) {
	next := 0
	// passTo moves past the groups that start above a mark.
	passTo := func(mark syntax.Place) {
		for next < len(groups) && groups[next].Rules[0].Line < mark.Line {
			next++
		}
		if next == 0 {
			return
		}
		if rules := groups[next-1].Rules; rules[len(rules)-1].Line > mark.Line {
			c.Fail(mark, `a loop cannot start or end inside a group; move this line, or drop the "+" of the next rule`)
		}
	}
	for _, loop := range c.file.Loops {
		passTo(loop.Start)
		first := next
		passTo(loop.End)
		if next > first {
			groups[next-1].Loop = next - first
		}
	}
}

func (c *compiler) countRigidGroups() {
	count := 0
	for _, group := range c.program.Early {
		if !slices.ContainsFunc(group.Rules, func(r program.Rule) bool { return r.Rigid }) {
			continue
		}
		count++
		if count == maxRigidGroups+1 {
			c.Fail(syntax.Place{Line: group.Rules[0].Line, Column: 1}, `a game has at most %d groups with rigid rules; join some with "+"`, maxRigidGroups)
		}
	}
}

// A variant is one concrete form of a rule, as its cells from left to right.
type variant struct {
	direction program.Movement
	cells     []*compiledCell
}

// compileRule returns the concrete rules of one line.
func (c *compiler) compileRule(rule *syntax.Rule) []program.Rule {
	if !c.checkCells(rule) {
		return nil
	}
	c.trimNegations(rule)
	directions := rule.Directions
	if !spans(rule) && !turns(rule) {
		directions = directions[:1]
	}
	c.variants = c.variants[:0]
	for _, direction := range directions {
		p := c.orient(rule, direction)
		if p == nil || !c.bind(p) {
			return nil
		}
		c.expand(p, p.choices)
	}
	if c.Stopped() {
		return nil
	}
	return c.keepPossible(rule, c.lastOfEach(c.variants, spans(rule)))
}

// spans reports whether a rule has a bracket of several cells.
func spans(rule *syntax.Rule) bool {
	return slices.ContainsFunc(rule.Left, func(bracket []syntax.Cell) bool { return len(bracket) > 1 })
}

// turns reports whether a rule has a movement that depends on its direction.
func turns(rule *syntax.Rule) bool {
	for left, right := range cellPairs(rule) {
		relative := func(t syntax.Term) bool { return t.Modifier.Relative() }
		if slices.ContainsFunc(left.Terms, relative) || right != nil && slices.ContainsFunc(right.Terms, relative) {
			return true
		}
	}
	return false
}

// lastOfEach drops every variant that comes again later. Which one stays decides the order of play.
func (c *compiler) lastOfEach(variants []variant, directed bool) []variant {
	if len(variants) < 2 {
		return variants
	}
	seen := make(map[string]bool, len(variants))
	kept := len(variants)
	for _, v := range slices.Backward(variants) {
		c.key = c.key[:0]
		if directed {
			c.key = append(c.key, byte(v.direction))
		}
		for _, cell := range v.cells {
			c.key = binary.AppendUvarint(c.key, uint64(cell.number))
		}
		if !seen[string(c.key)] {
			seen[string(c.key)] = true
			kept--
			variants[kept] = v
		}
	}
	return variants[kept:]
}

// keepPossible makes rules of the variants that some board could match.
func (c *compiler) keepPossible(rule *syntax.Rule, variants []variant) []program.Rule {
	possible := variants[:0]
	var crowding *clash
	for _, v := range variants {
		switch contradicts, crowded := c.examine(rule, v); {
		case contradicts:
		case crowded != nil:
			crowding = crowded
		default:
			possible = append(possible, v)
		}
	}
	switch {
	case len(possible) > 0:
		return concrete(rule, possible)
	case crowding != nil:
		c.Fail(rule.Place, "this rule never matches: it looks for %.40q and %.40q on one tile, but they share a layer", crowding[0].Text, crowding[1].Text)
	default:
		c.Warn(rule.Place, `this rule is left out: a cell asks for an object and also for "no" such object`)
	}
	return nil
}

// examine finds why a variant can never match. One that could, as far as it has been read, may not crowd a tile either.
func (c *compiler) examine(rule *syntax.Rule, v variant) (contradicts bool, crowded *clash) {
	for _, cell := range v.cells {
		if cell.contradicts {
			return true, nil
		}
		if crowded == nil {
			crowded = cell.crowdedBefore
		}
		if after := cell.crowdedAfter; after != nil && crowded == nil {
			c.Fail(rule.Place, "this rule puts %.40q and %.40q on one tile, but they share a layer", after[0].Text, after[1].Text)
		}
	}
	return false, crowded
}

func concrete(rule *syntax.Rule, variants []variant) []program.Rule {
	rules := make([]program.Rule, len(variants))
	cells := make([]program.Cell, 0, len(variants)*len(variants[0].cells))
	brackets := make([][]program.Cell, 0, len(variants)*len(rule.Left))
	for i, v := range variants {
		start := len(cells)
		for _, cell := range v.cells {
			cells = append(cells, cell.Cell)
		}
		for _, written := range rule.Left {
			brackets = append(brackets, slices.Clip(cells[start:start+len(written)]))
			start += len(written)
		}
		rules[i] = program.Rule{
			Line: rule.Line, Direction: v.direction, Brackets: slices.Clip(brackets[i*len(rule.Left):]), Rewrites: len(rule.Right) > 0,
			Rigid: rule.Rigid, Commands: rule.Commands, Message: rule.Message,
		}
	}
	return rules
}
