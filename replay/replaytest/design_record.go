package replaytest

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/replay/replaytest/internal/design"
)

// record brings the entry up to date with an analysis, which had some options. Without a solution it changes nothing that is there.
func (l *designedLevel) record(report analysis.Report, options analysis.Options) {
	if report.Status != solver.Solved {
		if l.isNew {
			l.entry.SetSolution("")
		}
		return
	}
	for _, claim := range l.entry.Claims {
		l.revise(claim, report)
	}
	l.addClaims(report)
	l.raiseBounds(report, options)
	switch onRoute := l.leg.Solution; {
	case onRoute != nil && onRoute.String() != l.attempt.Input.String():
		attempt, _ := analysis.Try(context.Background(), l.leg.Start, onRoute) // The route has played it already.
		l.setSolution(onRoute, attempt.Moves)
	case !l.attempt.Clears, onRoute == nil && !l.entry.Typed() && report.Moves < l.attempt.Moves:
		l.setSolution(report.Input, report.Moves)
	}
}

func (l *designedLevel) setSolution(input commands.Script, moves int) {
	l.entry.SetSolution(cmp.Or(input.String(), commands.Batch{}.String()))
	l.solution, l.attempt = input, analysis.Attempt{Clears: true, Input: input, Moves: moves}
}

// revise corrects or withdraws a claim that is now known to be false.
func (l *designedLevel) revise(claim *design.Line, report analysis.Report) {
	switch status := l.judgeClaim(claim, report).status; {
	case claim.Keyword == design.Shortest && report.Shortest:
		claim.SetCount(int64(report.Moves))
	case status != OK && status != Unproved:
		l.entry.Withdraw(claim)
	case claim.Keyword == design.Needs:
		// A person may have named the rule by its line, which will not last.
		claim.Value = cmp.Or(l.claimOf(l.mechanicsOf(claim)[0]), claim.Value)
	}
}

// addClaims claims what an analysis proved.
func (l *designedLevel) addClaims(report analysis.Report) {
	if report.Shortest {
		l.entry.Claim(design.Shortest, fmt.Sprint(report.Moves))
	}
	needed := slices.DeleteFunc(slices.Clone(report.Mechanics), func(f analysis.Finding) bool { return f.Need != analysis.Needed })
	for _, finding := range needed {
		// A claim on event:pushed:box says all that one on event:pushed would.
		mechanic := finding.Mechanic
		narrows := func(other analysis.Finding) bool {
			return other.Mechanic.Event == mechanic.Event && other.Mechanic.Kind != ""
		}
		isImplied := mechanic.Kind == "" && slices.ContainsFunc(needed, narrows)
		if claim := l.claimOf(mechanic); claim != "" && !isImplied {
			l.entry.Claim(design.Needs, claim)
		}
	}
}

// raiseBounds gives a check the bounds under which the claims were proved, unless the level is too small to need them.
func (l *designedLevel) raiseBounds(report analysis.Report, options analysis.Options) {
	const largestPositionBytes = 16 << 10
	if len(l.entry.Claims) == 0 {
		return
	}
	bounds := l.bounds()
	if options.Positions > bounds.Positions && (!report.Complete || report.Positions > bounds.Positions) {
		l.entry.SetBound(design.Positions, options.Positions)
	}
	if options.BudgetBytes > bounds.BudgetBytes && (!report.Complete || report.Positions > bounds.BudgetBytes/largestPositionBytes) {
		l.entry.SetBound(design.Memory, (options.BudgetBytes+mebibyte-1)/mebibyte)
	}
}

func (l *designedLevel) withdrawUnproved(report analysis.Report) {
	for _, claim := range l.entry.Claims {
		if l.judgeClaim(claim, report).status == Unproved {
			l.entry.Withdraw(claim)
		}
	}
}

// forgetSolution drops the claims too, since they are about the level's solutions.
func (l *designedLevel) forgetSolution() {
	for _, claim := range l.entry.Claims {
		l.entry.Withdraw(claim)
	}
	l.entry.SetSolution("")
}
