package state

import "github.com/puzzleroom/puzzleroom/room"

// Language is a rule set whose declarations come from the file that is loaded, as PuzzleScript's do.
// Such a file, its source, is a game whose stages are its levels. A replay or a snapshot holds the source.
type Language struct {
	// Name and Version are as in [Rules]. A change that alters what a stored source plays like is a new version.
	Name    string
	Version int32
	// Title is its name as people write it, and Starter is a small game from which an editor offers to begin a new one.
	// The editor puts the new game's title in place of "{title}". Both are optional.
	Title, Starter string
	// Recognize reports whether a text is meant to be in this language, even if it has faults. If it is nil,
	// a source loads only from a JSON file that names the language.
	Recognize func(text string) bool
	// Compile reads a source, whose lines all end in "\n". It may be a stranger's, so bound the time and memory that it takes.
	// Give its faults as a [*room.LoadError], whose File need not be set.
	Compile func(source string) (Program, error)
}

// Program is a compiled source.
type Program struct {
	room.Outline
	// Rules returns the rule set of a level, from 1. The language's name and version replace its own.
	Rules func(level room.Stage) Rules
}

// declare returns the language as the loader takes it. The machine for each schema goes to made.
func (l Language) declare(made func(*Machine)) room.Language {
	compile := func(source string) (room.Outline, func(room.Stage) *room.Schema, error) {
		program, err := l.Compile(source)
		return program.Outline, func(level room.Stage) *room.Schema {
			rules := program.Rules(level)
			rules.Name, rules.Version = l.Name, l.Version
			machine := newMachine(rules, nil)
			made(machine)
			return machine.schema()
		}, err
	}
	return room.Language{Ref: room.Ref{Name: l.Name, Version: l.Version}, Recognize: l.Recognize, Compile: compile}
}

func (c Catalog) languages(made func(*Machine)) []room.Language {
	var declared []room.Language
	for _, language := range c.Languages {
		declared = append(declared, language.declare(made))
	}
	return declared
}
