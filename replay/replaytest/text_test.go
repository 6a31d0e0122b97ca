package replaytest_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay/replaytest"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const (
	lane      = `{"map": ["@H.C", "T..."]}`
	laneInput = "right*48"
)

var updateText = replaytest.Options{Update: true, Text: true}

// newTextFolder has one test, named hall, with its golden written as text.
func newTextFolder(t *testing.T, roomJSON, script string, options ...engine.Option) folder {
	f := folder{t, t.TempDir()}
	f.write("hall.room.json", roomJSON)
	f.write("hall.input", script)
	require.NoError(t, f.check(replaytest.Options{Update: true, Text: true, Engine: options}))
	return f
}

func (f folder) results(options replaytest.Options) []replaytest.Result {
	results, err := replaytest.Results(f.t.Context(), f.dir, options, 3)
	require.NoError(f.t, err)
	return slices.Collect(results)
}

func (f folder) result(options replaytest.Options) replaytest.Result {
	results := f.results(options)
	require.Len(f.t, results, 1)
	return results[0]
}

// changedLines counts the lines that a diff would show, but for any that have only moved.
func changedLines(before, after string) (count int) {
	balance := map[string]int{}
	for line := range strings.Lines(before) {
		balance[line]++
	}
	for line := range strings.Lines(after) {
		balance[line]--
	}
	for _, n := range balance {
		count += max(n, -n)
	}
	return count
}

func TestATextGoldenTellsTheRun(t *testing.T) {
	f := newTextFolder(t, `{"map": ["@HC", "T.."]}`, "right*32")
	assert.Equal(t, `puzzleroom golden 2
outcome: cleared at frame 32

start, frame 0
  |@HC|
  |T..|
  glyph 'T': terrain=tree
  room: phase=waiting
  lolo: at 0,0; facing=down
  heart@1,0
  chest@2,0
  room settings: rules=eggerland

1 input: right
1 lolo: steps right to 0.5,0 in 8; facing=right; emits started; emits stepped
1 room: phase=active
9 lolo: steps right to 1,0 in 8; emits stepped
16 heart@1,0: ends; emits heart-taken
16 chest@2,0: emits chest-opened
16 room: collected=1; chest_open=true
17 lolo: steps right to 1.5,0 in 8; emits stepped
25 lolo: steps right to 2,0 in 8; emits stepped
32 chest@2,0: emits jewel-taken
32 lolo: emits cleared
32 room: phase=cleared; exit_open=true

end, frame 32
  |..@|
  |T..|
`, f.read("hall.golden"))
}

func TestAChangeOfRulesShowsTheOutcomeTheFrameTheFieldAndBothBoards(t *testing.T) {
	f := newTextFolder(t, `{"map": ["@.EH", "C..."], "mutators": ["mod"]}`, hallInput, mutator(func(*state.Frame) {}))
	result := f.result(replaytest.Options{Engine: []engine.Option{mutator(func(frame *state.Frame) {
		if framer, _ := frame.Entity(2); frame.Frame() == 18 {
			frame.MoveTo(framer, room.Tile{X: 2, Y: 1}.Cell())
		}
	})}})
	assert.EqualError(t, result.Err, "same outcome: still active at frame 22\n"+f.path("hall.golden")+`: first wrong at frame 18

  framer #2 y: recorded 0, actual 16

  recorded   actual
  .@EH     | .@.H
  C...     | C.E.`)
}

