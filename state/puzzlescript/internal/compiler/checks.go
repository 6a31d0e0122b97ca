package compiler

import (
	"iter"
	"slices"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/syntax"
)

// cellPairs yields each cell before the arrow with its partner, which is nil if only commands follow the arrow.
func cellPairs(rule *syntax.Rule) iter.Seq2[*syntax.Cell, *syntax.Cell] {
	return func(yield func(left, right *syntax.Cell) bool) {
		for b := range rule.Left {
			for i := range rule.Left[b] {
				var right *syntax.Cell
				if len(rule.Right) > 0 {
					right = &rule.Right[b][i]
				}
				if !yield(&rule.Left[b][i], right) {
					return
				}
			}
		}
	}
}

// checkCells reports whether a rule's cells make sense as written.
func (c *compiler) checkCells(rule *syntax.Rule) bool {
	faults := len(c.Faults)
	for _, bracket := range rule.Left {
		c.checkEllipses(bracket)
	}
	for left, right := range cellPairs(rule) {
		c.checkTerms(left)
		if slices.ContainsFunc(left.Terms, func(t syntax.Term) bool { return t.Modifier == syntax.Random }) {
			c.Fail(left.Place, `"random" picks an object to create, so it goes after the arrow; to apply a rule at random, put it first on the line`)
		}
		if right == nil {
			continue
		}
		c.checkTerms(right)
		c.checkOutcome(right)
		if left.Ellipsis != right.Ellipsis {
			c.Fail(right.Place, `"..." must stand in the same cell on both sides of the arrow`)
		}
	}
	return len(c.Faults) == faults && !c.Stopped()
}

func (c *compiler) checkEllipses(bracket []syntax.Cell) {
	count := 0
	for i, cell := range bracket {
		if !cell.Ellipsis {
			continue
		}
		count++
		if i == 0 || i == len(bracket)-1 {
			c.Fail(cell.Place, `"..." is the gap between two cells, so it cannot start or end a bracket`)
		} else if count == 3 {
			c.Fail(cell.Place, `a bracket has at most two "..."`)
		}
	}
}

func (c *compiler) checkTerms(cell *syntax.Cell) {
	for _, term := range cell.Terms {
		c.spend(cell.Place, len(cell.Terms)+len(term.Name.Objects))
		if term.Modifier == syntax.No && term.Name.Meaning == syntax.Aggregate {
			c.Fail(cell.Place, `%.40q is defined with "and", so it cannot follow "no"; rule out its objects one by one`, term.Name.Text)
		}
	}
}

// isOutright reports whether a term asks for an object by its first name.
func isOutright(term syntax.Term) bool {
	return term.Modifier != syntax.No && term.Name.Meaning == syntax.OneObject && term.Name.SynonymOf == nil
}

// checkOutcome refuses a cell after the arrow that both has and lacks an object.
func (c *compiler) checkOutcome(cell *syntax.Cell) {
	for _, denied := range cell.Terms {
		if denied.Modifier != syntax.No || denied.Name.Meaning == syntax.Aggregate {
			continue
		}
		for _, term := range cell.Terms {
			if isOutright(term) && within(c.class(denied.Name).objects, c.objects[term.Name.Objects[0]]) {
				c.Fail(cell.Place, `this cell has %.40q and also "no %.40s", which rules it out; drop one of them`, term.Name.Text, denied.Name.Text)
			}
		}
	}
}

// trimNegations drops each "no" that says nothing new. That is more than tidying: a "no" counts as a mention of its layer.
func (c *compiler) trimNegations(rule *syntax.Rule) {
	for left, right := range cellPairs(rule) {
		// The term after one that is dropped escapes the test, as in the reference.
		for i := 0; right != nil && i < len(right.Terms); i++ {
			if term := right.Terms[i]; term.Modifier == syntax.No && slices.Contains(left.Terms, term) {
				right.Terms = slices.Delete(right.Terms, i, i+1)
			}
		}
		if slices.ContainsFunc(left.Terms, func(t syntax.Term) bool { return t.Modifier == syntax.No }) {
			c.dropImplied(left)
		}
	}
}

// dropImplied drops "no wall" from a cell in which something else must fill the wall's layer.
func (c *compiler) dropImplied(cell *syntax.Cell) {
	var objects []program.Object
	var layers []program.Layer
	for _, term := range cell.Terms {
		class := c.class(term.Name)
		fills := isOutright(term) || term.Name.Meaning == syntax.Aggregate || term.Name.Meaning == syntax.Property && len(class.layers) == 1
		if term.Modifier != syntax.No && fills {
			objects, layers = append(objects, class.objects...), append(layers, class.layers...)
		}
	}
	objects, layers = set(objects), set(layers)
	cell.Terms = slices.DeleteFunc(cell.Terms, func(term syntax.Term) bool {
		class := c.class(term.Name)
		return term.Modifier == syntax.No &&
			!slices.ContainsFunc(class.layers, func(l program.Layer) bool { return !within(layers, l) }) &&
			!slices.ContainsFunc(class.objects, func(o program.Object) bool { return within(objects, o) })
	})
}
