package puzzlescript

import (
	"crypto/sha256"
	"encoding/binary"
	"hash"
	"slices"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
)

// A digest hashes numbers and lists so that no two sequences of them look alike.
// Room ids rest on its bytes, so what is written to it is fixed for this version of the language.
type digest struct {
	sum     hash.Hash
	pending []byte
}

func (d *digest) number(n int) {
	const flushBytes = 4096
	d.pending = binary.AppendUvarint(d.pending, uint64(n))
	if len(d.pending) >= flushBytes {
		d.sum.Write(d.pending)
		d.pending = d.pending[:0]
	}
}

func (d *digest) flags(flags ...bool) {
	bits := 0
	for i, set := range flags {
		if set {
			bits |= 1 << i
		}
	}
	d.number(bits)
}

func list[E ~int32](d *digest, elements []E) {
	d.number(len(elements))
	for _, element := range elements {
		d.number(int(element))
	}
}

func (d *digest) motions(motions []program.Motion) {
	d.number(len(motions))
	for _, motion := range motions {
		d.number(int(motion.Layer))
		d.number(int(motion.Movement))
	}
}

func (d *digest) filter(filter program.Filter) {
	d.flags(filter.Aggregate)
	list(d, filter.Objects)
}

func (d *digest) finish() []byte {
	d.sum.Write(d.pending)
	return d.sum.Sum(nil)
}

// digestRules covers all that affects play in every level.
func digestRules(p *program.Program) []byte {
	d := &digest{sum: sha256.New()}
	d.flags(p.RunRulesOnLevelStart, p.RequirePlayerMovement, p.NoAction, p.NoRestart)
	d.number(len(p.Objects))
	for _, object := range p.Objects {
		d.number(int(object.Layer))
		list(d, []rune(object.Name))
	}
	d.filter(p.Player)
	d.groups(p.Early)
	d.groups(p.Late)
	d.number(len(p.Goals))
	for _, goal := range p.Goals {
		d.number(int(goal.Quantifier))
		d.filter(goal.Subject)
		d.filter(goal.Target)
	}
	return d.finish()
}

// groups leaves out what only makes a sound or shows a message. In a random group even that takes its chance.
func (d *digest) groups(groups []program.Group) {
	const endOfList, isGroup, isRule, isLoop = 0, 1, 2, 3
	matters := func(r program.Rule) bool { return r.Rewrites || r.Commands&program.PlayCommands != 0 }
	before := make([]int, len(groups)+1) // The groups that were written before each.
	for i, group := range groups {
		before[i+1] = before[i]
		if group.Random || slices.ContainsFunc(group.Rules, matters) {
			before[i+1]++
			d.number(isGroup)
			d.flags(group.Random)
		}
		for _, rule := range group.Rules {
			if group.Random || matters(rule) {
				d.number(isRule)
				d.rule(rule)
			}
		}
		if looped := before[i+1] - before[i+1-group.Loop]; looped > 0 {
			d.number(isLoop)
			d.number(looped)
		}
	}
	d.number(endOfList)
}

func (d *digest) rule(rule program.Rule) {
	d.flags(rule.Rewrites, rule.Rigid)
	d.number(int(rule.Direction))
	d.number(int(rule.Commands & program.PlayCommands))
	d.number(len(rule.Brackets))
	for _, bracket := range rule.Brackets {
		d.number(len(bracket))
		for i := range bracket {
			d.cell(&bracket[i])
		}
	}
}

func (d *digest) cell(cell *program.Cell) {
	d.flags(cell.Ellipsis, cell.Change != nil)
	list(d, cell.Present)
	list(d, cell.Absent)
	d.number(len(cell.AnyOf))
	for _, objects := range cell.AnyOf {
		list(d, objects)
	}
	d.motions(cell.Moving)
	list(d, cell.Still)
	if change := cell.Change; change != nil {
		list(d, change.Remove)
		list(d, change.Add)
		d.motions(change.Stop)
		d.motions(change.Start)
		list(d, change.Steered)
		list(d, change.OneOf)
		list(d, change.Scatter)
	}
}

// digestLevel adds a level's tiles to the rules, whatever glyphs they were written with.
func digestLevel(rules []byte, level *program.Level) []byte {
	d := &digest{sum: sha256.New(), pending: slices.Clone(rules)}
	for _, stack := range level.Tiles {
		list(d, level.Stacks[stack])
	}
	return d.finish()
}
