package puzzlescript_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/invariants"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// firedRules tells each move of the timeline with its rules, which it numbers from 1 as in "right 1 3".
func firedRules(t *testing.T, e *engine.Engine) string {
	t.Helper()
	var moves []string
	for move, err := range e.Explain(0, e.Frame()) {
		require.NoError(t, err)
		told := move.Batch.String()
		if move.Opening {
			told = "start"
		}
		for _, fired := range move.Fired {
			told += fmt.Sprint(" ", 1+fired.Line-e.Machine().Rules().Source.Rules[0].Line)
		}
		moves = append(moves, told)
	}
	return strings.Join(moves, ", ")
}

func TestWhichRulesFire(t *testing.T) {
	const push, fall = "[ > player | a ] -> [ > player | > a ]", "right [ stationary b | no ab no player ] -> [ > b | ] again"
	for _, c := range []turnCase{
		{"a changed movement", sketch{rules: push, level: "p.a"}, "right*2", "start, right, right 1"},
		{"a match that changes nothing", sketch{rules: "[ player ] -> [ player c ]", level: "p"}, "up up", "start, up 1, up"},
		{"a match with a command", sketch{rules: "[ player ] -> [ player ] sfx1; [ a ] -> win", level: "p"}, "up up", "start, up 1, up 1"},
		{"in the order of firing", sketch{rules: "late [ a t ] -> [ b t ]; " + push + "; " + fall, level: "pat.."}, "right", "start, right 2 1"},
		{"in further turns", sketch{rules: fall + "; [ a ] -> [ b ] again", level: "pa.."}, "up", "start, up 2 1"},
		{"in a cancelled turn", sketch{rules: push + "; [ > a ] -> cancel", level: "pa."}, "right", "start, right 1 2"},
		{"only the drawn rule of a random group", sketch{rules: "random [ a ] -> [ ]; + [ b ] -> [ ]", level: "pb"}, "up up", "start, up 2, up"},
		{"after a rule that is left out", sketch{rules: "[ a no ab ] -> [ ]; " + push, level: "pa."}, "right", "start, right 2"},
		{
			"as the level starts", sketch{prelude: "run_rules_on_level_start", rules: fall + "; [ a ] -> [ b ] again", level: "pa.."},
			"up restart", "start 2 1, up, restart 2 1",
		},
	} {
		assert.Equal(t, c.want, firedRules(t, c.play(t, c.input)), c.name)
	}
}

func TestWatchingChangesNothingAndAllocatesNothing(t *testing.T) {
	for _, r := range ownRecordings(t) {
		e := openLevel(t, r.Source, r.Level, engine.WithoutHistory())
		keys := keysOf(t, e, strings.ReplaceAll(r.Input, "undo", ""))
		plain, watched := state.NewRunner(e.View().Clone()), state.NewRunner(e.View().Clone())
		watcher := e.Machine().Watch(watched)
		for _, key := range keys {
			require.NoError(t, e.Machine().PlayMove(plain, key, nil))
			require.NoError(t, e.Machine().PlayMove(watched, key, nil))
			require.Equal(t, plain.Hash(), watched.Hash(), r.Name)
			require.Equal(t, plain.Events(), watched.Events(), r.Name)
			require.Equal(t, plain.Work(), watched.Work(), r.Name)
		}
		var first room.Snapshot
		e.View().Save(&first)
		note := func(commands.Batch) bool { watcher.Note(); return true }
		allocations := testing.AllocsPerRun(1, func() {
			watched.Restore(&first)
			for _, key := range keys {
				watcher.Reset()
				_ = e.Machine().PlayMove(watched, key, note)
			}
		})
		assert.True(t, allocations == 0 || invariants.Enabled, r.Name)
	}
}

func TestRulesAreKnownByTheirWords(t *testing.T) {
	s := sketch{
		rules: "LATE [Player|a]->[ Player | ] SFX1 again (it goes); + late [ b ] -> [ b ] message So (it) goes; [ c ] -> sfx2",
		level: "  p.a (a note)/.",
	}
	source := s.play(t, "").Machine().Rules().Source
	line := source.Rules[0].Line
	assert.Equal(t, []state.SourceRule{
		{Line: line, Text: "LATE [Player|a]->[ Player | ] SFX1 again", Words: "late [ player | a ] -> [ player | ] again"},
		{Line: line + 1, Text: "+ late [ b ] -> [ b ] message So (it) goes", Words: "late [ b ] -> [ b ]", Cosmetic: true},
		{Line: line + 2, Text: "[ c ] -> sfx2", Words: "[ c ] ->", Cosmetic: true},
	}, source.Rules)
	lines := strings.Split(s.source(), "\n")
	assert.Equal(t, source.Rules[0].Text+" (it goes)", lines[line-1])
	var rows []string
	for _, row := range source.Rows {
		rows = append(rows, lines[row.Line-1][row.Column-1:][:row.Length])
	}
	assert.Equal(t, []string{"p.a", "."}, rows)
}
