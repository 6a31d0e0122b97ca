// Package syntax reads the text of a PuzzleScript game into a [File], in which every name is resolved.
// It accepts what the reference engine accepts, slips included, since published games are full of them.
package syntax

import "github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"

// A File is a game as it was written. What has a fault is left out.
type File struct {
	Settings []Setting
	Objects  []Object
	Names    map[string]*Name
	// NameCount counts the definitions of names. A name that is defined twice has two.
	NameCount int
	// Aggregates are the names that are defined with "and".
	Aggregates []*Name
	// Glyphs are the names of one character.
	Glyphs []*Name
	// Layers list indexes into Objects, from the bottom layer up.
	Layers [][]int
	Sounds []Sound
	Rules  []Rule
	Loops  []Loop
	Goals  []Goal
	Levels []Level
	// Ending is the messages after the last level.
	Ending []string
	// Headings has the place of each section's heading, or of the file's end for one that is missing.
	Headings [sectionCount]Place
}

// A Word is a piece of a line.
type Word struct {
	Place
	Text string
}

// A Setting is a line of the prelude.
type Setting struct {
	Key   string
	Value Word
}

// An Object is an entry of the objects section.
type Object struct {
	*Name
	Colors []string
	// Sprite has rows of "." and digits. It may be ragged, or empty.
	Sprite []string
}

// A Meaning is what a name stands for.
type Meaning uint8

// The meanings.
const (
	OneObject Meaning = iota
	Property          // Any one of its objects.
	Aggregate         // All of its objects.
	Faulty            // Its definition has been refused, so its uses are passed over.
)

// A Name is an object's name, or one from the legend.
type Name struct {
	Word
	// Number counts the file's definitions from 0.
	Number  int
	Meaning Meaning
	// Char is a name of one character, in the case that it was written in.
	Char rune
	// SynonymOf is the one other name that it is defined as, or nil.
	SynonymOf *Name
	// Objects are indexes into [File.Objects], as often and in the order that the legend has them.
	Objects []int
}

// A Sound is a line of the sounds section: for an event if Subject is nil, or else for a verb.
type Sound struct {
	Subject    *Name
	Occasion   string
	Directions program.Movement
	Seed       string
}

// A Rule is a line of the rules section.
type Rule struct {
	Place
	// Text is the rule as it was written, without its comment.
	Text string
	// Words is the rule in lower case, with one space between words, and without its sounds and its message.
	Words string
	// Directions are as written, repeats included. With none written, they are all four.
	Directions          []program.Movement
	Joined              bool // It starts with "+".
	Late, Rigid, Random bool
	// Right is empty, or has the shape of Left.
	Left, Right [][]Cell
	Commands    program.Commands
	Message     string
}

// A Cell is what a rule says of one tile.
type Cell struct {
	Place
	Ellipsis bool
	Terms    []Term
}

// A Term is a name in a cell, with the word before it.
type Term struct {
	Modifier Modifier
	Name     *Name
}

// A Loop is the places of a "startloop" and its "endloop".
type Loop struct{ Start, End Place }

// A Goal is a win condition. Target is nil if it has no "on".
type Goal struct {
	Quantifier      program.Quantifier
	Subject, Target *Name
}

// A Level is a map, with the messages that stand before it.
type Level struct {
	Messages []string
	Rows     []Word
}
