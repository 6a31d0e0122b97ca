// Package frontend holds what the command line, the protocol and the page share: the game that they were built with.
package frontend

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"

	"github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/cmd/internal/picture/art"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript"
)

// Game is a game.Game that has been checked and compiled. It never changes.
type Game struct {
	Name, Title string
	// Options register the game's rules. Appending to them copies them.
	Options []engine.Option
	Catalog state.Catalog
	// Rooms is nil for a game that has none.
	Rooms fs.FS

	keys map[string]commands.Command
	art  *art.Set
	// artIsAdded says that the art is not the one that the program was built with.
	artIsAdded bool
}

// NewGame checks a game. The options follow its own.
func NewGame(declared game.Game, more ...engine.Option) (*Game, error) {
	options := withPuzzleScript(slices.Concat(declared.Options(), more))
	g := &Game{Name: cmp.Or(declared.Name, "puzzleroom"), Catalog: engine.Catalog(options...).Compiled(), Rooms: innermost(declared.Rooms), keys: declared.Keys}
	g.Title = cmp.Or(declared.Title, g.Name)
	g.Options = slices.Clip(append(options, engine.WithCatalog(g.Catalog)))
	if err := g.check(declared.Art); err != nil {
		return nil, fmt.Errorf("game %q: %w", g.Name, err)
	}
	return g, nil
}

// withPuzzleScript gives every frontend that language, unless the game has registered it already.
func withPuzzleScript(options []engine.Option) []engine.Option {
	language := puzzlescript.Language()
	if slices.ContainsFunc(engine.Catalog(options...).Languages, func(l state.Language) bool { return l.Name == language.Name }) {
		return options
	}
	return append(options, engine.WithLanguages(language))
}

func (g *Game) check(artFiles fs.FS) error {
	if err := g.checkKeys(); err != nil {
		return err
	}
	names := g.RuleSets()
	if name := g.Catalog.Default; name != "" && !slices.Contains(names, name) {
		return fmt.Errorf("the default rule set %q is unknown%s", name, commands.Suggest(name, names))
	}
	var err error
	g.art, err = g.loadArt(artFiles)
	return err
}

// RuleSets returns the names that a room may give as its "rules", the default first.
func (g *Game) RuleSets() []string {
	var names []string
	for _, rules := range g.Catalog.Rules {
		switch {
		case slices.Contains(names, rules.Name):
		case rules.Name == g.Catalog.Default:
			names = slices.Insert(names, 0, rules.Name)
		default:
			names = append(names, rules.Name)
		}
	}
	return names
}

// innermost steps into a folder that is all there is, since go:embed keeps its name in every path.
func innermost(files fs.FS) fs.FS {
	if files == nil {
		return nil
	}
	entries, err := fs.ReadDir(files, ".")
	if err != nil || len(entries) != 1 || !entries[0].IsDir() {
		return files
	}
	inner, err := fs.Sub(files, entries[0].Name())
	if err != nil {
		return files
	}
	return innermost(inner)
}
