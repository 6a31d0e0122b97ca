package compiler

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/syntax"
)

// A pattern is a rule in one direction, with no aggregate or synonym of an object left in it.
type pattern struct {
	*syntax.Rule
	direction program.Movement
	cells     []patternCell
	// choices are what is still open. The last one varies fastest.
	choices []choice
}

type patternCell struct {
	ellipsis    bool
	left, right []syntax.Term
}

// orient lays a rule out in one direction. Up and left become down and right, read backwards, unless it has an ellipsis.
// The pattern is valid until the next.
func (c *compiler) orient(rule *syntax.Rule, direction program.Movement) *pattern {
	p := &c.pattern
	*p = pattern{Rule: rule, direction: direction, cells: p.cells[:0], choices: p.choices[:0]}
	for left, right := range cellPairs(rule) {
		cell := patternCell{ellipsis: left.Ellipsis, left: c.spellOut(left, direction)}
		if right != nil {
			cell.right = c.spellOut(right, direction)
		}
		if !c.spend(rule.Place, 1+len(cell.left)+len(cell.right)) {
			return nil
		}
		p.cells = append(p.cells, cell)
	}
	backwards := direction == program.Up || direction == program.Left
	if backwards && !slices.ContainsFunc(p.cells, func(cell patternCell) bool { return cell.ellipsis }) {
		p.direction = opposite(direction)
		rest := p.cells
		for _, bracket := range rule.Left {
			slices.Reverse(rest[:len(bracket)])
			rest = rest[len(bracket):]
		}
	}
	return p
}

// spellOut names each object by its first name. An aggregate's first object takes its place, and the others go last.
func (c *compiler) spellOut(cell *syntax.Cell, direction program.Movement) []syntax.Term {
	terms := c.termSlab.Clone(cell.Terms)
	for i, written := range cell.Terms {
		terms[i].Modifier = absolute(written.Modifier, direction)
		if written.Name.Meaning == syntax.Property {
			continue
		}
		terms[i].Name = c.file.Objects[written.Name.Objects[0]].Name
		for _, index := range written.Name.Objects[1:] {
			terms = append(terms, syntax.Term{Modifier: terms[i].Modifier, Name: c.file.Objects[index].Name})
		}
	}
	return terms
}

func opposite(direction program.Movement) program.Movement {
	if direction == program.Up || direction == program.Left {
		return direction << 1
	}
	return direction >> 1
}

// absolute turns an arrow into the movement that it means in a rule of this direction.
func absolute(modifier syntax.Modifier, direction program.Movement) syntax.Modifier {
	if modifier < syntax.Forward {
		return modifier
	}
	var forwardBackwardPortStarboard [4]syntax.Modifier
	switch direction {
	case program.Up:
		forwardBackwardPortStarboard = [...]syntax.Modifier{syntax.Up, syntax.Down, syntax.Left, syntax.Right}
	case program.Down:
		forwardBackwardPortStarboard = [...]syntax.Modifier{syntax.Down, syntax.Up, syntax.Right, syntax.Left}
	case program.Left:
		forwardBackwardPortStarboard = [...]syntax.Modifier{syntax.Left, syntax.Right, syntax.Down, syntax.Up}
	default:
		forwardBackwardPortStarboard = [...]syntax.Modifier{syntax.Right, syntax.Left, syntax.Up, syntax.Down}
	}
	return forwardBackwardPortStarboard[modifier-syntax.Forward]
}

// alternatives returns the movements that a modifier leaves open, or nil if it is definite.
func alternatives(modifier syntax.Modifier, direction program.Movement) []syntax.Modifier {
	if modifier == syntax.Parallel || modifier == syntax.Perpendicular {
		upright := direction == program.Up || direction == program.Down
		if upright == (modifier == syntax.Parallel) {
			modifier = syntax.Vertical
		} else {
			modifier = syntax.Horizontal
		}
	}
	switch modifier {
	case syntax.Moving:
		return []syntax.Modifier{syntax.Up, syntax.Down, syntax.Left, syntax.Right, syntax.Action}
	case syntax.Orthogonal:
		return []syntax.Modifier{syntax.Up, syntax.Down, syntax.Left, syntax.Right}
	case syntax.Vertical:
		return []syntax.Modifier{syntax.Up, syntax.Down}
	case syntax.Horizontal:
		return []syntax.Modifier{syntax.Left, syntax.Right}
	}
	return nil
}
