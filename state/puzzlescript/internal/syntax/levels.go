package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

func (p *parser) readLevelLine() {
	switch {
	case !p.opensLine():
		p.Warn(p.place(), `this line is passed over, since it starts with a stray ")"`)
	case strings.HasPrefix(p.rest(), "message"):
		p.take("message")
		p.Ending = append(p.Ending, trim(p.restAsWritten()))
		p.take(p.rest())
		p.mapping = false
	default:
		p.readRow()
	}
}

func (p *parser) readRow() {
	row := Word{p.place(), trim(beforeComment(p.rest()))}
	if first, _, isPhrase := strings.Cut(row.Text, " "); isPhrase && p.refuseFork(Word{row.Place, first}) {
		return
	}
	for p.more() {
		if c := p.line[p.at]; c < utf8.RuneSelf && p.knownGlyphs[c] {
			p.at++
		} else if !p.checkGlyph(p.character()) {
			row.Text = ""
		}
	}
	if !p.mapping {
		if len(p.Levels) == maxLevels {
			p.PastLimit(row.Place, "the game is", maxLevels, "levels")
		}
		p.Levels = append(p.Levels, Level{Messages: p.Ending})
		p.Ending, p.mapping = nil, true
	}
	if level := &p.Levels[len(p.Levels)-1]; row.Text != "" {
		level.Rows = append(level.Rows, row)
	}
}

// checkGlyph reports whether a character may stand in a map. Each that may not is a fault once.
func (p *parser) checkGlyph(glyph Word) bool {
	r, _ := utf8.DecodeRuneInString(glyph.Text)
	switch name := p.Names[glyph.Text]; {
	case name == nil:
		p.Fail(glyph.Place, "the glyph %q is not in the legend; add a line such as %q there", glyph.Text, glyph.Text+" = wall")
		p.define(glyph, Faulty, nil)
	case name.Meaning == Faulty:
	case name.Meaning == Property && name.SynonymOf == nil:
		p.Fail(glyph.Place, `the glyph %q is defined with "or", so a map cannot tell which object it is; did you mean "and"?`, glyph.Text)
		name.Meaning = Faulty
	case r > 0xffff && !unicode.IsLetter(r):
		p.Fail(glyph.Place, "the glyph %q is two characters to PuzzleScript, as most emoji are; choose another", glyph.Text)
		name.Meaning = Faulty
	default:
		if r < utf8.RuneSelf {
			p.knownGlyphs[r] = true
		}
		return true
	}
	return false
}