func TestWhatFailsATextGolden(t *testing.T) {
	writing := func(name, text string) func(folder) { return func(f folder) { f.write(name, text) } }
	replacing := func(old, next string) func(folder) {
		return func(f folder) { f.write("hall.golden", strings.Replace(f.read("hall.golden"), old, next, 1)) }
	}
	cases := []struct {
		name     string
		change   func(folder)
		status   replaytest.Status
		expected string
		// updated is what Update then makes of it.
		updated replaytest.Status
	}{
		{"a harmless edit", writing("hall.room.json", `{"map": ["@H.C", "#..."]}`), replaytest.Mismatch, "play goes just as before\n\n  tile 0,1 terrain: recorded tree, actual rock", replaytest.Updated},
		{"a rock in the way", writing("hall.room.json", `{"map": ["@H#C", "T..."]}`), replaytest.Mismatch, "outcome changed: was cleared at frame 48, now active at frame 48\n", replaytest.Refused},
		{"another entity", writing("hall.room.json", `{"map": ["@H.C", "T.E."]}`), replaytest.Mismatch, "framer@2,1 is new", replaytest.Updated},
		{"a changed script", writing("hall.input", "right*8 wait right*40"), replaytest.Stale, "the script has changed, from frame 9 on", replaytest.Updated},
		{"a shorter script", writing("hall.input", "right*20"), replaytest.Stale, "it goes on after the script ends at frame 20", replaytest.Refused},
		{"another event", replacing("heart-taken", "heart-lost"), replaytest.Mismatch, `recorded "16 heart@1,0: ends; emits heart-lost"`, replaytest.Updated},
		{"another pace", replacing("to 1,0 in 8", "to 1,0 in 4"), replaytest.Mismatch, "lolo #1 pace: recorded 4, actual 8", replaytest.Updated},
		{"another outcome", replacing("cleared at frame 48", "cleared at frame 47"), replaytest.Mismatch, "not that of its own last frame", replaytest.Updated},
		{"another last board", replacing("|...@|", "|..@.|"), replaytest.Mismatch, "..@.     | ...@", replaytest.Updated},
		{"a merge conflict", replacing("9 lolo", "<<<<<<< HEAD\n9 lolo"), replaytest.Mismatch, "<<<<<<< HEAD", replaytest.Updated},
		{"a cut golden", func(f folder) { f.write("hall.golden", f.read("hall.golden")[:300]) }, replaytest.Mismatch, "cut short", replaytest.Updated},
		{"an empty golden", writing("hall.golden", ""), replaytest.Mismatch, "cut short", replaytest.Updated},
		{"a later format", replacing("golden 2", "golden 3"), replaytest.Invalid, "unsupported golden format", replaytest.Invalid},
		{"someone else's file", writing("hall.golden", "my notes"), replaytest.Invalid, "no golden of ours", replaytest.Invalid},
		{"no golden", func(f folder) { f.remove("hall.golden") }, replaytest.Missing, "hall.golden is missing", replaytest.Updated},
		{"no script", func(f folder) { f.remove("hall.input") }, replaytest.Stale, "is stale; delete it", replaytest.Stale},
		{"a faulty script", writing("hall.input", "right*48 rihgt"), replaytest.Invalid, "hall.input:1:10", replaytest.Invalid},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			f := newTextFolder(t, lane, laneInput)
			c.change(f)
			before, _ := os.ReadFile(f.path("hall.golden"))
			result := f.result(replaytest.Options{Text: true})
			assert.Equal(t, c.status, result.Status)
			require.ErrorContains(t, result.Err, c.expected)
			require.Equal(t, c.updated, f.result(updateText).Status)
			if c.updated == replaytest.Updated {
				require.NoError(t, f.check(replaytest.Options{}))
			} else {
				assert.Equal(t, string(before), f.read("hall.golden"))
			}
		})
	}
}

func TestOnlyForceBlessesAScriptThatNoLongerClears(t *testing.T) {
	for _, golden := range []string{"hall.golden", "hall.replay"} {
		f := folder{t, t.TempDir()}
		f.write("hall.room.json", lane)
		f.write("hall.input", laneInput)
		require.NoError(t, f.check(replaytest.Options{Update: true, Text: golden == "hall.golden"}))
		before := f.read(golden)
		f.write("hall.room.json", `{"map": ["@H#C", "T..."]}`)
		f.write("hall.other.input", "down")

		results := f.results(replaytest.Options{Update: true, Text: golden == "hall.golden"})
		assert.Equal(t, []replaytest.Status{replaytest.Refused, replaytest.Updated}, []replaytest.Status{results[0].Status, results[1].Status})
		assert.Equal(t, before, f.read(golden))

		forced := f.results(replaytest.Options{Update: true, Text: true, Force: true})[0]
		assert.Equal(t, replaytest.Updated, forced.Status)
		assert.Equal(t, f.path(golden), forced.Path)
		assert.Equal(t, "was cleared at frame 48, now active at frame 48", forced.Outcome())
	}
}

func TestAScriptWithBothFormsIsHeldToBoth(t *testing.T) {
	f := newFolder(t, hall)
	f.write("hall.golden", "")
	f.write("report.golden", "some other test's")
	results := f.results(replaytest.Options{})
	require.Len(t, results, 2)
	assert.Equal(t, replaytest.Mismatch, results[0].Status)
	assert.Equal(t, replaytest.OK, results[1].Status)
}

