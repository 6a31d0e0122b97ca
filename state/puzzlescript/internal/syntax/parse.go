package syntax

import (
	"context"
	"math/bits"
	"strings"
	"unicode/utf8"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/slab"
)

// The limits of a source. docs/puzzlescript.md states them.
const (
	MaxSourceBytes = 4 << 20
	maxObjects     = 4096
	maxLayers      = 1024
	maxLevels      = 2000
	maxGoals       = 1024
	maxMembers     = 1 << 20 // Of all names and layers together.
	maxCellTerms   = 256
	maxRuleWords   = 1 << 19 // Of all rules together.
)

// A Section is a part of the file.
type Section uint8

// The sections, in the order that a file must have them.
const (
	Prelude Section = iota
	Objects
	Legend
	Sounds
	CollisionLayers
	Rules
	WinConditions
	Levels
	sectionCount
)

func sectionNames() [sectionCount]string {
	return [...]string{"prelude", "objects", "legend", "sounds", "collisionlayers", "rules", "winconditions", "levels"}
}

func (s Section) String() string { return strings.ToUpper(sectionNames()[s]) }

// sectionNamed returns Prelude for a word that is no heading.
func sectionNamed(word string) Section {
	for section, name := range sectionNames() {
		if word == name {
			return Section(section)
		}
	}
	return Prelude
}

// Recognize reports whether a text is meant as PuzzleScript, however faulty. It needs two of the headings, and one
// that is no common word, since a Sokoban collection may well have the headings "Rules" and "Levels".
func Recognize(text string) bool {
	const longestHeading = 200 // With its padding.
	const telling = 1<<Objects | 1<<CollisionLayers | 1<<WinConditions
	text = text[:min(len(text), MaxSourceBytes)]
	var found uint
	for more := true; more; {
		var line string
		line, text, more = cutLine(text)
		line = beforeComment(line)
		if len(line) < len("rules") || len(line) > longestHeading {
			continue
		}
		heading := strings.TrimFunc(line, func(r rune) bool { return r == '=' || isSpace(r) })
		found |= 1 << sectionNamed(strings.ToLower(heading)) &^ (1 << Prelude)
		if bits.OnesCount(found) >= 2 && found&telling != 0 {
			return true
		}
	}
	return false
}

type parser struct {
	scanner
	*File
	section Section

	stage     objectStage
	spellings []string // Of the names, in order.
	// repeats has, for the first definition of a name, the later ones that mean something else.
	repeats   map[*Name][]*Name
	members   int
	ruleWords int
	// looping says that the last loop has no end yet, and mapping that the last level may get more rows.
	looping, mapping bool
	// foreign are the uses of other dialects' extensions.
	foreign Report
	hasRule bool
	// words, bracket and terms gather the rule in hand. The slabs keep the last two.
	words    []string
	bracket  []Cell
	terms    []Term
	cellSlab slab.Slab[Cell]
	termSlab slab.Slab[Term]
	// knownGlyphs spares most characters of a map the look-up.
	knownGlyphs [utf8.RuneSelf]bool
}

// Parse reads a source. The file is fit to compile for more faults unless the report has stopped.
func Parse(ctx context.Context, source string, report *Report) *File {
	p := &parser{scanner: scanner{Report: report}, File: &File{Names: map[string]*Name{}}}
	if len(source) > MaxSourceBytes {
		p.PastLimit(Place{1, 1}, "the source is", MaxSourceBytes, "bytes")
		return p.File
	}
	for more := true; more && !p.Stopped(); {
		var line string
		line, source, more = cutLine(source)
		p.startLine(line)
		p.readLine()
		p.Heed(ctx)
	}
	p.finish()
	return p.File
}

func (p *parser) readLine() {
	if !p.more() {
		if p.blank() {
			p.stage, p.mapping = wantName, false
		}
		return
	}
	if p.opensLine() && (p.readDivider() || p.readHeading()) {
		return
	}
	switch p.section {
	case Prelude:
		p.readSetting()
	case Objects:
		p.readObjectLine()
	case Legend:
		p.readDefinition()
	case Sounds:
		p.readSound()
	case CollisionLayers:
		p.readLayer()
	case Rules:
		p.readRuleLine()
	case WinConditions:
		p.readGoal()
	default:
		p.readLevelLine()
	}
	p.skipLine()
}

// moreWords is more for the sections in which a heading's word in the middle of a line counts for nothing.
func (p *parser) moreWords() bool {
	for p.more() {
		word := p.headingWord()
		if sectionNamed(word) == Prelude {
			return true
		}
		p.take(word)
	}
	return false
}

// headingWord looks at the next word, as far as is needed to tell a heading.
func (p *parser) headingWord() string {
	const farEnough = len("collisionlayers") + utf8.UTFMax
	rest := p.rest()
	return prefix(rest[:min(len(rest), farEnough)], isNameRune)
}

// readDivider reads a line of "=". Among the levels, where "=" may be a glyph, the line must have nothing else.
func (p *parser) readDivider() bool {
	if p.rest()[0] != '=' {
		return false
	}
	dividing := func(r rune) bool { return r == '=' || isSpace(r) }
	if p.section == Levels && prefix(p.rest(), dividing) != p.rest() {
		return false
	}
	p.take(prefix(p.rest(), func(r rune) bool { return r == '=' }))
	p.endLine(`a row of "="`)
	return true
}

func (p *parser) readHeading() bool {
	if p.section == Levels {
		return false
	}
	section := sectionNamed(p.headingWord())
	if section == Prelude {
		return false
	}
	at := p.name().Place
	switch first := p.Headings[section]; {
	case first.Line > 0:
		p.Fail(at, "the section %v began already, on line %d; a file has each section once", section, first.Line)
	case section > Objects && p.Headings[section-1].Line == 0:
		p.Fail(at, "the section %v must come after %v; keep each heading, even over an empty section", section, section-1)
	}
	p.section, p.Headings[section] = section, at
	if section == Levels {
		p.settleRepeats()
	}
	p.endLine("the heading " + section.String())
	return true
}

func (p *parser) endLine(what string) {
	if p.more() {
		extra := p.untilComment()
		remark := p.Fail
		if p.section == Prelude {
			remark = p.Warn
		}
		remark(extra.Place, "%.40q cannot follow %s; give it a line of its own, or put it in (a comment)", trim(extra.Text), what)
		p.skipLine()
	}
}

func (p *parser) finish() {
	if len(p.foreign.Faults) > 0 {
		// The other faults are most likely their echoes.
		p.Faults, p.stopped = p.foreign.Faults, true
		return
	}
	if p.looping {
		p.Fail(p.Loops[len(p.Loops)-1].Start, `this "startloop" has no "endloop"`)
		p.Loops = p.Loops[:len(p.Loops)-1]
	}
	end := Place{p.number, utf8.RuneCountInString(p.written) + 1}
	switch {
	case len(p.Levels) > 0:
	case p.depth > 0:
		p.Fail(end, `the file ends inside a comment, before any level; a "(" lacks its ")"`)
	case p.Headings[Levels].Line == 0:
		p.Fail(end, "the file ends with no LEVELS section")
	default:
		p.Fail(p.Headings[Levels], "the section LEVELS has no map")
	}
	for section, at := range p.Headings {
		if at.Line == 0 {
			p.Headings[section] = end
		}
	}
}
