package cli

import (
	"fmt"
	"path/filepath"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report/findings"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/replay/replaytest"
	"github.com/puzzleroom/puzzleroom/room"
)

// analyzedLine is a line of --json.
type analyzedLine struct {
	Path  string `json:"path"`
	Level int    `json:"level,omitempty"`
	analysis.Fields
	Edits []analysis.Edit `json:"edits,omitzero"`
	// EditsCutShort says that time ran out, or the user interrupted, before all edits were tried.
	EditsCutShort bool `json:"edits_cut_short,omitempty"`
}

func newAnalyzedLine(level findings.Level) analyzedLine {
	return analyzedLine{level.Path, level.Number, level.Fields(), level.Edits, level.EditsCutShort}
}

// analyzeLevel does all the work on one level, and raises the exit status. The design may be nil.
func (s *analyzing) analyzeLevel(r foundRoom, played bool, design *replaytest.Design) findings.Level {
	level := findings.Level{Path: r.Path, Number: r.level, Name: r.name(), Err: r.err}
	if level.Err == nil {
		level.Err = s.examine(&level, r, played, design)
	}
	if level.Err != nil {
		level.Report = analysis.Report{Status: solver.Status(replay.VerdictOf(nil, level.Err).Status), Message: level.Err.Error()}
		s.failAsVerdict(level.Err)
		return level
	}
	s.exit = max(s.exit, searchExit(level.Status))
	return level
}

func (s *analyzing) examine(level *findings.Level, r foundRoom, played bool, design *replaytest.Design) (err error) {
	spinner := s.startSpinner()
	defer spinner.stop()
	options := analysis.Options{Positions: s.positions, BudgetBytes: s.budgetBytes(), Jobs: s.jobs, Graph: s.graph != ""}
	options.Report = func(p analysis.Progress) { spinner.show(r.name() + ": " + progressText(p)) }
	stage := room.Stage(max(r.level, 1))
	if design != nil {
		options.Known = design.Known(stage)
	}
	analyze := analysis.Analyze
	if played {
		analyze, level.Played = analysis.AnalyzePlay, r.eng
	}
	ctx, cancel := s.withDeadline(s.ctx)
	defer cancel()
	level.Report, err = analyze(ctx, r.eng, options)
	if err != nil {
		return fmt.Errorf("%s: %w", r.name(), err)
	}
	// What an interrupt has left must not take the place of an entry that was worked out in full.
	if design != nil && s.ctx.Err() == nil {
		design.Set(stage, level.Report, s.positions)
	}
	if !s.edits {
		return nil
	}
	options.Known = nil
	edits, err := analysis.Edits(ctx, r.file, stage, options)
	level.Edits, level.EditsCutShort = append([]analysis.Edit{}, edits...), ctx.Err() != nil
	if err != nil && !level.EditsCutShort {
		return fmt.Errorf("%s: --edits: %w", r.name(), err)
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

func (s *analyzing) writeGraph(level findings.Level) {
	err := fmt.Errorf("%s: no graph is written, since not every position was seen; %s", level.Name, findings.Remedy(level.Reason))
	if level.Graph != nil {
		err = s.writeFile(s.graph, graphKind(), level.Graph.WriteDOT)
	}
	if err != nil {
		s.fail(exitTrouble, err)
	}
}

// openDesign reads the design file that --save is to write. It returns nil if nothing is to be saved.
func (s *analyzing) openDesign(r foundRoom) (*replaytest.Design, error) {
	if !s.save || r.file == nil {
		return nil, nil
	}
	design, err := replaytest.OpenDesign(s.ctx, r.Path, r.file)
	if err != nil {
		return nil, err
	}
	if owner, taken := s.designOwners[design.Path()]; taken && owner != filepath.Clean(r.Path) {
		return nil, fmt.Errorf("%s and %s would share the design file %s; rename one of them", owner, r.Path, design.Path())
	}
	if s.designOwners == nil {
		s.designOwners = map[string]string{}
	}
	s.designOwners[design.Path()] = filepath.Clean(r.Path)
	return design, nil
}

func (s *analyzing) saveDesign(design *replaytest.Design) error {
	if design == nil {
		return nil
	}
	changed, err := design.Save()
	switch {
	case err != nil || s.asJSON || s.graph == files.Stdio:
	case changed:
		fmt.Fprintf(s.out, "\nWrote %s.\n", report.PlainLine(design.Path()))
	default:
		fmt.Fprintf(s.out, "\n%s is up to date.\n", report.PlainLine(design.Path()))
	}
	return err
}
