package syntax

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puzzleroom/puzzleroom/commands"
)

const legendForms = `write "a = b", "a = b or c" or "a = b and c"`

// define adds a name. One that is taken keeps its first meaning, until [parser.settleRepeats].
func (p *parser) define(word Word, meaning Meaning, objects []int) *Name {
	name := &Name{Word: word, Number: p.NameCount, Meaning: meaning, Objects: objects}
	p.NameCount++
	if char, size := utf8.DecodeRuneInString(word.Text); size == len(word.Text) && unicode.IsGraphic(char) && size > 0 {
		name.Char = p.asWritten(char, word.Place)
	}
	if first := p.Names[word.Text]; first != nil {
		p.noteRepeat(first, name)
		return name
	}
	p.Names[word.Text] = name
	p.spellings = append(p.spellings, word.Text)
	if name.Char != 0 {
		p.Glyphs = append(p.Glyphs, name)
	}
	return name
}

// asWritten gives a glyph its case back. It does not look far along a line, which would be slow on a long one.
func (p *parser) asWritten(char rune, at Place) rune {
	const farthest = 200
	if upper := unicode.ToUpper(char); at.Column <= farthest && strings.HasPrefix(p.writtenFrom(at), string(upper)) {
		return upper
	}
	return char
}

// resolve returns the name that a word is. If there is none, that is a fault, and the name is Faulty.
func (p *parser) resolve(word Word, others ...string) *Name {
	if name := p.Names[word.Text]; name != nil {
		return name
	}
	if !p.refuseFork(word) && !p.Stopped() {
		p.Fail(word.Place, "%.40q is not defined in OBJECTS or LEGEND above%s", word.Text, p.suggest(word.Text, others))
	}
	return &Name{Word: word, Meaning: Faulty}
}

// suggest offers the nearest of the objects' names, the legend's and some other words.
func (p *parser) suggest(word string, others []string) string {
	if !p.keepsWarnings() && p.section == Sounds {
		return "" // Nobody will see it, and a hint is costly.
	}
	known := slices.Concat(others, p.spellings[:min(len(p.spellings), maxObjects)])
	if hint := commands.Suggest(word, known); strings.HasSuffix(hint, "?") {
		return hint
	}
	return ""
}

// count keeps names that are defined by each other from doubling without end.
func (p *parser) count(at Place, members int) {
	p.members += members
	if p.members > maxMembers {
		p.PastLimit(at, "the legend and the layers are", maxMembers, "members")
	}
}

func (p *parser) readDefinition() {
	word := p.take(prefix(p.rest(), func(r rune) bool { return r != '=' && r != '(' && !isSpace(r) }))
	meaning, parts := p.readParts(word)
	if p.endsInStray() {
		p.Warn(word.Place, `this definition is passed over, since its line ends in a stray ")"`)
		return
	}
	if len(parts) == 0 {
		p.define(word, Faulty, nil)
		return
	}
	if len(parts) == 1 {
		same := p.resolve(parts[0])
		p.define(word, same.Meaning, same.Objects).SynonymOf = same
		return
	}
	var objects []int
	sound := true
	for _, part := range parts {
		member := p.resolve(part)
		if member.Meaning != OneObject && member.Meaning != meaning {
			sound = false
			if member.Meaning != Faulty {
				p.Fail(part.Place, `%.40q is defined with the other of "and" and "or", and the two do not mix`, part.Text)
			}
		}
		p.count(part.Place, len(member.Objects))
		if !p.Stopped() {
			objects = append(objects, member.Objects...)
		}
	}
	if !sound {
		meaning, objects = Faulty, nil
	}
	if name := p.define(word, meaning, objects); name.Meaning == Aggregate {
		p.Aggregates = append(p.Aggregates, name)
	}
}

// readParts reads from the "=" on. It returns no parts after a fault.
func (p *parser) readParts(defined Word) (meaning Meaning, parts []Word) {
	hasMore := p.moreWords()
	if !hasMore || p.rest()[0] != '=' {
		if (hasMore || !p.endsInStray()) && !p.refuseFork(defined) {
			p.Fail(p.place(), `"=" must follow %.40q; %s`, defined.Text, legendForms)
		}
		return Faulty, nil
	}
	last, joiner := p.character(), ""
	for p.moreWords() {
		part, isName := p.nameOrChunk()
		if !isName {
			p.Fail(part.Place, `%.40q cannot stand after the "=", where names have only letters and digits`, part.Text)
			return Faulty, nil
		}
		parts = append(parts, part)
		if !p.moreWords() {
			if joiner == "and" {
				return Aggregate, parts
			}
			return Property, parts
		}
		last, _ = p.nameOrChunk()
		switch {
		case last.Text != "and" && last.Text != "or":
			p.Fail(last.Place, `%.40q stands where "and" or "or" belongs; %s`, last.Text, legendForms)
			return Faulty, nil
		case joiner != "" && last.Text != joiner:
			p.Fail(last.Place, `one definition cannot have both "and" and "or"`)
			return Faulty, nil
		}
		joiner = last.Text
	}
	if !p.endsInStray() {
		p.Fail(last.Place, "a name must follow this %q; %s", last.Text, legendForms)
	}
	return Faulty, nil
}

func (p *parser) readLayer() {
	if p.opensLine() || len(p.Layers) == 0 {
		if len(p.Layers) == maxLayers {
			p.PastLimit(p.place(), "the game is", maxLayers, "layers")
		}
		p.Layers = append(p.Layers, nil)
	}
	layer := &p.Layers[len(p.Layers)-1]
	afterBackground := false
	for p.moreWords() {
		if p.rest()[0] == ',' {
			p.character()
			continue
		}
		word, isName := p.nameOrChunk()
		if !isName {
			if !p.refuseFork(word) {
				p.Fail(word.Place, "%.40q cannot stand in a layer, which is names of letters and digits, parted by commas", word.Text)
			}
			continue
		}
		if afterBackground || word.Text == "background" && len(*layer) > 0 {
			p.Fail(word.Place, `"background" needs a layer to itself; give the others a line of their own`)
		}
		afterBackground = word.Text == "background"
		name := p.resolve(word)
		if name.Meaning == Aggregate {
			p.Fail(word.Place, `%.40q is defined with "and", so its objects share a tile and cannot share a layer; list them one by one`, word.Text)
			continue
		}
		p.count(word.Place, len(name.Objects))
		*layer = append(*layer, name.Objects...)
	}
}
