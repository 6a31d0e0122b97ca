package replaytest

import (
	"cmp"
	"context"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/replay/replaytest/internal/design"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// designedLevel is a level at its start, with its entry in a design file.
type designedLevel struct {
	leg analysis.Leg
	// entry is an empty one if the file has none, and isNew is then true.
	entry *design.Entry
	isNew bool
	// solution is the entry's, or nil, and attempt is what came of playing it.
	solution commands.Script
	attempt  analysis.Attempt
}

func (d *Design) startLevel(ctx context.Context, route analysis.Route, level room.Stage, entry *design.Entry) (*designedLevel, error) {
	alone, err := d.levels.start(ctx, level)
	if err != nil {
		return nil, err
	}
	return d.levelOn(ctx, route.Leg(level, alone), entry)
}

func (d *Design) levelOn(ctx context.Context, leg analysis.Leg, entry *design.Entry) (l *designedLevel, err error) {
	l = &designedLevel{leg: leg, entry: entry}
	if entry == nil {
		l.entry, l.isNew = &design.Entry{}, true
	}
	l.solution, err = d.solutionOf(entry, leg.Start)
	if err == nil && l.solution != nil {
		l.attempt, err = analysis.Try(ctx, leg.Start, l.solution)
	}
	return l, err
}

// solutionOf reads an entry's solution in a level's commands. It returns nil if there is no entry or no solution.
func (d *Design) solutionOf(entry *design.Entry, eng *engine.Engine) (script commands.Script, err error) {
	if entry == nil {
		return nil, nil
	}
	vocabulary := eng.Machine().Vocabulary()
	for _, line := range entry.Solution() {
		text := line.Value
		if eng.Machine().Rules().LURD {
			text = spellLURD(text)
		}
		part, err := vocabulary.Parse(text)
		if err != nil {
			return nil, cmp.Or(d.faultIn(line, vocabulary), err)
		}
		for _, run := range part {
			script = script.Append(run.Batch, run.Frames)
		}
	}
	return script, nil
}

// faultIn scans a line again in its place, so that the error has the design file's line and column.
func (d *Design) faultIn(line *design.Line, vocabulary commands.Vocabulary) error {
	placed := strings.Repeat("\n", line.Number-1) + strings.Repeat(" ", line.Column-1) + line.Value
	scanner := vocabulary.NewScanner(d.path, strings.NewReader(placed))
	for scanner.Scan() {
	}
	return scanner.Err()
}

// spellLURD turns Sokoban moves, such as "rrUl", into a script. It leaves any other text alone.
func spellLURD(text string) string {
	moves := strings.ToLower(text)
	if strings.Trim(moves, "lurd ") != "" {
		return text
	}
	return strings.NewReplacer("l", "left ", "u", "up ", "r", "right ", "d", "down ").Replace(moves)
}

func (l *designedLevel) analyze(ctx context.Context, options analysis.Options) (analysis.Report, error) {
	if l.solution != nil {
		options.Known = []commands.Script{l.solution}
	}
	return l.leg.Analyze(ctx, options)
}

const mebibyte = 1 << 20

// bounds are those of the search that checks the entry.
func (l *designedLevel) bounds() analysis.Options {
	return analysis.Options{
		Positions:   cmp.Or(l.entry.Bound(design.Positions), analysis.DefaultPositions),
		BudgetBytes: cmp.Or(l.entry.Bound(design.Memory)*mebibyte, solver.DefaultBudgetBytes),
	}
}

// mechanicsOf returns the mechanics that a claim names: an event, or each rule that has its words. They are none if that is gone.
func (l *designedLevel) mechanicsOf(claim *design.Line) (mechanics []state.Mechanic) {
	machine, words := l.leg.Start.Machine(), design.Squeeze(claim.Value)
	if mechanic, err := state.ParseMechanic(claim.Value); err == nil && machine.CheckMechanic(mechanic) == nil {
		return []state.Mechanic{mechanic}
	}
	for _, rule := range machine.Rules().Source.Rules {
		if words == design.Squeeze(rule.Words) || words == design.Squeeze(rule.Text) {
			mechanics = append(mechanics, state.Mechanic{Line: rule.Line})
		}
	}
	return mechanics
}

// claimOf returns how a claim names a mechanic, or "" for a rule that only makes a sound or shows a message.
func (l *designedLevel) claimOf(mechanic state.Mechanic) string {
	switch rule, isRule := l.leg.Start.Machine().SourceRule(mechanic); {
	case !isRule:
		return mechanic.String()
	case rule.Cosmetic:
		return ""
	default:
		return cmp.Or(rule.Words, rule.Text)
	}
}
