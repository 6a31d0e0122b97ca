package replaytest

import (
	"cmp"
	"context"
	"fmt"
	"slices"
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
	eng *engine.Engine
	// entry is an empty one if the file has none, and isNew is then true.
	entry *design.Entry
	isNew bool
	// solution is the entry's, or nil, and attempt is what came of playing it.
	solution commands.Script
	attempt  analysis.Attempt
}

func (d *Design) startLevel(ctx context.Context, level room.Stage, entry *design.Entry) (*designedLevel, error) {
	eng, err := d.levels.start(ctx, level)
	if err != nil {
		return nil, err
	}
	l := &designedLevel{eng: eng, entry: entry}
	if entry == nil {
		l.entry, l.isNew = &design.Entry{}, true
	}
	l.solution, err = d.solutionOf(entry, eng)
	if err == nil && l.solution != nil {
		l.attempt, err = analysis.Try(ctx, eng, l.solution)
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

func (l *designedLevel) known() []commands.Script {
	if l.solution == nil {
		return nil
	}
	return []commands.Script{l.solution}
}

func (l *designedLevel) positions() int64 {
	return cmp.Or(l.entry.Positions(), analysis.DefaultPositions)
}

// mechanicsOf returns the mechanics that a claim names: an event, or each rule that has its words. They are none if that is gone.
func (l *designedLevel) mechanicsOf(claim *design.Line) (mechanics []state.Mechanic) {
	machine, words := l.eng.Machine(), design.Squeeze(claim.Value)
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
	switch rule, isRule := l.eng.Machine().SourceRule(mechanic); {
	case !isRule:
		return mechanic.String()
	case rule.Cosmetic:
		return ""
	default:
		return cmp.Or(rule.Words, rule.Text)
	}
}

// record brings the entry up to date with an analysis. Without a solution in that, it changes nothing that is there.
func (l *designedLevel) record(report analysis.Report, positions int64) {
	if report.Status != solver.Solved {
		if l.isNew {
			l.entry.SetSolution("")
		}
		return
	}
	found := l.findingsOf(report)
	for _, claim := range l.entry.Claims {
		l.revise(claim, found)
	}
	claimed := l.addClaims(report)
	if claimed && positions > l.positions() && (report.Positions > l.positions() || !report.Complete) {
		l.entry.SetPositions(positions) // Or the check could not prove the new claims.
	}
	if !l.attempt.Clears || !l.entry.Typed() && report.Moves < l.attempt.Moves {
		l.entry.SetSolution(cmp.Or(report.Input.String(), commands.Batch{}.String()))
		l.solution, l.attempt = report.Input, analysis.Attempt{Clears: true, Moves: report.Moves, Mechanics: found.fired}
	}
}

// revise corrects or withdraws a claim that is now known to be false.
func (l *designedLevel) revise(claim *design.Line, found findings) {
	switch status := l.judgeClaim(claim, found).status; {
	case claim.Keyword == design.Shortest && found.Shortest:
		claim.SetCount(int64(found.Moves))
	case status != OK && status != Unproved:
		l.entry.Withdraw(claim)
	case claim.Keyword == design.Needs:
		// A person may have named the rule by its line, which will not last.
		claim.Value = cmp.Or(l.claimOf(l.mechanicsOf(claim)[0]), claim.Value)
	}
}

// addClaims claims what an analysis proved, and reports whether any of that is new.
func (l *designedLevel) addClaims(report analysis.Report) bool {
	before := len(l.entry.Claims)
	if report.Shortest {
		l.entry.Claim(design.Shortest, fmt.Sprint(report.Moves))
	}
	needed := slices.DeleteFunc(slices.Clone(report.Mechanics), func(f analysis.Finding) bool { return f.Need != analysis.Needed })
	for _, finding := range needed {
		// A claim on event:pushed:box says all that one on event:pushed would.
		mechanic := finding.Mechanic
		narrows := func(other analysis.Finding) bool { return other.Mechanic.Event == mechanic.Event && other.Mechanic.Kind != "" }
		isImplied := mechanic.Kind == "" && slices.ContainsFunc(needed, narrows)
		if claim := l.claimOf(mechanic); claim != "" && !isImplied {
			l.entry.Claim(design.Needs, claim)
		}
	}
	return len(l.entry.Claims) > before
}

// describe sums the entry up, as in "cleared in 12 moves, the fewest; needs 2 mechanics".
func (l *designedLevel) describe() string {
	switch {
	case l.entry.MeantUnsolvable():
		return "meant to have no solution, and none was found"
	case !l.attempt.Clears:
		return ""
	}
	text, needs := "cleared in "+count(l.attempt.Moves, "move"), len(l.entry.Claims)
	if at := slices.IndexFunc(l.entry.Claims, func(claim *design.Line) bool { return claim.Keyword == design.Shortest }); at >= 0 {
		needs--
		if fewest := l.entry.Claims[at].Count(); fewest == int64(l.attempt.Moves) {
			text += ", the fewest"
		} else {
			text += fmt.Sprintf(", where the fewest is %d", fewest)
		}
	}
	if needs > 0 {
		text += "; needs " + count(needs, "mechanic")
	}
	return text
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