func TestHowATextGoldenWasSavedChangesNothing(t *testing.T) {
	f := newTextFolder(t, lane, laneInput)
	clean := f.read("hall.golden")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	require.NoError(t, err)
	for _, saved := range []string{
		"\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"), utf16, strings.TrimSpace(clean),
		strings.ReplaceAll(clean, "\n", " \t\n\n"), strings.ReplaceAll(clean, "\n  ", "\n\t"), "# Reviewed.\n" + clean,
	} {
		f.write("hall.golden", saved)
		assert.Equal(t, replaytest.OK, f.result(replaytest.Options{}).Status, "%q", saved)
		assert.Equal(t, replaytest.OK, f.result(updateText).Status)
		assert.Equal(t, saved, f.read("hall.golden"))
	}
}

func TestAnEntityThatPlayNeverTouchesChangesOnlyItsOwnLines(t *testing.T) {
	const script = "shoot wait*30 shoot right*16 down*16"
	shooter := func(firstRow string) string {
		return fmt.Sprintf(`{"map": [%q, "...S", "H..C"], "entities": [{"kind": "lolo", "x": 0, "y": 1, "facing": "right", "shots": 2}]}`, firstRow)
	}
	before := newTextFolder(t, shooter("...."), script).read("hall.golden")
	require.Contains(t, before, "shot+2")
	// The framer takes the first id, and so every other changes. A row of each board goes and comes, and its own line comes.
	assert.Equal(t, 5, changedLines(before, newTextFolder(t, shooter("..E."), script).read("hall.golden")))
}

func TestAFailureIsAScreenfulHoweverMuchDiffers(t *testing.T) {
	square := func(fill string) string {
		return `{"map": ["@C` + strings.Repeat(".", 98) + strings.Repeat(`", "`+strings.Repeat(fill, 100), 60) + `"]}`
	}
	for _, text := range []bool{true, false} {
		f := folder{t, t.TempDir()}
		f.write("hall.room.json", square("."))
		f.write("hall.input", "up")
		require.NoError(t, f.check(replaytest.Options{Update: true, Text: text}))
		f.write("hall.room.json", square("H"))
		report := f.result(replaytest.Options{}).Err.Error()
		assert.LessOrEqual(t, strings.Count(report, "\n"), 24, report)
		assert.Less(t, len(report), 2500, report)
		assert.Regexp(t, `and \d{4,} more`, report)
	}
}

func TestLongLinesAreFoldedAndStillPinned(t *testing.T) {
	shouting := func(last string) engine.Option {
		return mutator(func(f *state.Frame) {
			for range 40 {
				f.Emit("shouted", f.Player())
			}
			f.EmitText("said", strings.Repeat("é;  ", 300)+last)
		})
	}
	f := newTextFolder(t, `{"map": ["@HC"], "mutators": ["mod"]}`, "up", shouting("a"))
	for line := range strings.Lines(f.read("hall.golden")) {
		assert.LessOrEqual(t, len([]rune(line)), 200)
	}
	require.NoError(t, f.check(replaytest.Options{Engine: []engine.Option{shouting("a")}}))
	require.Error(t, f.check(replaytest.Options{Engine: []engine.Option{shouting("b")}}))
}

func TestGoldensOfTheLoloSolutionsAreSmallAndSteady(t *testing.T) {
	data := os.Getenv("PUZZLEROOM_DATA")
	if data == "" {
		t.Skip("PUZZLEROOM_DATA is not set")
	}
	source := folder{t, filepath.Join(data, "lolo")}
	scripts, err := filepath.Glob(source.path("*.input"))
	require.NoError(t, err)
	require.Len(t, scripts, 25)
	var textBytes, tracedBytes, edits, mostChanged int
	for _, path := range scripts {
		name := strings.TrimSuffix(filepath.Base(path), ".input")
		roomJSON, script := source.read(name+".room.json"), source.read(name+".input")
		f := newTextFolder(t, roomJSON, script)
		golden := f.read("hall.golden")
		f.remove("hall.golden")
		require.NoError(t, f.check(replaytest.Options{Update: true}))
		textBytes, tracedBytes = textBytes+len(golden), tracedBytes+len(f.read("hall.replay"))

		// A rock blocks sight, which a tree does not, so the first tree may matter to play.
		edited := newTextFolder(t, strings.Replace(roomJSON, "T", "#", 1), script).read("hall.golden")
		if playOf := func(text string) string { return text[strings.Index(text, "\n1 "):strings.Index(text, "\nend,")] }; edited != golden && playOf(edited) == playOf(golden) {
			edits, mostChanged = edits+1, max(mostChanged, changedLines(golden, edited))
		}
	}
	t.Logf("text %d bytes, traced %d; at most %d lines change in %d edits", textBytes, tracedBytes, mostChanged, edits)
	assert.LessOrEqual(t, 5*textBytes, tracedBytes)
	assert.Greater(t, edits, 10)
	assert.LessOrEqual(t, mostChanged, 20)
}
