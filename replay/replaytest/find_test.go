package replaytest_test

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay/replaytest"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// summary gives each result as "name: status".
func summary(results []replaytest.Result) string {
	var lines []string
	for _, result := range results {
		lines = append(lines, fmt.Sprintf("%s: %s", result.Name, result.Status))
	}
	return strings.Join(lines, ", ")
}

func TestEveryLevelGetsAResult(t *testing.T) {
	const source = sheds + "P*O\n\nP.*O\n"
	for _, c := range []struct {
		files    map[string]string
		expected string
	}{
		{map[string]string{"a.txt": source, "a.level-2.input": "right"}, "a.level-1: missing, a.level-2: updated"},
		{map[string]string{"a.txt": source, "a.input": "right", "a.level-2.input": "right"}, "a: updated, a.level-2: updated"},
		{
			map[string]string{"a.game.json": `{"rooms": [` + hall + `, {"map": ["C"]}, "b.json", "c.json"]}`, "a.level-1.input": "up", "b.json": hall, "b.input": "up", "c.json": hall},
			"a.level-1: updated, a.level-2: invalid, a.level-4: missing, b: updated",
		},
		{map[string]string{"a.txt": source}, "a: missing, .: invalid"},
		{map[string]string{"a.txt": strings.Replace(source, "> Crate", "> Crat", 1)}, "a: invalid, .: invalid"},
		{map[string]string{"a.json": hall, "b.room.json": "{", "c.sok": "#@$.#"}, "a: missing, b: invalid, c: invalid, .: invalid"},
		{map[string]string{"HALL.ROOM.JSON": hall, "HALL.INPUT": "up"}, "HALL: updated"},
		{map[string]string{"A.TXT": sheds + "P*O\n", "A.LEVEL-1.Input": "up"}, "A.LEVEL-1: updated"},
		{map[string]string{"a.json": hall, "a.txt": "Notes.", "a.input": "up", "package.json": `{"name": "a"}`, "._a.room.json": "\x00"}, "a: updated"},
	} {
		f := folder{t, t.TempDir()}
		for name, text := range c.files {
			f.write(name, text)
		}
		assert.Equal(t, c.expected, summary(f.results(withPuzzleScript(updateText))))
	}
}

func TestAFileIsParsedOnceForAllItsScripts(t *testing.T) {
	f := folder{t, t.TempDir()}
	f.write("a.txt", sheds+"P*O\n\nP.*O\n\nP..*O\n")
	for level := 1; level <= 3; level++ {
		f.write(fmt.Sprintf("a.level-%d.input", level), "right")
	}
	var parses atomic.Int32
	options := withPuzzleScript(updateText)
	options.Parse = func(_ context.Context, path string) (*state.File, error) {
		parses.Add(1)
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		return engine.Parse(data, options.Engine...)
	}
	require.NoError(t, f.check(options))
	assert.EqualValues(t, 1, parses.Load())
}

func TestLoadCanReadAFormatOfItsOwn(t *testing.T) {
	f := folder{t, t.TempDir()}
	f.write("a.sok", "A format of our own.")
	f.write("a.level-1.input", "up")
	options := updateText
	options.Load = func(_ string, level room.Stage) (*engine.Engine, error) {
		return engine.New([]byte(`{"rooms": [`+hall+`, `+lane+`]}`), engine.WithLevel(level))
	}
	assert.Equal(t, "a.level-1: updated, a.level-2: missing", summary(f.results(options)))
}
