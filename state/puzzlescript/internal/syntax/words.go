package syntax

import (
	"strings"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
)

// A Modifier is the word before a name in a cell.
type Modifier uint8

// The modifiers.
const (
	Plain Modifier = iota
	No
	Random
	RandomDir
	Stationary

	Up
	Down
	Left
	Right
	Action

	// These stand for several movements.
	Moving
	Horizontal
	Vertical
	Orthogonal
	Parallel
	Perpendicular

	// These turn with the rule, as do Parallel and Perpendicular.
	Forward
	Backward
	Port
	Starboard
)

func modifierWords() []string {
	return []string{
		"", "no", "random", "randomdir", "stationary", "up", "down", "left", "right", "action",
		"moving", "horizontal", "vertical", "orthogonal", "parallel", "perpendicular", ">", "<", "^", "v",
	}
}

func (m Modifier) String() string { return modifierWords()[m] }

// modifierNamed returns Plain for a word that is no modifier.
func modifierNamed(word string) Modifier {
	for modifier, known := range modifierWords() {
		if word == known {
			return Modifier(modifier)
		}
	}
	return Plain
}

// Relative reports whether its meaning depends on the rule's direction.
func (m Modifier) Relative() bool { return m >= Parallel }

// directionsNamed returns nil for a word that is no direction of a rule or a sound.
func directionsNamed(word string) []program.Movement {
	switch word {
	case "up":
		return []program.Movement{program.Up}
	case "down":
		return []program.Movement{program.Down}
	case "left":
		return []program.Movement{program.Left}
	case "right":
		return []program.Movement{program.Right}
	case "horizontal":
		return []program.Movement{program.Left, program.Right}
	case "vertical":
		return []program.Movement{program.Up, program.Down}
	case "orthogonal":
		return []program.Movement{program.Up, program.Down, program.Left, program.Right}
	}
	return nil
}

// commandWords are in the order of the bits of [program.Commands].
func commandWords() []string {
	return []string{
		"again", "cancel", "checkpoint", "restart", "win", "message",
		"sfx0", "sfx1", "sfx2", "sfx3", "sfx4", "sfx5", "sfx6", "sfx7", "sfx8", "sfx9", "sfx10",
	}
}

// CommandNamed returns 0 for a word that is no command.
func CommandNamed(word string) program.Commands {
	for bit, known := range commandWords() {
		if word == known {
			return 1 << bit
		}
	}
	return 0
}

// ruleWord takes a bracket, a bar, an arrow, or all up to the next bracket, bar or white space.
func (p *parser) ruleWord() Word {
	rest := p.rest()
	switch {
	case rest[0] == '[' || rest[0] == ']' || rest[0] == '|':
		return p.take(rest[:1])
	case strings.HasPrefix(rest, "->"):
		return p.take(rest[:2])
	}
	return p.take(prefix(rest, func(r rune) bool { return r != '[' && r != ']' && r != '|' && !isSpace(r) }))
}

// refuseWord explains a word that a rule cannot have.
func (p *parser) refuseWord(word Word) {
	switch text := word.Text; {
	case strings.Contains(text, "("):
		p.Fail(word.Place, `%.40q runs into a comment; put a space before the "("`, text)
	case strings.Contains(text, "->"):
		p.Fail(word.Place, `%.40q runs into the arrow; put a space before the "->"`, text)
	case len(text) > 1 && modifierNamed(text[:1]) != Plain && p.Names[text[1:]] != nil:
		p.Fail(word.Place, "%.40q lacks a space; write %.40q", text, text[:1]+" "+text[1:])
	default:
		p.resolve(word, append(modifierWords(), commandWords()...)...)
	}
}
