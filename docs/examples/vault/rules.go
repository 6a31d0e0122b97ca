// Package vault is a small game that extends Eggerland from outside the engine's module.
package vault

import (
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
)

// Rules returns Eggerland with a moth, a key, a door and a whistle.
func Rules() state.Rules {
	rules := eggerland.Rules()
	rules.Name, rules.Version = "vault", 1
	rules.Kinds = append(rules.Kinds, moth(), key(), door())
	rules.Commands = append(rules.Commands, whistle())
	return rules
}

// Options register the game with an engine, a verifier or the command line.
func Options() []engine.Option {
	return []engine.Option{engine.WithRules(Rules()), engine.WithMutators(shield())}
}
