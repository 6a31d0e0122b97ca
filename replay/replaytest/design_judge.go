package replaytest

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/internal/plural"
	"github.com/puzzleroom/puzzleroom/replay/replaytest/internal/design"
	"github.com/puzzleroom/puzzleroom/state"
)

// judgement is what a search says of one part of an entry.
type judgement struct {
	status Status
	reason string
	// input shows the finding, or is nil.
	input commands.Script
}

// check searches as far as the entry's claims demand, and returns all that is wrong, the gravest first.
func (l *designedLevel) check(ctx context.Context, jobs int) ([]judgement, error) {
	if len(l.entry.Claims) == 0 && !l.entry.MeantUnsolvable() {
		switch {
		case l.attempt.Clears:
			return nil, nil
		case l.solution == nil:
			return []judgement{l.lacksSolution()}, nil
		}
	}
	claimed := []state.Mechanic{}
	for _, claim := range l.entry.Claims {
		if claim.Keyword == design.Needs {
			claimed = append(claimed, l.mechanicsOf(claim)...)
		}
	}
	// Claims are often proved long before every position is seen, so the bound starts small.
	const growth, leastPositions = 8, 10_000
	options, most := l.bounds(), l.bounds().Positions
	options.Jobs, options.Only = jobs, claimed
	for options.Positions = min(leastPositions, most); ; options.Positions = min(options.Positions*growth, most) {
		report, err := l.analyzeInFull(ctx, options)
		if err != nil {
			return nil, err
		}
		faults := l.judge(report)
		isProved := len(faults) == 0 && report.Status != solver.GaveUp
		if isProved || report.Status == solver.Unsolvable || report.Complete || options.Positions == most {
			return faults, nil
		}
	}
}

// analyzeInFull fails if the context ends, since a search that was interrupted says nothing of the entry.
func (l *designedLevel) analyzeInFull(ctx context.Context, options analysis.Options) (analysis.Report, error) {
	report, err := l.analyze(ctx, options)
	return report, cmp.Or(context.Cause(ctx), err)
}

func (l *designedLevel) lacksSolution() judgement {
	if l.isNew {
		return judgement{status: Missing, reason: "the level has no entry"}
	}
	return judgement{status: Missing, reason: `its entry has no solution; type one, or "solution none" if it is meant to have none`}
}

func (l *designedLevel) judge(report analysis.Report) []judgement {
	if report.Status != solver.Solved {
		return l.judgeUnsolved(report)
	}
	var faults []judgement
	switch cleared := "it can be cleared in " + plural.Count(report.Moves, "move"); {
	case l.entry.MeantUnsolvable():
		faults = append(faults, judgement{Shortcut, "it is meant to have no solution, but " + cleared, report.Input})
	case l.solution == nil && !l.attempt.Clears:
		faults = append(faults, l.lacksSolution())
	case !l.attempt.Clears:
		faults = append(faults, judgement{Rerouted, "its solution no longer clears it, but " + cleared, report.Input})
	}
	for _, claim := range l.entry.Claims {
		if j := l.judgeClaim(claim, report); j.status != OK {
			faults = append(faults, j)
		}
	}
	gravity := []Status{Shortcut, Bypassed, Rerouted, Unproved, Missing, Stale}
	slices.SortStableFunc(faults, func(a, b judgement) int { return slices.Index(gravity, a.status) - slices.Index(gravity, b.status) })
	return faults
}

func (l *designedLevel) judgeUnsolved(report analysis.Report) []judgement {
	switch {
	case l.entry.MeantUnsolvable():
		return nil
	case l.solution == nil && len(l.entry.Claims) == 0:
		missing := l.lacksSolution()
		missing.reason += "\n" + report.Message
		return []judgement{missing}
	case report.Status == solver.Unsolvable:
		return []judgement{{status: Unsolvable, reason: report.Message}}
	}
	return []judgement{{status: Unproved, reason: "its entry has no solution that clears it, and " + report.Message}}
}

// judgeClaim is for a level that was solved.
func (l *designedLevel) judgeClaim(claim *design.Line, found analysis.Report) judgement {
	if claim.Keyword == design.Needs {
		return l.judgeNeed(claim, found)
	}
	switch claimed, moves := claim.Count(), int64(found.Moves); {
	case moves < claimed:
		return judgement{Shortcut, fmt.Sprintf("it can be cleared in %s, and the fewest was %d", plural.Count(found.Moves, "move"), claimed), found.Input}
	case !found.Shortest:
		return l.unproved(fmt.Sprintf("no solution has fewer than %d moves", claimed))
	case moves > claimed:
		return judgement{status: Stale, reason: fmt.Sprintf("the fewest moves is now %d, and was %d", moves, claimed)}
	}
	return judgement{status: OK}
}

// judgeNeed lets a claim hold if any one of the rules that have its words is needed.
func (l *designedLevel) judgeNeed(claim *design.Line, found analysis.Report) judgement {
	mechanics := l.mechanicsOf(claim)
	if len(mechanics) == 0 {
		return judgement{status: Stale, reason: "its entry needs a rule that is gone: " + claim.Value}
	}
	var worst judgement
	for _, mechanic := range mechanics {
		finding := findingOf(mechanic, found)
		switch name := nameOfFinding(finding); {
		case finding.Need == analysis.Needed:
			return judgement{status: OK}
		case finding.Need != analysis.Optional && slices.Contains(found.Fired, mechanic):
			worst = l.unproved("it needs " + name)
		case worst.status != "":
		case finding.Need == analysis.Optional:
			worst = judgement{Bypassed, "it can be cleared without " + name, finding.Input}
		default:
			worst = judgement{Bypassed, "it can be cleared without " + name, found.Input}
		}
	}
	return worst
}

// findingOf allows for a report that does not list an event because it never saw it.
func findingOf(mechanic state.Mechanic, report analysis.Report) analysis.Finding {
	if at := slices.IndexFunc(report.Mechanics, func(f analysis.Finding) bool { return f.Mechanic == mechanic }); at >= 0 {
		return report.Mechanics[at]
	}
	return analysis.Finding{Mechanic: mechanic, Need: analysis.Unknown}
}

func nameOfFinding(finding analysis.Finding) string {
	return strings.TrimSpace(finding.Mechanic.String() + " " + finding.Text)
}

func (l *designedLevel) unproved(claim string) judgement {
	return judgement{status: Unproved, reason: fmt.Sprintf("it could not be proved within %d positions that %s", l.bounds().Positions, claim)}
}

// failureOf words what is wrong with an entry, with the input that shows the gravest fault.
func failureOf(faults []judgement) failure {
	var lines []string
	for i, j := range faults[:min(len(faults), mostDetails)] {
		lines = append(lines, j.reason)
		if i == 0 && j.input != nil {
			lines = append(lines, "  "+j.input.String())
		}
	}
	if more := len(faults) - mostDetails; more > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", more))
	}
	f := fail(faults[0].status, "%s", strings.Join(lines, "\n"))
	f.input = faults[0].input.String()
	return f
}
