package protocol

import (
	"context"
	"errors"
	"fmt"

	"github.com/puzzleroom/puzzleroom/cmd/internal/frontend"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/state"
)

// analyzed has the keys of the command line's analyze --json.
type analyzed struct {
	analysis.Fields
	Edits         []analysis.Edit `json:"edits,omitzero"`
	EditsCutShort bool            `json:"edits_cut_short,omitempty"`
}

func (c call) analyze() (reply, error) {
	if c.edits && c.source == nil {
		return nil, errors.New(`"edits" needs an engine that was loaded from a room or a game, and not from a replay or a snapshot`)
	}
	options, err := c.analysisOptions()
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(c.ctx, c.timeout())
	defer cancel()
	analyze := analysis.Analyze
	if c.played {
		analyze = analysis.AnalyzePlay
	}
	report, err := analyze(ctx, c.eng, options)
	if err != nil {
		return nil, err
	}
	result := analyzed{Fields: report.Fields()}
	if c.edits {
		edits, err := analysis.Edits(ctx, c.source, max(c.sourceLevel, c.eng.View().Stage(), 1), options)
		result.Edits, result.EditsCutShort = listOf(edits), ctx.Err() != nil
		if err != nil && !result.EditsCutShort {
			return nil, fmt.Errorf(`"edits": %w`, err)
		}
	}
	return with(nil, result), nil
}

func (c call) analysisOptions() (analysis.Options, error) {
	options := analysis.Options{Positions: c.positions, BudgetBytes: searchBudgetBytes()}
	options.Report = func(p analysis.Progress) {
		frontend.ReportProgress(c.ctx, frontend.Progress{States: p.States, Positions: p.Positions, EditsTried: p.EditsTried, Edits: p.Edits, Edit: p.Tried})
	}
	machine := c.eng.Machine()
	for _, text := range c.known {
		script, err := machine.Vocabulary().Parse(text)
		if err != nil {
			return options, fmt.Errorf(`"known": %w`, err)
		}
		options.Known = append(options.Known, script)
	}
	if c.given["only"] {
		options.Only = []state.Mechanic{}
	}
	for _, name := range c.only {
		mechanic, err := state.ParseMechanic(name)
		if err == nil {
			err = machine.CheckMechanic(mechanic)
		}
		if err != nil {
			return options, fmt.Errorf(`"only": %w`, err)
		}
		options.Only = append(options.Only, mechanic)
	}
	return options, nil
}
