package compiler

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/syntax"
)

// A clash is two names that want the same layer of a tile.
type clash [2]*syntax.Name

// A compiledCell is shared by all the rules that have it.
type compiledCell struct {
	program.Cell
	number int
	// contradicts says that it needs an object both present and absent.
	contradicts bool
	// A clash before the arrow never matches. One after it could not be carried out.
	crowdedBefore, crowdedAfter *clash
}

// A claim is the name that holds a layer on one side of a cell.
type claim struct {
	layer program.Layer
	name  *syntax.Name
}

type claims []claim

func (list claims) holder(layer program.Layer) *syntax.Name {
	for _, c := range list {
		if c.layer == layer {
			return c.name
		}
	}
	return nil
}

// compileCell takes a cell whose choices are settled. The only open properties left in it lie on one layer each.
func (c *compiler) compileCell(rule *syntax.Rule, cell patternCell) *compiledCell {
	rewrites := len(rule.Right) > 0
	if !rule.Late {
		cell.right = c.haltNewcomers(cell)
	}
	c.key = appendCellKey(c.key[:0], cell, rewrites)
	if known := c.cells[string(c.key)]; known != nil {
		return known
	}
	made := c.compiledSlab.New(compiledCell{number: len(c.cells)})
	c.cells[string(c.key)] = made
	c.compileTest(rule.Place, made, cell.left)
	made.Ellipsis = cell.ellipsis
	if rewrites {
		c.compileChange(rule.Place, made, cell.right)
	}
	return made
}

func appendCellKey(key []byte, cell patternCell, rewrites bool) []byte {
	const nextSide = 0xff // No modifier has this number.
	if cell.ellipsis {
		return append(key, nextSide, nextSide)
	}
	for _, term := range cell.left {
		key = binary.AppendUvarint(append(key, byte(term.Modifier)), uint64(term.Name.Number))
	}
	if rewrites {
		key = append(key, nextSide)
	}
	for _, term := range cell.right {
		key = binary.AppendUvarint(append(key, byte(term.Modifier)), uint64(term.Name.Number))
	}
	return key
}

// haltNewcomers makes an object stationary if it arrives on a layer that the cell did not mention,
// so that it does not take over the movement of what it replaces.
func (c *compiler) haltNewcomers(cell patternCell) []syntax.Term {
	c.halted = append(c.halted[:0], cell.right...)
	for i, term := range cell.right {
		if term.Modifier != syntax.Plain || term.Name.Meaning != syntax.OneObject {
			continue
		}
		layer := c.class(term.Name).layers[0]
		if !slices.ContainsFunc(cell.left, func(before syntax.Term) bool { return within(c.class(before.Name).layers, layer) }) {
			c.halted[i].Modifier = syntax.Stationary
		}
	}
	return c.halted
}

// movementOf returns 0 for a modifier that is no single movement.
func movementOf(modifier syntax.Modifier) program.Movement {
	if modifier < syntax.Up || modifier > syntax.Action {
		return 0
	}
	return program.Up << (modifier - syntax.Up)
}

func (c *compiler) compileTest(at syntax.Place, cell *compiledCell, terms []syntax.Term) {
	test := c.draftTest()
	c.before = c.before[:0]
	for _, term := range terms {
		class := c.class(term.Name)
		if !c.spend(at, len(class.objects)) {
			break
		}
		if term.Modifier == syntax.No {
			test.Absent = append(test.Absent, class.objects...)
			continue
		}
		layer := class.layers[0]
		if holder := c.before.holder(layer); holder != nil {
			cell.crowdedBefore = &clash{holder, term.Name}
		}
		c.before = append(c.before, claim{layer, term.Name})
		if term.Name.Meaning == syntax.OneObject {
			test.Present = append(test.Present, class.objects[0])
		} else {
			test.AnyOf = append(test.AnyOf, class.objects)
		}
		switch movement := movementOf(term.Modifier); {
		case term.Modifier == syntax.Stationary:
			test.Still = append(test.Still, layer)
		case term.Modifier == syntax.RandomDir:
			// To the reference, this word before the arrow means up and left at once.
			test.Moving = append(test.Moving, program.Motion{Layer: layer, Movement: program.Up | program.Left})
		case movement != 0:
			test.Moving = append(test.Moving, program.Motion{Layer: layer, Movement: movement})
		}
	}
	cell.Cell = c.keepTest(test)
	cell.contradicts = slices.ContainsFunc(cell.Present, func(o program.Object) bool { return within(cell.Absent, o) })
}

