package syntax

import (
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
)

func (p *parser) readRuleLine() {
	at := p.place()
	code := trim(beforeComment(p.rest()))
	switch {
	case !p.opensLine():
		p.Warn(at, `this line is passed over, since it starts with a stray ")"`)
		p.checkIgnoredWords()
	case !p.startsLine():
		p.Fail(at, "a rule cannot follow a comment on the same line; start a new line here")
	case strings.Contains(p.rest(), "(") && !strings.Contains(code, "->"):
		p.Fail(at, "a comment on a line of RULES must come after the arrow of a rule; give this one a line of its own")
	case code == "startloop" || code == "endloop":
		p.markLoop(at, code == "startloop")
	default:
		p.readRule(at)
	}
}

func (p *parser) markLoop(at Place, starts bool) {
	switch {
	case starts && p.looping:
		p.Fail(at, `the loop from line %d is still open, and loops do not nest; put "endloop" before this`, p.Loops[len(p.Loops)-1].Start.Line)
	case starts:
		p.Loops = append(p.Loops, Loop{Start: at})
	case p.looping:
		p.Loops[len(p.Loops)-1].End = at
	default:
		p.Fail(at, `this "endloop" has no "startloop"`)
	}
	p.looping = starts
}

func (p *parser) readRule(at Place) {
	r := ruleReader{parser: p, rule: Rule{Place: at}}
	p.bracket, p.terms, p.words = p.bracket[:0], p.terms[:0], p.words[:0]
	faults := len(p.Faults)
	r.readOpening()
	for !r.abandoned && r.moreCode() {
		r.read(r.nextWord())
	}
	p.checkIgnoredWords()
	if len(p.Faults) == faults && !r.abandoned && r.checkShape() && !r.usesFaulty {
		r.rule.Text = p.writtenFrom(at)
		if r.rule.Commands&program.Message == 0 {
			r.rule.Text = beforeComment(r.rule.Text)
		}
		r.rule.Text, r.rule.Words = trim(r.rule.Text), strings.Join(p.words, " ")
		p.Rules = append(p.Rules, r.rule)
	}
	// A rule that is left out for a fault still gives the next "+" something to join.
	p.hasRule = p.hasRule || len(p.Rules) > 0 || len(p.Faults) > 0
}

// checkIgnoredWords reads the part of a line that is not played. Its words must still be known.
func (p *parser) checkIgnoredWords() {
	for p.moreWords() {
		switch word := p.ruleWord(); {
		case p.Names[word.Text] != nil:
		case word.Text == "message":
			p.take(p.rest())
		case modifierNamed(word.Text) != Plain || CommandNamed(word.Text) != 0:
		case !slices.Contains([]string{"[", "]", "|", "->", "+", "...", "rigid"}, word.Text):
			p.refuseWord(word)
		}
	}
}

// A ruleReader builds one rule.
type ruleReader struct {
	*parser
	rule Rule

	depth   int  // Of the brackets that are open.
	inside  bool // The last bracket opened one.
	onRight bool
	cell    Cell
	// pending is a modifier that awaits its name.
	pending   Modifier
	pendingAt Place

	abandoned, usesFaulty bool
}

// moreCode reports whether the rule goes on. Its first comment ends it.
func (r *ruleReader) moreCode() bool {
	r.at += len(prefix(r.rest(), isSpace))
	return r.rest() != "" && r.rest()[0] != '(' && !r.Stopped()
}

// nextWord takes a word, and keeps it for [Rule.Words] unless it asks for a sound or a message.
func (r *ruleReader) nextWord() Word {
	word := r.ruleWord()
	isCosmetic := (word.Text == "message" || strings.HasPrefix(word.Text, "sfx")) && r.Names[word.Text] == nil
	if !isCosmetic {
		r.words = append(r.words, word.Text)
	}
	return word
}

// readOpening reads what stands before the first bracket.
func (r *ruleReader) readOpening() {
	if r.rest()[0] == '+' {
		r.rule.Joined = true
		if at := r.character().Place; !r.hasRule {
			r.Fail(at, `"+" joins a rule to the one before it, and there is none`)
		}
	}
	for r.moreCode() && r.rest()[0] != '[' {
		switch word := r.nextWord(); {
		case word.Text == "late":
			r.rule.Late = true
		case word.Text == "rigid":
			r.rule.Rigid = true
		case word.Text == "random" && r.rule.Joined:
			r.Fail(word.Place, `"random" holds for a whole group, so it goes on the group's first rule and not after "+"`)
		case word.Text == "random":
			r.rule.Random = true
		case directionsNamed(word.Text) != nil:
			r.rule.Directions = append(r.rule.Directions, directionsNamed(word.Text)...)
		default:
			r.refuseOpening(word)
			return
		}
	}
	if r.rule.Late && r.rule.Rigid {
		r.Fail(r.rule.Place, `a rule cannot be both "late" and "rigid", since nothing moves after a late rule`)
	}
	if r.rule.Directions == nil {
		r.rule.Directions = directionsNamed("orthogonal")
	}
}

func (r *ruleReader) refuseOpening(word Word) {
	known := []string{"up", "down", "left", "right", "horizontal", "vertical", "orthogonal", "late", "rigid", "random"}
	switch {
	case r.refuseFork(word):
	case word.Text == "+":
		r.Fail(word.Place, `"+" must be the first thing on its line, and stands there once`)
	case word.Text == "startloop" || word.Text == "endloop":
		r.Fail(word.Place, "%q needs a line to itself", word.Text)
	default:
		r.Fail(word.Place, `%.40q cannot stand before a rule's first "["%s`, word.Text, commands.Suggest(word.Text, known))
	}
	r.abandoned = true
	r.skipLine()
}

// checkShape reports whether the two sides match. The reference only warns of a rule that lacks a whole bracket.
func (r *ruleReader) checkShape() bool {
	left, right := r.rule.Left, r.rule.Right
	switch {
	case !strings.Contains(beforeComment(r.line), "->"):
		r.Fail(r.rule.Place, `this rule has no "->"; write it as "[ before ] -> [ after ]"`)
		return false
	case len(left) != len(right) && (len(right) > 0 || r.rule.Commands == 0):
		r.Warn(r.rule.Place, "this rule is left out: it has %d brackets before the arrow and %d after", len(left), len(right))
		return false
	case len(left) == 0:
		r.Fail(r.rule.Place, `this rule has no whole bracket before its "->"`)
		return false
	}
	for i := range right {
		if len(left[i]) != len(right[i]) {
			r.Fail(right[i][0].Place, "this bracket must have as many cells as its partner before the arrow: %d, not %d", len(left[i]), len(right[i]))
			return false
		}
	}
	return true
}
