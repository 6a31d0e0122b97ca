// Package game holds the one value that describes a game. Each frontend is made from it in a few lines:
// the command line by package cli, the C library and the WebAssembly module by package library,
// a session for any other host by package protocol, and a page by the command in cmd/web.
package game

import (
	"cmp"
	"io/fs"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/state"
)

// Game is all that sets one game apart from another. Every field may be left out.
type Game struct {
	// Name is the program's, such as "ice". Title is what players are shown, by default the name.
	Name, Title string

	// Rules, Mutators and Languages join the built-in ones.
	Rules     []state.Rules
	Mutators  []state.Mutator
	Languages []state.Language
	// DefaultRules names the rule set of a room file that names none. By default it is the first of Rules.
	DefaultRules string

	// Rooms holds what the frontends offer: game files, room files, Sokoban collections and PuzzleScript files.
	// A script NAME.input beside one is its solution.
	Rooms fs.FS
	// Art holds art.json, at any depth, and the sheet that it names. docs/shipping.md describes them.
	Art fs.FS
	// Keys bind keys to commands, before any other use of them. A key is one character, "space", "enter" or "tab".
	Keys map[string]commands.Command
}

// Options returns what an engine needs to play the game's rooms.
func (g Game) Options() []engine.Option {
	options := []engine.Option{engine.WithRules(g.Rules...), engine.WithMutators(g.Mutators...), engine.WithLanguages(g.Languages...)}
	defaultRules := g.DefaultRules
	if len(g.Rules) > 0 {
		defaultRules = cmp.Or(defaultRules, g.Rules[0].Name)
	}
	if defaultRules != "" {
		options = append(options, engine.WithDefaultRules(defaultRules))
	}
	return options
}
