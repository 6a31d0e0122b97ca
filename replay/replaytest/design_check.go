package replaytest

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/internal/plural"
	"github.com/puzzleroom/puzzleroom/replay/replaytest/internal/design"
	"github.com/puzzleroom/puzzleroom/room"
)

// designCheck checks or updates one design file.
type designCheck struct {
	*Design
	name  string
	force bool
	// jobs is how many cores a search may use, or 0 for all.
	jobs int
	// route is found when the first level is checked, and so before any entry is updated.
	route func() analysis.Route
}

func newDesignCheck(ctx context.Context, d *Design, name string, force bool, jobs int) designCheck {
	return designCheck{d, name, force, jobs, sync.OnceValue(func() analysis.Route {
		file, err := d.levels.parse()
		if err != nil {
			return analysis.Route{} // Only Options.Load can read it.
		}
		return analysis.FindRoute(ctx, file, d.Solution, analysis.Options{})
	})}
}

// tests returns a test for each level, and one for each entry whose level is gone.
func (c designCheck) tests() (tests []test) {
	c.jobs = min(c.jobs, 1) // If cores are counted out, the levels already share them.
	for i := range c.entries {
		level := room.Stage(i + 1)
		tests = append(tests, test{c.resultOf(level).Name, c.name, func(ctx context.Context) []Result {
			result, _ := c.checkLevel(ctx, level)
			return []Result{result}
		}})
	}
	for _, e := range c.gone {
		result := c.resultOfGone(e).failed(fail(Stale, "the entry of level %d matches no level", e.Level))
		result.mendable = true
		tests = append(tests, test{result.Name, c.name, func(context.Context) []Result { return []Result{result} }})
	}
	return tests
}

func (c designCheck) resultOf(level room.Stage) Result {
	return Result{Name: fmt.Sprintf("%s level %d", c.name, level), Path: c.path, Level: level, Status: OK}
}

// resultOfGone has no level, since another may have that number now.
func (c designCheck) resultOfGone(e *design.Entry) Result {
	return Result{Name: fmt.Sprintf("%s former level %d", c.name, e.Level), Path: c.path}
}

func (c designCheck) checkLevel(ctx context.Context, level room.Stage) (Result, *designedLevel) {
	result := c.resultOf(level)
	l, err := c.startLevel(ctx, c.route(), level, c.entry(level))
	if err != nil {
		return result.failed(err), nil
	}
	switch faults, err := l.check(ctx, c.jobs); {
	case err != nil:
		return result.failed(err), nil
	case len(faults) > 0:
		result = result.failed(failureOf(faults))
		result.mendable = !needsForce(result.Status)
		return result, l
	}
	result.Now = l.describe()
	return result, l
}

// update is one test for the whole file, so that no level is called updated before the file is written.
func (c designCheck) update(ctx context.Context) (results []Result) {
	for i := range c.entries {
		results = append(results, c.updateLevel(ctx, room.Stage(i+1)))
	}
	for _, e := range c.gone {
		result := c.resultOfGone(e)
		result.Status, result.Now = Updated, "the entry of a level that is gone is removed"
		results = append(results, result)
	}
	if err := context.Cause(ctx); err != nil {
		return []Result{Result{Name: c.name, Path: c.path}.failed(err)}
	}
	if _, err := c.Save(); err != nil {
		return []Result{Result{Name: c.name, Path: c.path}.failed(err)}
	}
	return results
}

func (c designCheck) updateLevel(ctx context.Context, level room.Stage) Result {
	checked, l := c.checkLevel(ctx, level)
	switch {
	case checked.Status == OK, checked.Status == Invalid:
		return checked
	case needsForce(checked.Status) && !c.force:
		return c.refusal(level, checked.Status, checked.Err)
	}
	result := c.resultOf(level)
	options := l.bounds()
	options.Jobs = c.jobs
	report, err := l.analyzeInFull(ctx, options)
	if err != nil {
		return result.failed(err)
	}
	l.record(report, options)
	l.isNew, c.entries[level-1] = false, l.entry
	faults := l.judge(report)
	switch {
	case len(faults) == 0:
	case faults[0].status == Missing:
		return result.failed(failureOf(faults))
	case !c.force:
		return c.refusal(level, faults[0].status, failureOf(faults))
	case report.Status == solver.Solved:
		l.withdrawUnproved(report)
	default:
		l.forgetSolution()
		result.Now = `no solution; it is missing until its entry has one, or says "solution none"`
	}
	result.Status, result.Input = Updated, checked.Input
	if result.Now == "" {
		result.Now = l.describe()
	}
	if checked.Status != Missing {
		result.Was = string(checked.Status)
	}
	return result
}

func needsForce(status Status) bool { return status == Unsolvable || status == Unproved }

func (c designCheck) refusal(level room.Stage, status Status, why error) Result {
	return c.resultOf(level).failed(fail(Refused, "%s: %s", status, why.Error()))
}

// describe sums the entry up, as in "cleared in 12 moves, the fewest; needs 2 mechanics".
func (l *designedLevel) describe() string {
	switch {
	case l.entry.MeantUnsolvable():
		return "meant to have no solution, and none was found"
	case !l.attempt.Clears:
		return ""
	}
	text, needs := "cleared in "+plural.Count(l.attempt.Moves, "move"), len(l.entry.Claims)
	if at := slices.IndexFunc(l.entry.Claims, func(claim *design.Line) bool { return claim.Keyword == design.Shortest }); at >= 0 {
		needs--
		if fewest := l.entry.Claims[at].Count(); fewest == int64(l.attempt.Moves) {
			text += ", the fewest"
		} else {
			text += fmt.Sprintf(", where the fewest is %d", fewest)
		}
	}
	if needs > 0 {
		text += "; needs " + plural.Count(needs, "mechanic")
	}
	return text
}
