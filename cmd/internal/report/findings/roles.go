package findings

import (
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/state"
)

// role is what a mechanic is to a level, or to a whole game. It tells apart the things that [analysis.Unknown] can mean.
type role int

// The roles, in order of weight.
const (
	unused      role = iota
	unseen           // It is not needed, and may never fire.
	optional         // It fires, and is not needed.
	maybeNeeded      // No solution without it was found.
	needed
)

func (l Level) roleOf(f analysis.Finding) role {
	switch {
	case f.Need == analysis.Needed:
		return needed
	case f.Need == analysis.Unused:
		return unused
	// A level with no solution needs nothing.
	case f.Need == analysis.Optional, l.Status == solver.Unsolvable && l.Complete:
		return optional
	case l.Status == solver.GaveUp, slices.Contains(l.Fired, f.Mechanic):
		return maybeNeeded
	}
	return unseen
}

// groupByRole leaves out event:pushed where its only kind, event:pushed:box, has the same role.
func groupByRole(all []analysis.Finding, roleOf func(analysis.Finding) role) map[role][]analysis.Finding {
	rolesOfKinds := map[state.EventType][]role{}
	for _, f := range all {
		if f.Mechanic.Kind != "" {
			rolesOfKinds[f.Mechanic.Event] = append(rolesOfKinds[f.Mechanic.Event], roleOf(f))
		}
	}
	groups := map[role][]analysis.Finding{}
	for _, f := range all {
		if own := roleOf(f); f.Mechanic.Kind != "" || !slices.Equal(rolesOfKinds[f.Mechanic.Event], []role{own}) {
			groups[own] = append(groups[own], f)
		}
	}
	return groups
}

// describe names a mechanic, and quotes it if it is a rule.
func describe(f analysis.Finding) string {
	return report.PlainLine(strings.TrimSpace(f.Mechanic.String() + "  " + f.Text))
}
