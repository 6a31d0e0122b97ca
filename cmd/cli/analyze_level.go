package cli

import (
	"errors"
	"fmt"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report/findings"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
)

// findRoute settles where the levels of a file start.
func (s *analyzing) findRoute(subject subject) (route analysis.Route) {
	if subject.file == nil || !subject.file.Carries() || subject.level == 1 && subject.design == nil {
		return route
	}
	var known func(room.Stage) commands.Script
	if subject.design != nil {
		known = subject.design.Solution
	}
	s.queue.start(func(show func(string)) {
		show(subject.Path + ": finding a way through the game")
		ctx, cancel := s.withDeadline(s.ctx)
		defer cancel()
		route = analysis.FindRoute(ctx, subject.file, known, s.options())
	}, func() {})
	s.queue.drain()
	return route
}

func (f analyzeFlags) options() analysis.Options {
	return analysis.Options{Positions: f.positions, BudgetBytes: f.budgetBytes(), Jobs: f.jobs, Graph: f.graph != ""}
}

// queueLevel starts the work on one level of a subject.
func (s *analyzing) queueLevel(subject subject, r foundRoom) {
	level := &findings.Level{Path: r.Path, Number: r.level, Name: r.name(), Err: r.err}
	report := func() { s.reportLevel(*level) }
	if r.err != nil {
		s.queue.then(report)
		return
	}
	leg := subject.route.Leg(room.Stage(max(r.level, 1)), r.eng)
	if subject.played {
		level.Played = r.eng
	} else {
		level.Tiles, level.Lead = r.file.Tiles(leg.Level), leg.Lead
	}
	s.queue.start(func(show func(string)) {
		options := s.options()
		options.Report = func(p analysis.Progress) { show(level.Name + ": " + progressText(p)) }
		if err := s.examine(level, subject, leg, options); err != nil {
			level.Err = fmt.Errorf("%s: %w", level.Name, err)
		}
	}, report)
}

// examine does all the searching for one level. Others may run beside it, so it prints nothing.
func (s *analyzing) examine(level *findings.Level, subject subject, leg analysis.Leg, options analysis.Options) (err error) {
	ctx, cancel := s.withDeadline(s.ctx)
	defer cancel()
	switch {
	case s.edits && len(leg.Lead) > 0:
		return errors.New("--edits tries a level on its own, and the rules carry something into this one")
	case subject.played:
		level.Report, err = analysis.AnalyzePlay(ctx, leg.Start, options)
	case subject.design != nil:
		level.Report, err = subject.design.Analyze(ctx, leg, options)
	default:
		level.Report, err = leg.Analyze(ctx, options)
	}
	if err != nil || !s.edits {
		return err
	}
	edits, err := analysis.Edits(ctx, subject.file, leg.Level, options)
	level.Edits, level.EditsCutShort = append([]analysis.Edit{}, edits...), ctx.Err() != nil
	if err != nil && !level.EditsCutShort {
		return fmt.Errorf("--edits: %w", err)
	}
	return nil
}

func progressText(p analysis.Progress) string {
	switch {
	case p.Edits > 0:
		return fmt.Sprintf("%d of %d edits", p.EditsTried, p.Edits)
	case p.States > 0:
		return fmt.Sprintf("%d positions, and %d moves by the solver", p.Positions, p.States)
	}
	return fmt.Sprint(p.Positions, " positions")
}

// reportLevel prints a level, writes its graph, and raises the exit status.
func (s *analyzing) reportLevel(level findings.Level) {
	if level.Err != nil {
		level.Report = analysis.Report{Status: solver.Status(replay.VerdictOf(nil, level.Err).Status), Message: level.Err.Error()}
		s.fail(exitTrouble, level.Err)
	}
	s.exit = max(s.exit, searchExit(level.Status))
	s.printLevel(level)
	if s.graph != "" && level.Err == nil {
		s.writeGraph(level)
	}
	if err := s.out.Flush(); err != nil {
		s.stop(fmt.Errorf("writing the output: %w", err))
	}
}
