package replaytest_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay/replaytest"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript"
)

// sheds is a PuzzleScript game without its levels.
const sheds = `title Sheds

OBJECTS
Background .
black

Target O
green

Wall #
grey

Player P
red

Crate *
brown

Hay H
yellow

LEGEND
SOUNDS
sfx0 1234507

COLLISIONLAYERS
Background
Target
Player, Wall, Crate, Hay

RULES
[ > Player | Crate ] -> [ > Player | > Crate ] sfx0
[ > Player | Hay ] -> [ > Player | ] message The crate is near.

WINCONDITIONS
all Target on Crate

LEVELS
`

func withPuzzleScript(options replaytest.Options) replaytest.Options {
	options.Engine = append(options.Engine, engine.WithLanguages(puzzlescript.Language()))
	return options
}

// afterEdit writes a golden in each form, edits the file that it plays, and returns the results.
func afterEdit(t *testing.T, name, before, after, script string) (results []replaytest.Result) {
	require.NotEqual(t, before, after)
	for _, text := range []bool{true, false} {
		f := folder{t, t.TempDir()}
		f.write(name, before)
		f.write("hall.input", script)
		require.NoError(t, f.check(withPuzzleScript(replaytest.Options{Update: true, Text: text})))
		f.write(name, after)
		results = append(results, f.result(withPuzzleScript(replaytest.Options{})))
	}
	return results
}

func TestAGoldenNoticesASettingThatItsScriptNeverMeets(t *testing.T) {
	const timed = `{"map": ["@HC"], "mutators": ["time-limit"], "time_limit": {"frames": 600}}`
	const twoRooms = `{"rooms": [{"map": ["@C"]}, ` + timed + `]}`
	const source = sheds + "P*O\n"
	for _, c := range []struct{ name, before, old, next, script, expected string }{
		{"hall.room.json", timed, "600", "40", "right*32", `time_limit: recorded {"frames":600}, actual {"frames":40}`},
		{"hall.game.json", twoRooms, "600", "40", "right*48", `time_limit: recorded {"frames":600}`},
		{"hall.room.json", `{"map": ["@HC"]}`, "]}", `], "mutators": ["invulnerable"]}`, "right*32", `mutators: recorded unset, actual ["invulnerable"]`},
		{"hall.room.json", timed, `"map"`, `"points": [{"name": "a", "x": 1, "y": 0}], "map"`, "right*32", "points: recorded unset"},
		{"hall.txt", source, "title Sheds", "realtime_interval 0.5", "right", "realtime_interval: recorded unset, actual 500ms"},
		{"hall.txt", source, "title Sheds", "noaction", "right", "noaction: recorded unset, actual true"},
		{"hall.txt", "norestart\n" + source, "norestart", "", "right", "norestart: recorded true, actual unset"},
	} {
		for _, result := range afterEdit(t, c.name, c.before, strings.Replace(c.before, c.old, c.next, 1), c.script) {
			assert.Equal(t, replaytest.Mismatch, result.Status, c.next)
			require.ErrorContains(t, result.Err, "same outcome")
			assert.ErrorContains(t, result.Err, c.expected)
		}
	}
}

func TestAGoldenOfTheFirstFormatPassesUntilAnUpdateAddsItsSettings(t *testing.T) {
	f := newTextFolder(t, lane, laneInput)
	newest := f.read("hall.golden")
	f.write("hall.golden", strings.NewReplacer("golden 2", "golden 1", "  room settings: rules=eggerland\n", "").Replace(newest))
	assert.Equal(t, replaytest.OK, f.result(replaytest.Options{}).Status)
	assert.Equal(t, replaytest.Updated, f.result(updateText).Status)
	assert.Equal(t, newest, f.read("hall.golden"))
}

func TestARenamedObjectIsOnlyAName(t *testing.T) {
	const source = sheds + "PH*.O#\n"
	for expected, edit := range map[string]*strings.Replacer{
		"only a name differs, and play goes just as before\n\n  crate is now zinc":           strings.NewReplacer("Crate", "Zinc"),
		"only names differ, and play goes just as before\n\n  hay is now a\n  wall is now b": strings.NewReplacer("Hay", "A", "Wall", "B"),
		"only a name differs, and play goes just as before\n\n  target is now café":          strings.NewReplacer("Target", "Café"),
	} {
		for _, result := range afterEdit(t, "hall.txt", source, edit.Replace(source), "right*3") {
			assert.Equal(t, replaytest.Mismatch, result.Status)
			assert.ErrorContains(t, result.Err, expected)
		}
	}
}

func TestAnotherObjectIsMoreThanAName(t *testing.T) {
	const source = sheds + "P*.O#\n"
	for _, edit := range []*strings.Replacer{
		strings.NewReplacer("Wall #", "Wall W", "Hay H", "Hay #"),
		strings.NewReplacer("Crate", "Zinc", "P*.O", "P.*O"),
		strings.NewReplacer("Crate", "Zinc", "1234507", "7654307"),
	} {
		for _, result := range afterEdit(t, "hall.txt", source, edit.Replace(source), "right*2") {
			require.Error(t, result.Err)
			assert.NotContains(t, result.Err.Error(), "only")
		}
	}
}
