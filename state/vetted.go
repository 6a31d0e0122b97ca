package state

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/room"
)

// Vetted reports whether the rule set and every mutator make the promise of [Rules.Vetted]. In a game, those of every stage must.
func (m *Machine) Vetted() bool {
	return !m.hasUnvettedHooks() && !slices.ContainsFunc(m.stages, (*Machine).hasUnvettedHooks)
}

func (m *Machine) hasUnvettedHooks() bool {
	if m.rules.Vetted != (room.Ref{Name: m.rules.Name, Version: m.rules.Version}) {
		return true
	}
	return slices.ContainsFunc(m.mutators, func(mutator Mutator) bool {
		return mutator.Vetted != room.Ref{Name: mutator.Name, Version: mutator.Version}
	})
}
