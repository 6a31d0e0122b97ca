package analysis

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/state"
)

const (
	// earlyStates is what the solver gets before the level is explored.
	earlyStates = 1 << 16
	// leastSolvingStates is what it gets to find a solution, however few positions are allowed.
	leastSolvingStates = 1 << 18
)

// ask has the solver look for a way to clear the present try.
func (s *survey) ask(eng *engine.Engine, states int64, without ...state.Mechanic) (solver.Result, error) {
	before := s.progress.States
	result, err := solver.Solve(s.ctx, eng, solver.Options{
		BudgetStates: states, BudgetBytes: s.options.BudgetBytes, OneStage: true, AnySolution: true, WithoutMechanics: without,
		Report: func(p solver.Progress) {
			s.progress.States = before + p.States
			s.tell()
		},
	})
	s.progress.States = before + result.States
	return result, err
}

func (s *survey) solvingStates() int64 { return max(s.options.Positions, leastSolvingStates) }

// solveEarly keeps a quick solution in reserve, in case the exploring takes all the time that there is.
// The solver would find the same one afterwards, so a deadline that does not pass changes nothing.
func (s *survey) solveEarly() error {
	if _, hasDeadline := s.ctx.Deadline(); hasDeadline && len(s.solutions) == 0 {
		// The exploring, or the solver after it, comes upon any fault again.
		s.early, _ = s.ask(s.eng, earlyStates)
	}
	return nil
}

// solve gives a level its status, where neither the graph nor a person has a solution.
func (s *survey) solve() (err error) {
	r := &s.report
	switch {
	case len(s.solutions) > 0:
		return nil
	case r.Complete && r.Positions > 0 && !s.together:
		r.Status, r.Message = solver.Unsolvable, noInput
		return nil
	}
	result := s.early
	if result.Status != solver.Solved && result.Status != solver.Unsolvable {
		result, err = s.ask(s.eng, s.solvingStates())
	}
	r.Status = result.Status
	switch {
	case err != nil:
		return err
	case result.Status == solver.Solved:
		return s.noteFound(result.Input)
	case result.Status == solver.Unsolvable && result.Why != "":
		r.Message = noInput + ": " + result.Why
	case result.Status == solver.Unsolvable:
		r.Message = noInput
	default:
		if s.ctx.Err() != nil {
			r.Reason = result.Reason
		}
		r.Reason = cmp.Or(r.Reason, result.Reason)
		r.Message = s.whyGivenUp()
	}
	return nil
}

const noInput = "no input clears the level"

func (s *survey) whyGivenUp() string {
	switch s.report.Reason {
	case solver.OutOfTime:
		return "no solution was found within the time limit"
	case solver.Interrupted:
		return "interrupted before a solution was found"
	case solver.OutOfMemory:
		return fmt.Sprintf("no solution was found within the memory limit of %d MiB", s.options.BudgetBytes>>20)
	case solver.TooManyCommands:
		return "no solution was found, and the rule set has too many commands to try them all"
	}
	return fmt.Sprintf("no solution was found within the limit of %d positions", s.options.Positions)
}

// solveWithoutEach asks the solver about the mechanics that the graph has not settled. They share one budget.
func (s *survey) solveWithoutEach() error {
	left, open := s.options.Positions, s.neverSkipped(s.options.Only)
	if !s.together {
		open = slices.DeleteFunc(open, s.isUnavoidable)
	}
	for i, mechanic := range open {
		states := left / int64(len(open)-i)
		if s.isSkipped(mechanic) || states == 0 || s.ctx.Err() != nil {
			continue
		}
		result, err := s.ask(s.eng, states, mechanic)
		if err == nil && result.Status == solver.Solved {
			s.refuted = s.refuted || s.isUnavoidable(mechanic)
			err = s.noteFound(result.Input)
		}
		if err != nil {
			return err
		}
		if result.Status == solver.Unsolvable {
			s.unavoidable[mechanic] = true
		}
		left -= result.States
	}
	return nil
}

// checkTrap asks the solver whether commands that are sent together lead out of the nearest dead end.
func (s *survey) checkTrap() error {
	if !s.together || s.report.Trap == nil {
		return nil
	}
	trapped := s.eng.Fork()
	if err := trapped.Play(s.report.Trap); err != nil {
		return err
	}
	result, err := s.ask(trapped, leastSolvingStates)
	s.refuted = s.refuted || result.Status == solver.Solved
	return err
}
