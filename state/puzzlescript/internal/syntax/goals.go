package syntax

import (
	"strings"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
)

const goalForms = `write "all a on b", "some a", "some a on b", "no a" or "no a on b"`

func (p *parser) readGoal() {
	at := p.place()
	if !p.opensLine() || !p.startsLine() {
		p.Fail(at, "a win condition must be the first thing on its line")
		return
	}
	if !p.checkGoal() {
		return
	}
	// Only the words before the first comment count, and a stray ")" is one of them.
	words := strings.FieldsFunc(beforeComment(p.line), isSpace)
	if len(words) < 2 {
		p.Fail(at, "this win condition names no object; %s", goalForms)
		return
	}
	goal := Goal{Quantifier: program.Some, Subject: p.resolve(Word{at, words[1]})}
	switch words[0] {
	case "all":
		goal.Quantifier = program.All
	case "no":
		goal.Quantifier = program.No
	}
	if len(words) == 4 {
		goal.Target = p.resolve(Word{at, words[3]})
	}
	if len(p.Goals) == maxGoals {
		p.PastLimit(at, "the game is", maxGoals, "win conditions")
	}
	p.Goals = append(p.Goals, goal)
}

// checkGoal reports whether each word on the line suits its position.
func (p *parser) checkGoal() bool {
	for position := 0; p.moreWords(); position++ {
		word, isName := p.nameOrChunk()
		fits := false
		switch position {
		case 0:
			fits = word.Text == "all" || word.Text == "any" || word.Text == "some" || word.Text == "no"
		case 1, 3:
			if isName && p.resolve(word).Meaning == Faulty {
				return false
			}
			fits = isName
		case 2:
			fits = word.Text == "on"
		}
		if !fits {
			p.Fail(word.Place, "%.40q does not belong here; %s, with names of letters and digits", word.Text, goalForms)
			return false
		}
	}
	return true
}
