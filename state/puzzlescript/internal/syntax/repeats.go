package syntax

import "slices"

// A name may be defined twice, most often a glyph in two cases. The reference complains and plays on. It takes the first
// definition in the legend and the layers, the last in rules and win conditions, and the plainest in maps.
// Where it would mix the definitions up, we refuse the file.

const nameTaken = "the name %.40q is taken, on line %d; upper and lower case are the same"

func (p *parser) noteRepeat(first, again *Name) {
	same := first.Meaning == again.Meaning && slices.Equal(first.Objects, again.Objects)
	isObject := first.Meaning == OneObject && first.SynonymOf == nil
	switch {
	case first.Meaning == Faulty || again.Meaning == Faulty:
		return
	case same:
	case isObject:
		p.Fail(again.Place, nameTaken, again.Text, first.Line)
		return
	default:
		if p.repeats == nil {
			p.repeats = map[*Name][]*Name{}
		}
		p.repeats[first] = append(p.repeats[first], again)
	}
	p.Warn(again.Place, nameTaken, again.Text, first.Line)
}

// settleRepeats runs before the maps are read. It gives each use of a repeated name the meaning that it has there.
func (p *parser) settleRepeats() {
	if len(p.repeats) == 0 {
		return
	}
	settled := map[*Name]*Name{}
	settle := func(name *Name) *Name {
		if settled[name] == nil && name != nil {
			settled[name] = p.meaningInRules(name)
		}
		return settled[name]
	}
	for _, rule := range p.Rules {
		for _, cell := range slices.Concat(slices.Concat(rule.Left...), slices.Concat(rule.Right...)) {
			for i := range cell.Terms {
				cell.Terms[i].Name = settle(cell.Terms[i].Name)
			}
		}
	}
	for i, goal := range p.Goals {
		p.Goals[i].Subject, p.Goals[i].Target = settle(goal.Subject), settle(goal.Target)
	}
	for _, required := range []string{"player", "background"} {
		if name := p.Names[required]; name != nil {
			p.Names[required] = settle(name)
		}
	}
	for i, glyph := range p.Glyphs {
		p.Glyphs[i] = slices.MinFunc(append([]*Name{glyph}, p.repeats[glyph]...), func(a, b *Name) int { return mapRank(a) - mapRank(b) })
		p.Names[glyph.Text] = p.Glyphs[i]
	}
}

// meaningInRules returns a name's last definition. It is a fault if they differ in form, or if the name is a synonym of a repeated one.
func (p *parser) meaningInRules(name *Name) *Name {
	const unclear = "%.40q is also defined on line %d, so it is unclear what the game means by it; drop one definition"
	const longestChain = 100
	other := name.SynonymOf
	for range longestChain {
		if other == nil {
			break
		}
		if later := p.repeats[other]; later != nil {
			p.Fail(later[0].Place, unclear, other.Text, other.Line)
		}
		other = other.SynonymOf
	}
	last := name
	for _, again := range p.repeats[name] {
		last = again
		if mapRank(again) != mapRank(name) || name.Meaning != OneObject && (name.SynonymOf != nil || again.SynonymOf != nil) {
			p.Fail(again.Place, unclear, name.Text, name.Line)
		}
	}
	return last
}

// mapRank orders the forms of definition as a map prefers them.
func mapRank(name *Name) int {
	switch {
	case name.Meaning == OneObject:
		return 0
	case name.Meaning == Aggregate && name.SynonymOf == nil:
		return 1
	case name.Meaning == Aggregate:
		return 2
	}
	return 3
}
