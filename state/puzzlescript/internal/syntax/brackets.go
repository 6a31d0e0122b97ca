package syntax

import "github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"

// read takes one word from the first bracket on.
func (r *ruleReader) read(word Word) {
	r.ruleWords++
	if r.ruleWords > maxRuleWords {
		r.PastLimit(word.Place, "the rules are", maxRuleWords, "words")
	}
	switch word.Text {
	case "[":
		r.open(word)
	case "|":
		if r.isInside(word) {
			r.endCell()
		}
	case "]":
		r.close(word)
	case "->":
		r.readArrow(word)
	default:
		r.readContent(word)
	}
}

func (r *ruleReader) isInside(word Word) bool {
	if !r.inside {
		r.Warn(word.Place, "%.40q is passed over, since it is outside the brackets", word.Text)
	}
	return r.inside
}

func (r *ruleReader) open(word Word) {
	if r.pending != Plain || r.cell.Ellipsis || len(r.terms) > 0 {
		r.Fail(word.Place, `the bracket before this one lacks its "]"`)
	}
	r.depth++
	r.inside = true
	r.startCell(word.Place)
}

func (r *ruleReader) close(word Word) {
	r.depth--
	if r.depth < 0 {
		r.Warn(word.Place, `this "]" closes nothing, so the rule is left out`)
		r.abandoned = true
		return
	}
	r.endCell()
	if r.onRight {
		r.rule.Right = append(r.rule.Right, r.cellSlab.Clone(r.bracket))
	} else {
		r.rule.Left = append(r.rule.Left, r.cellSlab.Clone(r.bracket))
	}
	r.bracket, r.inside = r.bracket[:0], false
}

func (r *ruleReader) startCell(at Place) {
	r.cell, r.terms, r.pending = Cell{Place: at}, r.terms[:0], Plain
}

func (r *ruleReader) endCell() {
	if r.pending != Plain {
		r.Fail(r.pendingAt, "a name must follow %q", r.pending)
	}
	if r.cell.Ellipsis && len(r.terms) > 0 {
		r.Fail(r.cell.Place, `"..." needs a cell to itself; put "|" on both sides of it`)
	}
	r.cell.Terms = r.termSlab.Clone(r.terms)
	r.bracket = append(r.bracket, r.cell)
	r.startCell(r.place())
}

func (r *ruleReader) readArrow(word Word) {
	switch {
	case r.inside:
		r.Warn(word.Place, `this "->" is passed over, since the bracket before it lacks its "]"`)
	case r.onRight:
		r.Fail(word.Place, `a rule has one "->"; give each rule a line of its own`)
	default:
		r.onRight = true
	}
}

func (r *ruleReader) readContent(word Word) {
	if modifier := modifierNamed(word.Text); modifier != Plain {
		r.readModifier(word, modifier)
		return
	}
	switch name := r.Names[word.Text]; {
	case name != nil:
		if r.isInside(word) {
			r.readName(word, name)
		}
	case word.Text == "...":
		if !r.isInside(word) {
			return
		}
		if r.cell.Ellipsis {
			r.Fail(word.Place, `"..." needs a cell to itself; put "|" on both sides of it`)
		}
		r.cell.Ellipsis = true
	case CommandNamed(word.Text) != 0:
		r.readCommand(word)
	default:
		r.refuseWord(word)
		r.pending, r.usesFaulty = Plain, true
	}
}

func (r *ruleReader) readModifier(word Word, modifier Modifier) {
	switch {
	case r.pending != Plain:
		r.Fail(word.Place, "%q cannot follow %q: a name takes one such word", word.Text, r.pending)
	case !r.isInside(word):
	case r.rule.Late && modifier > RandomDir:
		r.Fail(word.Place, `a late rule runs after things have moved, so it cannot have %q; drop that, or the "late"`, word.Text)
	default:
		r.pending, r.pendingAt = modifier, word.Place
	}
}

func (r *ruleReader) readName(word Word, name *Name) {
	term := Term{r.pending, name}
	for _, other := range r.terms {
		if other.Name == name && (other.Modifier != No || term.Modifier != No) {
			r.Fail(word.Place, "%.40q is in this cell twice", word.Text)
		}
	}
	if len(r.terms) == maxCellTerms {
		r.PastLimit(word.Place, "this cell is", maxCellTerms, "names")
	}
	r.terms, r.pending = append(r.terms, term), Plain
	r.usesFaulty = r.usesFaulty || name.Meaning == Faulty
}

func (r *ruleReader) readCommand(word Word) {
	if !r.onRight {
		r.Fail(word.Place, `the command %q goes at the end of the rule, after the "->"`, word.Text)
	}
	command := CommandNamed(word.Text)
	r.rule.Commands |= command
	if command == program.Message {
		r.rule.Message = trim(r.restAsWritten())
		r.take(r.rest())
	}
}
