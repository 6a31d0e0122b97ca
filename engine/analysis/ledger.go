package analysis

import (
	"maps"
	"slices"

	"github.com/puzzleroom/puzzleroom/state"
)

// ledger is the evidence on a level's solutions and mechanics. A solution that has been played outweighs any proof.
type ledger struct {
	// solutions are in the order in which they were found.
	solutions []Attempt
	// fewestMoves is proved if shortestSolutions, which counts those of that length, is not 0.
	fewestMoves       int
	shortestSolutions int64

	// opening has the mechanics that fire before the first move.
	opening []state.Mechanic
	// fired has all that were seen to fire, and unavoidable those that no solution can do without.
	fired, unavoidable map[state.Mechanic]bool
}

func newLedger() ledger {
	return ledger{fired: map[state.Mechanic]bool{}, unavoidable: map[state.Mechanic]bool{}}
}

func (l *ledger) noteFired(mechanics []state.Mechanic) {
	for _, mechanic := range mechanics {
		l.fired[mechanic] = true
	}
}

func (l *ledger) noteSolution(solution Attempt) {
	l.solutions = append(l.solutions, solution)
	l.noteFired(solution.Mechanics)
}

// bestSolution returns the first of those with the fewest moves that sets off none of some mechanics.
func (l *ledger) bestSolution(without ...state.Mechanic) (best Attempt, found bool) {
	for _, solution := range l.solutions {
		fires := slices.ContainsFunc(without, func(m state.Mechanic) bool { return slices.Contains(solution.Mechanics, m) })
		if !fires && (!found || solution.Moves < best.Moves) {
			best, found = solution, true
		}
	}
	return best, found
}

// isSkipped reports whether some solution does without a mechanic.
func (l *ledger) isSkipped(mechanic state.Mechanic) bool {
	_, skipped := l.bestSolution(mechanic)
	return skipped
}

func (l *ledger) isUnavoidable(mechanic state.Mechanic) bool {
	return l.unavoidable[mechanic] || slices.Contains(l.opening, mechanic)
}

// neverSkipped returns the mechanics that every solution so far sets off. Unless only is nil, they are among those.
func (l *ledger) neverSkipped(only []state.Mechanic) []state.Mechanic {
	best, _ := l.bestSolution()
	return slices.DeleteFunc(slices.Clone(best.Mechanics), func(m state.Mechanic) bool {
		return l.isSkipped(m) || only != nil && !slices.Contains(only, m)
	})
}

// findings lists the mechanics in only or, if that is nil, all that are known.
func (l *ledger) findings(stage *state.Machine, only []state.Mechanic, complete bool) (findings []Finding) {
	mechanics := slices.Clone(only)
	if only == nil {
		mechanics = slices.AppendSeq(declaredMechanics(stage.Rules()), maps.Keys(l.fired))
	}
	slices.SortFunc(mechanics, state.Mechanic.Compare)
	for _, mechanic := range slices.Compact(mechanics) {
		rule, _ := stage.SourceRule(mechanic)
		finding := Finding{Mechanic: mechanic, Text: rule.Text, Need: Unknown}
		switch skipping, skipped := l.bestSolution(mechanic); {
		case !l.fired[mechanic] && complete:
			finding.Need = Unused
		case !l.fired[mechanic]:
		case skipped:
			finding.Need, finding.Input, finding.Moves = Optional, skipping.Input, skipping.Moves
		case len(l.solutions) > 0 && l.isUnavoidable(mechanic):
			finding.Need = Needed
		}
		findings = append(findings, finding)
	}
	return findings
}

// declaredMechanics returns the rules of a source, and the events that a rule set counts. Other events are not declared.
func declaredMechanics(rules state.Rules) (mechanics []state.Mechanic) {
	for _, rule := range rules.Source.Rules {
		mechanics = append(mechanics, state.Mechanic{Line: rule.Line})
	}
	for _, counter := range rules.Counters {
		mechanics = append(mechanics, state.Mechanic{Event: counter.Event})
	}
	return mechanics
}
