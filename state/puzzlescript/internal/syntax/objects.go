package syntax

import (
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
)

// SpriteSize is a sprite's width and height.
const SpriteSize = 5

// An objectStage is what the next line of the objects section holds.
type objectStage uint8

const (
	wantName objectStage = iota
	wantColors
	wantSprite // Or, before its first row, the next name.
)

// ColorNames returns the colours that have names, in the order of a palette.
func ColorNames() []string {
	return []string{
		"black", "white", "grey", "darkgrey", "lightgrey", "red", "darkred", "lightred", "brown", "darkbrown", "lightbrown",
		"orange", "yellow", "green", "darkgreen", "lightgreen", "blue", "lightblue", "darkblue", "purple", "pink",
	}
}

// ColorPrefix returns the colour that a text starts with, or "". Nothing need part one colour from the next.
func ColorPrefix(text string) string {
	if digits, isHex := strings.CutPrefix(text, "#"); isHex {
		hex := prefix(digits[:min(6, len(digits))], func(r rune) bool { return isDigit(r) || 'a' <= r && r <= 'f' })
		if len(hex) < 3 {
			return ""
		}
		return text[:1+len(hex)/3*3]
	}
	for _, names := range [][]string{ColorNames(), {"transparent", "gray", "darkgray", "lightgray"}} {
		for _, name := range names {
			if strings.HasPrefix(text, name) {
				return name
			}
		}
	}
	return ""
}

func (p *parser) object() *Object { return &p.Objects[len(p.Objects)-1] }

func (p *parser) readObjectLine() {
	switch opens := p.opensLine(); {
	case !opens && (p.stage != wantSprite || len(p.object().Sprite) == 0):
		p.readAliases()
	case p.stage == wantColors:
		p.readColors()
	case p.stage == wantSprite && (isPixel(p.rest()[0]) || len(p.object().Sprite) > 0):
		p.readSpriteRow(opens)
	default:
		p.readObjectName()
	}
}

func (p *parser) readObjectName() {
	word := p.name()
	switch {
	case word.Text == "":
		p.Warn(word.Place, "this line is passed over: an object's name has only letters and digits, and a sprite has 5 rows")
		p.untilComment()
	case len(p.Objects) == maxObjects:
		p.PastLimit(word.Place, "the game is", maxObjects, "objects")
	default:
		p.Objects = append(p.Objects, Object{Name: p.defineObject(word)})
		p.stage = wantColors
	}
	p.readAliases()
}

func (p *parser) defineObject(word Word) *Name {
	if first := p.Names[word.Text]; first != nil {
		p.Fail(word.Place, nameTaken, word.Text, first.Line)
		return &Name{Word: word, Number: first.Number, Meaning: Faulty, Objects: []int{len(p.Objects)}}
	}
	return p.define(word, OneObject, []int{len(p.Objects)})
}

// readAliases reads other names for the last object. Its colours are then due, even after its sprite.
func (p *parser) readAliases() {
	for p.moreWords() && len(p.Objects) > 0 {
		alias := p.take(prefix(p.rest(), func(r rune) bool { return r != '(' && r != ')' && !isSpace(r) }))
		if colon := strings.IndexByte(alias.Text, ':'); colon > 0 && p.Names[alias.Text] != nil {
			p.refuseFork(Word{alias.Place, alias.Text[:colon+1]})
		}
		p.define(alias, OneObject, p.object().Objects).SynonymOf = p.object().Name
		p.stage = wantColors
	}
}

func (p *parser) readColors() {
	object := p.object()
	p.stage = wantSprite
	for p.moreWords() {
		if color := ColorPrefix(p.rest()); color != "" {
			object.Colors = append(object.Colors, p.take(color).Text)
			continue
		}
		// As in the reference, a word is passed over alone, and anything else with the rest of its line.
		junk := p.name()
		if junk.Text == "" {
			junk = p.untilComment()
		}
		if p.keepsWarnings() {
			p.Warn(junk.Place, `%.40q is no colour, so the object %.40q does without it; write one such as "red" or "#f80"%s`,
				junk.Text, object.Text, commands.Suggest(junk.Text, append(ColorNames(), "transparent", "gray", "darkgray", "lightgray")))
		}
	}
}

func isPixel(c byte) bool { return c == '.' || isDigit(rune(c)) }

func (p *parser) readSpriteRow(opens bool) {
	object := p.object()
	if opens && isPixel(p.rest()[0]) {
		object.Sprite = append(slices.Grow(object.Sprite, SpriteSize-min(len(object.Sprite), SpriteSize)), "")
	}
	last := len(object.Sprite) - 1
	row := append(make([]byte, 0, 2*SpriteSize), object.Sprite[last]...)
	for p.stage == wantSprite && p.more() && (isPixel(p.line[p.at]) || p.moreWords()) {
		switch pixel := p.line[p.at]; {
		case !isPixel(pixel):
			junk := p.untilComment()
			p.Warn(junk.Place, `%.40q is no part of the sprite of %.40q, which has 5 rows of 5 digits and "."; a blank line ends it`, junk.Text, object.Text)
		case len(row) == SpriteSize:
			p.Warn(p.untilComment().Place, "this row of the sprite of %.40q is cut to 5 pixels", object.Text)
		default:
			if pixel != '.' && int(pixel-'0') >= len(object.Colors) {
				p.Warn(p.place(), "the object %.40q has no colour %c: it lists %d, and they count from 0", object.Text, pixel, len(object.Colors))
			}
			row = append(row, pixel)
			p.at++
			if len(row) == SpriteSize && len(object.Sprite) == SpriteSize {
				p.stage = wantName
			}
		}
	}
	object.Sprite[last] = string(row)
	p.readAliases()
}
