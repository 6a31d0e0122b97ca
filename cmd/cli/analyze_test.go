package cli_test

import (
	"context"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/cli"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/sokoban"
)

func TestAnAnalysisIsTheSameBytesForAnyJobs(t *testing.T) {
	const rooms = "../internal/rooms/data/"
	for _, line := range []string{
		rooms + "sokoban.game.json " + rooms + "05-one-good-turn.room.json --positions 2000 --json",
		rooms + "lodestone.txt --level 2 --edits --positions 200",
	} {
		alone := runTool(t.Context(), nil, strings.Fields("analyze --jobs 1 "+line)...)
		require.Zero(t, alone.status, alone.stderr)
		assert.Equal(t, alone, runTool(t.Context(), nil, strings.Fields("analyze --jobs 5 "+line)...), line)
	}
}

// In this game the second level's wall opens for a player who has come from the first.
func TestAGameThatCarriesSomethingIsAnalysedAlongOneRoute(t *testing.T) {
	rules := sokoban.Rules()
	rules.Name, rules.Carry = "doors", func(_ room.View, next *state.Frame) {
		next.SetTerrain(room.Tile{X: 1}, ' ')
	}
	run := func(line string) string {
		var out strings.Builder
		cli.Main(t.Context(), cli.Config{Args: strings.Fields(line), Stdout: &out, Stderr: &out, Engine: []engine.Option{engine.WithRules(rules)}})
		return out.String()
	}
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("a.game.json", []byte(`{"rooms": [
		{"rules": "doors", "map": ["@$."]},
		{"rules": "doors", "map": ["@#$."]}]}`), 0o666))

	assert.Contains(t, run("analyze a.game.json --save --json"), `"level":2,"lead":"right wait","status":"solved","input":"right*2"`)
	assert.Contains(t, run("test ."), "2 checked: 2 ok")
	assert.Contains(t, run("analyze a.game.json --level 2 --edits"), "the rules carry something into this one")
}

// interrupting is an output that ends a context once it holds some text.
type interrupting struct {
	strings.Builder
	awaited   string
	interrupt context.CancelFunc
}

func (w *interrupting) Write(text []byte) (int, error) {
	if strings.Contains(string(text), w.awaited) {
		w.interrupt()
	}
	return w.Builder.Write(text)
}

// The second level has far too many positions to end, so the first is printed while it is being searched.
func TestAnInterruptedAnalysisPrintsAndSavesWhatItHas(t *testing.T) {
	const vast = "############\n#@         #\n# $ $ $ $  #\n#  $ $ $ $ #\n#          #\n# ........ #\n#          #\n############\n"
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("a.sok", []byte("#####\n#@$.#\n#####\n\n"+vast), 0o666))
	ctx, interrupt := context.WithCancel(t.Context())
	stdout, stderr := &interrupting{awaited: "solved", interrupt: interrupt}, &strings.Builder{}

	status := cli.Main(ctx, cli.Config{Args: strings.Fields("analyze a.sok --positions 1000000000 --jobs 2 --save"), Stdout: stdout, Stderr: stderr})
	assert.Equal(t, 2, status)
	assert.Regexp(t, `\n +1  solved +1 +1 +0% `, stdout.String())
	assert.NotRegexp(t, `\n +2  .*%`, stdout.String())
	saved, err := os.ReadFile("a.design")
	require.NoError(t, err)
	assert.Contains(t, string(saved), "level 1\n  solution right\n")
	assert.NotContains(t, string(saved), "level 2")
}
