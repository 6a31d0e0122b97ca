package analysis_test

import (
	"context"
	"encoding/json"
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript"
)

// TestMain seeds the property tests. The flag -rapid.seed picks another seed, and 0 a random one.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// roomOf loads a map whose rows are joined by "/".
func roomOf(t require.TestingT, rules, rows string, own ...state.Rules) *engine.Engine {
	file, err := json.Marshal(map[string]any{"rules": rules, "map": strings.Split(rows, "/")})
	require.NoError(t, err)
	eng, err := engine.New(file, engine.WithRules(own...))
	require.NoError(t, err)
	return eng
}

func levelOf(t require.TestingT, source string, level room.Stage) *engine.Engine {
	file, err := engine.Parse([]byte(source), engine.WithLanguages(puzzlescript.Language()))
	require.NoError(t, err)
	eng, err := engine.Start(file, level)
	require.NoError(t, err)
	return eng
}

func read(t require.TestingT, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

// sketch is a PuzzleScript game of one level with the yard's objects. Its first rule is on line ruleLine.
func sketch(t require.TestingT, prelude, rules, rows string) *engine.Engine {
	source := read(t, "testdata/yard-3.txt")
	source = strings.Replace(source, "title Yard", prelude, 1)
	source = strings.Replace(source, "[ > Player | Crate ] -> [ > Player | > Crate ]", rules, 1)
	source, _, _ = strings.Cut(source, "#########")
	return levelOf(t, source+strings.ReplaceAll(rows, "/", "\n")+"\n", 1)
}

const (
	ruleLine = 33
	push     = "[ > Player | Crate ] -> [ > Player | > Crate ]"
)

func analyze(t require.TestingT, eng *engine.Engine, options analysis.Options) analysis.Report {
	report, err := analysis.Analyze(context.Background(), eng, options)
	require.NoError(t, err)
	return report
}

func script(t require.TestingT, eng *engine.Engine, input string) commands.Script {
	parsed, err := eng.Machine().Vocabulary().Parse(input)
	require.NoError(t, err)
	return parsed
}

// after returns a fork of an engine that has played a script.
func after(t require.TestingT, eng *engine.Engine, input commands.Script) *engine.Engine {
	fork := eng.Fork()
	require.NoError(t, fork.Play(input))
	return fork
}

func needs(report analysis.Report) map[string]analysis.Need {
	byName := map[string]analysis.Need{}
	for _, finding := range report.Mechanics {
		byName[finding.Mechanic.String()] = finding.Need
	}
	return byName
}
