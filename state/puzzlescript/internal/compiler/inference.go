package compiler

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/syntax"
)

// A choice is a movement or a property before the arrow that is tried as each thing that it can be.
type choice struct {
	cell    int
	written syntax.Term
	// movements is nil where the choice is among a property's objects.
	movements []syntax.Modifier
	// followers are the terms, on both sides, that take what is chosen.
	followers []*syntax.Term
}

func (ch *choice) size() int {
	if ch.movements != nil {
		return len(ch.movements)
	}
	return len(ch.written.Name.Objects)
}

// bind finds a pattern's choices, and ties each open term after the arrow to one. It reports whether it could.
func (c *compiler) bind(p *pattern) bool {
	// The reference's order: movements from the last cell back, then properties from the first cell on.
	for i := range slices.Backward(p.cells) {
		for at, term := range p.cells[i].left {
			if movements := alternatives(term.Modifier, p.direction); movements != nil {
				p.choices = append(p.choices, choice{i, term, movements, []*syntax.Term{&p.cells[i].left[at]}})
			}
		}
	}
	carried := p.carriedProperties()
	for i := range p.cells {
		for at, term := range p.cells[i].left {
			if isOpenProperty(term) && (len(c.class(term.Name).layers) > 1 || carried[term.Name]) {
				p.choices = append(p.choices, choice{i, term, nil, []*syntax.Term{&p.cells[i].left[at]}})
			}
		}
	}
	return c.countCells(p) && c.bindMovements(p) && c.bindProperties(p, carried)
}

func isOpenProperty(term syntax.Term) bool {
	return term.Name.Meaning == syntax.Property && term.Modifier != syntax.No && term.Modifier != syntax.Random
}

// carriedProperties are those that some cell has after the arrow and not before. Which object they are must be known.
func (p *pattern) carriedProperties() map[*syntax.Name]bool {
	var carried map[*syntax.Name]bool
	for _, cell := range p.cells {
		for _, term := range cell.right {
			stays := func(before syntax.Term) bool { return before.Name == term.Name && isOpenProperty(before) }
			if !isOpenProperty(term) || slices.ContainsFunc(cell.left, stays) {
				continue
			}
			if carried == nil {
				carried = map[*syntax.Name]bool{}
			}
			carried[term.Name] = true
		}
	}
	return carried
}

// countCells refuses a pattern that would expand too far, before it does.
func (c *compiler) countCells(p *pattern) bool {
	cells := int64(len(p.cells))
	for i := range p.choices {
		cells = min(cells*int64(p.choices[i].size()), maxCells+1)
	}
	c.cellCount += int(cells)
	if c.cellCount > maxCells {
		c.PastLimit(p.Place, "with this rule's properties and movements spelled out, the rules are", maxCells, "cells")
	}
	return !c.Stopped()
}

// only returns the one choice that passes a test, or nil if none or several do.
func (p *pattern) only(test func(*choice) bool) *choice {
	var found *choice
	for i := range p.choices {
		if !test(&p.choices[i]) {
			continue
		}
		if found != nil {
			return nil
		}
		found = &p.choices[i]
	}
	return found
}

// bindMovements looks for the same term in the same cell, then for the same term anywhere, then for the same word.
func (c *compiler) bindMovements(p *pattern) bool {
	for i := range p.cells {
		for at, term := range p.cells[i].right {
			if alternatives(term.Modifier, p.direction) == nil {
				continue
			}
			source := p.only(func(ch *choice) bool { return ch.movements != nil && ch.written == term && ch.cell == i })
			if source == nil {
				source = p.only(func(ch *choice) bool { return ch.movements != nil && ch.written == term })
			}
			if source == nil {
				source = p.only(func(ch *choice) bool { return ch.movements != nil && ch.written.Modifier == term.Modifier })
			}
			if source == nil {
				c.Fail(p.Place, `it is unclear which way "%v %.40s" goes after the arrow; have %q before the arrow just once, or on the same name`,
					term.Modifier, term.Name.Text, term.Modifier)
				return false
			}
			source.followers = append(source.followers, &p.cells[i].right[at])
		}
	}
	return true
}

// bindProperties looks for the same property in the same cell, and then anywhere.
func (c *compiler) bindProperties(p *pattern, carried map[*syntax.Name]bool) bool {
	for i := range p.cells {
		for at, term := range p.cells[i].right {
			if !isOpenProperty(term) {
				continue
			}
			source := p.only(func(ch *choice) bool { return ch.movements == nil && ch.written.Name == term.Name && ch.cell == i })
			if source == nil {
				source = p.only(func(ch *choice) bool { return ch.movements == nil && ch.written.Name == term.Name })
			}
			if source != nil {
				source.followers = append(source.followers, &p.cells[i].right[at])
			} else if carried[term.Name] {
				c.Fail(p.Place, "it is unclear which object %.40q is after the arrow; have it before the arrow just once, or in the same cell", term.Name.Text)
				return false
			}
		}
	}
	return true
}

// expand adds a variant for each way to settle the choices that are still open.
func (c *compiler) expand(p *pattern, open []choice) {
	if len(open) == 0 {
		c.variants = append(c.variants, c.variantOf(p))
		return
	}
	ch := &open[0]
	for option := 0; option < ch.size() && !c.Stopped(); option++ {
		for _, term := range ch.followers {
			if ch.movements != nil {
				term.Modifier = ch.movements[option]
			} else {
				term.Name = c.file.Objects[ch.written.Name.Objects[option]].Name
			}
		}
		c.expand(p, open[1:])
	}
}

func (c *compiler) variantOf(p *pattern) variant {
	v := variant{p.direction, c.variantSlab.Make(len(p.cells))}
	for i, cell := range p.cells {
		if !c.spend(p.Place, len(cell.left)*(1+len(cell.right))+len(cell.right)) {
			break
		}
		v.cells[i] = c.compileCell(p.Rule, cell)
	}
	return v
}
