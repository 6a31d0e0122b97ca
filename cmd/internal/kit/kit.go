// Package kit checks a game once, and holds it in the form that the frontends use.
package kit

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"

	"github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/cmd/internal/art"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript"
)

// Kit is a game that has been checked. It never changes.
type Kit struct {
	Name, Title string
	// Options register the game's rules. Appending to them copies them.
	Options []engine.Option
	Catalog state.Catalog
	// Rooms is nil for a game that has none.
	Rooms fs.FS

	keys map[string]commands.Command
	art  *art.Set
}

// New checks a game. The options follow its own.
func New(g game.Game, more ...engine.Option) (*Kit, error) {
	options := withPuzzleScript(slices.Concat(g.Options(), more))
	k := &Kit{Name: cmp.Or(g.Name, "puzzleroom"), Catalog: engine.Catalog(options...).Compiled(), Rooms: innermost(g.Rooms), keys: g.Keys}
	k.Title = cmp.Or(g.Title, k.Name)
	k.Options = slices.Clip(append(options, engine.WithCatalog(k.Catalog)))
	if err := k.check(g.Art); err != nil {
		return nil, fmt.Errorf("game %q: %w", k.Name, err)
	}
	return k, nil
}

// withPuzzleScript gives every frontend that language, unless the game has registered it already.
func withPuzzleScript(options []engine.Option) []engine.Option {
	language := puzzlescript.Language()
	if slices.ContainsFunc(engine.Catalog(options...).Languages, func(l state.Language) bool { return l.Name == language.Name }) {
		return options
	}
	return append(options, engine.WithLanguages(language))
}

func (k *Kit) check(artFiles fs.FS) error {
	if err := k.checkKeys(); err != nil {
		return err
	}
	names := k.RuleSets()
	if name := k.Catalog.Default; name != "" && !slices.Contains(names, name) {
		return fmt.Errorf("the default rule set %q is unknown%s", name, commands.Suggest(name, names))
	}
	var err error
	k.art, err = k.loadArt(artFiles)
	return err
}

// RuleSets returns the names that a room may give as its "rules", the default first.
func (k *Kit) RuleSets() []string {
	var names []string
	for _, rules := range k.Catalog.Rules {
		switch {
		case slices.Contains(names, rules.Name):
		case rules.Name == k.Catalog.Default:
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
