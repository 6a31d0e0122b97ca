package frontend

import (
	"fmt"
	"io/fs"
	"slices"

	"github.com/puzzleroom/puzzleroom/cmd/internal/picture/art"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
)

// Art returns the sprites for an engine's room, or for nil the game's own.
func (g *Game) Art(eng *engine.Engine) *art.Set {
	if eng == nil {
		return g.art
	}
	rules := eng.Machine().Rules()
	return g.art.Over(rules.Art).WithFloorOf(rules)
}

// WithArt returns the game with the art of another index.
func (g *Game) WithArt(files fs.FS, name string) (*Game, error) {
	changed := *g
	changed.artIsAdded = true
	var err error
	changed.art, err = g.readArt(files, name)
	return &changed, err
}

// AddedArt returns the files of the art that [Game.WithArt] gave, or nil.
func (g *Game) AddedArt() map[string][]byte {
	if !g.artIsAdded {
		return nil
	}
	return g.art.Files()
}

func (g *Game) loadArt(files fs.FS) (*art.Set, error) {
	if files == nil {
		return &art.Set{}, nil
	}
	name, err := art.FindIndex(files)
	if err != nil {
		return nil, err
	}
	return g.readArt(files, name)
}

func (g *Game) readArt(files fs.FS, name string) (*art.Set, error) {
	index, err := art.ReadIndex(files, name)
	if err != nil {
		return nil, err
	}
	for i, entry := range index.Sprites {
		if err := g.checkDeclared(entry.Subject); err != nil {
			return nil, fmt.Errorf("%s: sprites[%d]: %w", name, i, err)
		}
	}
	return index.Load(files)
}

// checkDeclared catches a slip that would leave a sprite unused. Marks and looks are not declared, so they pass.
func (g *Game) checkDeclared(subject art.Subject) error {
	var terrains, kinds, modes []string
	for _, rules := range g.Catalog.Rules {
		for _, terrain := range rules.Terrain {
			terrains = append(terrains, terrain.Name)
		}
		kinds = append(kinds, rules.Board.Objects...)
		for _, kind := range rules.Kinds {
			kinds = append(kinds, string(kind.Name))
			for _, mode := range kind.Modes {
				if string(kind.Name) == subject.Kind {
					modes = append(modes, string(mode.Name))
				}
			}
		}
	}
	// Rule sets may share a name.
	terrains, kinds = slices.Compact(slices.Sorted(slices.Values(terrains))), slices.Compact(slices.Sorted(slices.Values(kinds)))
	switch {
	case subject.Terrain != "" && !slices.Contains(terrains, subject.Terrain):
		return fmt.Errorf("no rule set has the terrain %.60q%s", subject.Terrain, commands.Suggest(subject.Terrain, terrains))
	case subject.Kind != "" && !slices.Contains(kinds, subject.Kind):
		return fmt.Errorf("no rule set has the kind %.60q%s", subject.Kind, commands.Suggest(subject.Kind, kinds))
	case subject.Mode != "" && !slices.Contains(modes, subject.Mode):
		return fmt.Errorf("kind %q has no mode %.60q%s", subject.Kind, subject.Mode, commands.Suggest(subject.Mode, modes))
	}
	return nil
}
