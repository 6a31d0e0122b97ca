package state

import (
	"context"
	"slices"

	"github.com/puzzleroom/puzzleroom/room"
)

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
	// CompileContext, if it is set, is called in place of Compile. It should return soon after the context ends, with any error.
	CompileContext func(ctx context.Context, source string) (Program, error)
}

// Program is a compiled source.
type Program struct {
	room.Outline
	// Rules returns the rule set of a level, from 1. The language's name and version replace its own.
	Rules func(level room.Stage) Rules
	// Redraw returns a level with other Tiles of the same size, and its rule set, without compiling again.
	// It may be nil, and is of no use to a language whose levels have a Map.
	Redraw func(level room.Stage, tiles []string) (room.Level, Rules, error)
}

func (l *Language) ref() room.Ref { return room.Ref{Name: l.Name, Version: l.Version} }

// compile gives a source its levels.
func (f *File) compile(ctx context.Context) error {
	source := f.parsed.Source
	language := f.catalog.Languages[slices.Index(f.catalog.LanguageRefs(), source.Language)]
	program, err := language.compile(ctx, source.Text)
	if err != nil && ctx.Err() == nil {
		return f.parsed.Refuse(err)
	}
	if err := f.parsed.NewFaults(ctx).Err(); err != nil {
		return err
	}
	f.program = &program
	return f.parsed.SetOutline(program.Outline)
}

func (l *Language) compile(ctx context.Context, source string) (Program, error) {
	if l.CompileContext != nil {
		return l.CompileContext(ctx, source)
	}
	return l.Compile(source)
}

// machineOf returns the machine for a level of a source. The language's name and version replace those of the level's rules.
func (p *Program) machineOf(level room.Stage, language room.Ref) *Machine {
	rules := p.Rules(level)
	rules.Name, rules.Version = language.Name, language.Version
	return newMachine(rules, nil)
}
