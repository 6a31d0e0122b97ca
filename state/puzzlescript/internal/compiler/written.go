package compiler

import (
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/syntax"
)

// A WrittenRule is a line of the rules section. Its Text and Words are those of [syntax.Rule].
type WrittenRule struct {
	Line        int
	Text, Words string
	// Cosmetic says that it can only make a sound or show a message.
	Cosmetic bool
}

// writtenRules must run before the rules are compiled, which trims their cells.
func (c *compiler) writtenRules() []WrittenRule {
	written := make([]WrittenRule, len(c.file.Rules))
	for i := range c.file.Rules {
		rule := &c.file.Rules[i]
		written[i] = WrittenRule{rule.Line, rule.Text, rule.Words, isCosmetic(rule)}
	}
	return written
}

func isCosmetic(rule *syntax.Rule) bool {
	for left, right := range cellPairs(rule) {
		if right != nil && !slices.Equal(left.Terms, right.Terms) {
			return false
		}
	}
	return rule.Commands&program.PlayCommands == 0 && !rule.Rigid
}

// checkWinsWithMessages warns of a "win" that surely comes with a message: that of its own rule, or of one with the same pattern.
func (c *compiler) checkWinsWithMessages() {
	patternOf := func(rule syntax.Rule) string {
		pattern, _, _ := strings.Cut(rule.Words, "->")
		return pattern
	}
	messageLines := map[string]int{}
	for _, rule := range c.file.Rules {
		if rule.Commands&program.Message != 0 {
			messageLines[patternOf(rule)] = rule.Line
		}
	}
	for _, rule := range c.file.Rules {
		if line, found := messageLines[patternOf(rule)]; found && rule.Commands&program.Win != 0 {
			c.Warn(rule.Place, `this rule wins here, but PuzzleScript's own player drops a "win" that comes with a message, as on line %d; `+
				"if you publish there, put the message after the level", line)
		}
	}
}
