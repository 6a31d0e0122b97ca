package findings

import (
	"maps"
	"slices"

	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/state"
)

// summary gathers what all the levels of a game say of each mechanic.
type summary struct {
	mechanics map[state.Mechanic]*evidence
	// someIncomplete says that a level may set off more than was seen, and someOpen that a level may need anything.
	someIncomplete, someOpen bool
}

// evidence is what is known of one mechanic.
type evidence struct {
	finding analysis.Finding
	// role is the weightiest that it has in any level.
	role role
}

func (s *summary) add(level Level) {
	s.someIncomplete = s.someIncomplete || !level.Complete
	s.someOpen = s.someOpen || level.Status != solver.Solved && level.Status != solver.Unsolvable
	for _, f := range level.Mechanics {
		if s.mechanics[f.Mechanic] == nil {
			s.mechanics[f.Mechanic] = &evidence{finding: f}
		}
		e := s.mechanics[f.Mechanic]
		e.role = max(e.role, level.roleOf(f))
	}
}

// roleOf allows for the levels that do not list an event because they never met it.
func (s *summary) roleOf(f analysis.Finding) role {
	least := unused
	switch {
	case s.someOpen:
		least = maybeNeeded
	case s.someIncomplete:
		least = unseen
	}
	return max(s.mechanics[f.Mechanic].role, least)
}

func (s *summary) byRole() map[role][]analysis.Finding {
	var all []analysis.Finding
	for _, mechanic := range slices.SortedFunc(maps.Keys(s.mechanics), state.Mechanic.Compare) {
		all = append(all, s.mechanics[mechanic].finding)
	}
	return groupByRole(all, s.roleOf)
}
