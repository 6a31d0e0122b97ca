package cli

import (
	"fmt"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report/findings"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/replay/replaytest"
	"github.com/puzzleroom/puzzleroom/room"
)

// queueLevel starts the work on one level. The design may be nil.
func (s *analyzing) queueLevel(r foundRoom, played bool, design *replaytest.Design) {
	level := &findings.Level{Path: r.Path, Number: r.level, Name: r.name(), Err: r.err}
	switch {
	case r.err != nil:
		s.queue.then(func() { s.reportLevel(*level) })
		return
	case played:
		level.Played = r.eng
	default:
		level.Tiles = r.file.Tiles(r.stage())
	}
	s.queue.start(func(show func(string)) {
		err := s.examine(level, r, design, func(p analysis.Progress) { show(level.Name + ": " + progressText(p)) })
		if err != nil {
			level.Err = fmt.Errorf("%s: %w", level.Name, err)
		}
	}, func() { s.reportLevel(*level) })
}

// stage counts a room on its own as level 1.
func (r foundRoom) stage() room.Stage { return room.Stage(max(r.level, 1)) }

// examine does all the searching for one level. Others may run beside it, so it prints nothing.
func (s *analyzing) examine(level *findings.Level, r foundRoom, design *replaytest.Design, report func(analysis.Progress)) (err error) {
	options := analysis.Options{Positions: s.positions, BudgetBytes: s.budgetBytes(), Jobs: s.jobs, Graph: s.graph != "", Report: report}
	ctx, cancel := s.withDeadline(s.ctx)
	defer cancel()
	switch {
	case level.Played != nil:
		level.Report, err = analysis.AnalyzePlay(ctx, r.eng, options)
	case design != nil:
		level.Report, err = design.Analyze(ctx, r.stage(), options)
	default:
		level.Report, err = analysis.Analyze(ctx, r.eng, options)
	}
	if err != nil || !s.edits {
		return err
	}
	edits, err := analysis.Edits(ctx, r.file, r.stage(), options)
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