// compileChange follows on the same cell's compileTest.
func (c *compiler) compileChange(at syntax.Place, cell *compiledCell, terms []syntax.Term) {
	change := c.draftChange()
	c.after = c.after[:0]
	var drawn []*syntax.Name
	for _, term := range terms {
		class := c.class(term.Name)
		if !c.spend(at, len(class.objects)+len(c.layers[class.layers[0]])) {
			return
		}
		switch layer := class.layers[0]; term.Modifier {
		case syntax.No:
			change.Remove = append(change.Remove, class.objects...)
		case syntax.Random:
			change.OneOf = append(change.OneOf, class.objects...)
			drawn = append(drawn, term.Name)
		default:
			if holder := cmp.Or(c.after.holder(layer), c.firstOn(layer, drawn)); holder != nil {
				cell.crowdedAfter = &clash{holder, term.Name}
			}
			c.after = append(c.after, claim{layer, term.Name})
			c.put(change, term, layer)
		}
	}
	for _, was := range c.before {
		if !c.spend(at, len(c.layers[was.layer])) {
			return
		}
		switch now := c.after.holder(was.layer); {
		case now == nil:
			change.Remove = append(change.Remove, c.layers[was.layer]...)
			change.Steered = append(change.Steered, was.layer)
		case was.name.Meaning == syntax.OneObject && now.Meaning != syntax.OneObject:
			change.Steered = append(change.Steered, was.layer)
		}
	}
	undoMatch(change, &cell.Cell)
	cell.Change = c.keepChange(change)
}

// firstOn returns the first of some names that has an object on a layer, or nil.
func (c *compiler) firstOn(layer program.Layer, names []*syntax.Name) *syntax.Name {
	for _, name := range names {
		if within(c.class(name).layers, layer) {
			return name
		}
	}
	return nil
}

// put adds what one term after the arrow does to its layer. A property leaves the object there as it is.
func (c *compiler) put(change *program.Change, term syntax.Term, layer program.Layer) {
	if term.Name.Meaning == syntax.OneObject {
		change.Remove = append(change.Remove, c.layers[layer]...)
		change.Add = append(change.Add, c.class(term.Name).objects[0])
	}
	if term.Modifier == syntax.Plain {
		return
	}
	change.Steered = append(change.Steered, layer)
	switch term.Modifier {
	case syntax.Stationary:
		change.Stop = append(change.Stop, program.Motion{Layer: layer, Movement: program.AnyMovement})
	case syntax.RandomDir:
		change.Scatter = append(change.Scatter, layer)
	default:
		change.Start = append(change.Start, program.Motion{Layer: layer, Movement: movementOf(term.Modifier)})
	}
}

// undoMatch takes away the objects and the movements that the test matched, unless all of them are put back.
func undoMatch(change *program.Change, test *program.Cell) {
	if slices.ContainsFunc(test.Present, func(o program.Object) bool { return !slices.Contains(change.Add, o) }) {
		change.Remove = append(change.Remove, test.Present...)
	}
	change.Start = merge(change.Start)
	if slices.ContainsFunc(test.Moving, func(m program.Motion) bool { return !slices.Contains(change.Start, m) }) {
		change.Stop = append(change.Stop, test.Moving...)
	}
}

// merge leaves one motion for each layer, in rising order.
func merge(motions []program.Motion) []program.Motion {
	slices.SortFunc(motions, func(a, b program.Motion) int { return cmp.Compare(a.Layer, b.Layer) })
	merged := motions[:0]
	for _, m := range motions {
		if last := len(merged) - 1; last >= 0 && merged[last].Layer == m.Layer {
			merged[last].Movement |= m.Movement
		} else {
			merged = append(merged, m)
		}
	}
	return merged
}
