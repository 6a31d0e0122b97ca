package compiler

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/syntax"
)

// playerHasPoses reports whether the player's objects differ only in looks, as they do if a rule turns a sprite the way that it walks.
// That is so if no win condition tells them apart, and each rule that does only swaps one for another.
// It must run before the rules are compiled, which trims their cells.
func (c *compiler) playerHasPoses() bool {
	player := c.file.Names["player"]
	if player == nil || player.Meaning != syntax.Property || len(c.class(player).layers) > 1 {
		return false
	}
	p := poses{compiler: c, all: c.class(player).objects, counts: map[*syntax.Name]int{}}
	for _, goal := range c.file.Goals {
		if p.picksSome(goal.Subject) || goal.Target != nil && p.picksSome(goal.Target) {
			return false
		}
	}
	return !slices.ContainsFunc(c.file.Rules, p.actsOnAPose)
}

type poses struct {
	*compiler
	all []program.Object
	// counts keeps the answers of countIn.
	counts map[*syntax.Name]int
}

func (p poses) countIn(name *syntax.Name) int {
	count, known := p.counts[name]
	if !known {
		for _, object := range p.class(name).objects {
			if within(p.all, object) {
				count++
			}
		}
		p.counts[name] = count
	}
	return count
}

func (p poses) picksSome(name *syntax.Name) bool {
	return p.countIn(name) > 0 && p.countIn(name) < len(p.all)
}

func (p poses) hasOnlyPoses(name *syntax.Name) bool {
	return p.countIn(name) == len(p.class(name).objects)
}

// actsOnAPose reports whether a rule asks which pose the player has, and does more than change it.
func (p poses) actsOnAPose(rule syntax.Rule) bool {
	alike := func(a, b syntax.Term) bool {
		return a == b || a.Modifier == b.Modifier && p.hasOnlyPoses(a.Name) && p.hasOnlyPoses(b.Name)
	}
	asks, acts := false, rule.Commands&program.PlayCommands != 0
	for left, right := range cellPairs(&rule) {
		asks = asks || slices.ContainsFunc(left.Terms, func(t syntax.Term) bool { return p.picksSome(t.Name) })
		acts = acts || right != nil && !slices.EqualFunc(left.Terms, right.Terms, alike)
	}
	return asks && acts
}
