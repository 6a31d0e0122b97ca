package replaytest_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/replay/replaytest"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const (
	hall      = `{"map": ["@.EH", "C..."]}`
	hallInput = "wait*2 right*20"
)

// folder is a temporary folder of goldens.
type folder struct {
	t   *testing.T
	dir string
}

// newFolder has one test, named hall, with its golden written.
func newFolder(t *testing.T, roomJSON string, options ...engine.Option) folder {
	f := folder{t, t.TempDir()}
	f.write("hall.room.json", roomJSON)
	f.write("hall.input", hallInput)
	require.NoError(t, f.check(replaytest.Options{Update: true, Engine: options}))
	return f
}

func (f folder) path(name string) string { return filepath.Join(f.dir, name) }

func (f folder) write(name, text string) {
	require.NoError(f.t, os.MkdirAll(filepath.Dir(f.path(name)), 0o777))
	require.NoError(f.t, os.WriteFile(f.path(name), []byte(text), 0o666))
}

func (f folder) read(name string) string {
	data, err := os.ReadFile(f.path(name))
	require.NoError(f.t, err)
	return string(data)
}

func (f folder) remove(name string) { require.NoError(f.t, os.Remove(f.path(name))) }

func (f folder) check(options replaytest.Options) error {
	return replaytest.Check(f.t.Context(), f.dir, options)
}

func TestAMismatchShowsTheFrameTheFieldsAndBothBoards(t *testing.T) {
	f := newFolder(t, `{"map": ["@.EH", "C..."], "mutators": ["mod"]}`, mutator(func(*state.Frame) {}))
	err := f.check(replaytest.Options{Engine: []engine.Option{mutator(func(frame *state.Frame) {
		if framer, _ := frame.Entity(2); frame.Frame() == 18 {
			frame.MoveTo(framer, room.Tile{X: 2, Y: 1}.Cell())
		}
	})}})
	assert.EqualError(t, err, "hall: same outcome: still active at frame 22\n"+f.path("hall.replay")+`: desync at frame 18: framer #2 y: recorded 0, actual 16

  framer #2 y: recorded 0, actual 16

  recorded   actual
  .@EH     | .@.H
  C...     | C.E.

if that is meant, run with Options.Update`)
}

func mutator(turn func(*state.Frame)) engine.Option {
	return engine.WithMutators(state.Mutator{Name: "mod", Version: 1, Turn: turn})
}

func TestBoardsOfTwoSizesStandSideBySide(t *testing.T) {
	f := newFolder(t, hall)
	f.write("hall.room.json", `{"map": ["@.EH", "C...", "~~~~"]}`)
	assert.ErrorContains(t, f.check(replaytest.Options{}), `
  recorded   actual
  @.EH       @.EH
  C...       C...
           | ~~~~
`)
}

func TestWhatFails(t *testing.T) {
	writing := func(name, text string) func(folder) { return func(f folder) { f.write(name, text) } }
	removing := func(name string) func(folder) { return func(f folder) { f.remove(name) } }
	editingGolden := func(edit func(string) string) func(folder) {
		return func(f folder) { f.write("hall.replay", edit(f.read("hall.replay"))) }
	}
	cases := []struct {
		name     string
		change   func(folder)
		expected string
		// mendable says that Update makes it pass.
		mendable bool
	}{
		{"a changed room", writing("hall.room.json", `{"map": ["@.Eh", "C..."]}`), "frame 1: heart #3 shots: recorded 0, actual 2", true},
		{"a change that comes into play later", writing("hall.room.json", `{"map": ["@.EH", "C..."], "mutators": ["mirrored"]}`), "frame 3: lolo #1", true},
		{"a change that never does", writing("hall.room.json", `{"map": ["@.EH", "C..."], "timing": {"hatch": 9}}`), `timing: recorded unset, actual {"hatch":9}`, true},
		{"a changed script", writing("hall.input", "wait*2 right*5 left*15"), "stale: the script has changed, from frame 8 on", true},
		{"a longer script", writing("hall.input", hallInput+" wait"), "stale: the script has changed, from frame 23 on", true},
		{"a shorter script", writing("hall.input", "wait*2"), "stale: it goes on after the script ends at frame 2", true},
		{"no golden", removing("hall.replay"), "hall.replay is missing", true},
		{"a second script without one", writing("hall.other.input", "down"), "hall.other.replay is missing", true},
		{"an empty golden", writing("hall.replay", ""), "empty", true},
		{"a cut golden", editingGolden(func(text string) string { return text[:len(text)-9] }), "missing or cut", true},
		{"a replay without a trace", editingGolden(strings.NewReplacer(`"trace"`, `"gone"`).Replace), "hall.golden is missing", true},
		{"other events", editingGolden(strings.NewReplacer("stepped", "hopped").Replace), "frame 3: events", true},
		{"a golden without its script", removing("hall.input"), "is stale; delete it", false},
		{"a golden without its room", removing("hall.room.json"), "is stale; delete it", false},
		{"a room without a script", writing("more/attic.room.json", hall), "attic.input", false},
		{"a script without a room", writing("attic.input", "up"), "attic.room.json", false},
		{"a faulty room", writing("hall.room.json", `{"mop": []}`), "hall.room.json:1:2", false},
		{"a faulty script", writing("hall.input", "up\nrihgt"), "hall.input:2:1", false},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			f := newFolder(t, hall)
			c.change(f)
			require.ErrorContains(t, f.check(replaytest.Options{}), c.expected)
			require.Error(t, f.check(replaytest.Options{}), "checking must mend nothing")
			assert.Equal(t, c.mendable, f.check(replaytest.Options{Update: true}) == nil)
			assert.Equal(t, c.mendable, f.check(replaytest.Options{}) == nil)
		})
	}
}

func TestHowFilesWereSavedFailsNothing(t *testing.T) {
	f := newFolder(t, hall)
	f.write("hall.room.json", "// New words.\r\n"+`{"name": "Great hall", "MAP": ["@.EH", "C...",]}`)
	f.write("hall.input", "wait wait # first\r\nRIGHT*20")
	f.write("hall.replay", "\uFEFF"+strings.ReplaceAll(f.read("hall.replay"), "}\n", `,"later":1}`+"\r\n"))
	f.write("notes.txt", "")
	f.write(".#hall.input", "an editor's lock")
	assert.NoError(t, f.check(replaytest.Options{}))
}

func TestAFolderWithNothingToCheckFails(t *testing.T) {
	f := folder{t, t.TempDir()}
	f.write("more/README.md", "")
	for _, options := range []replaytest.Options{{}, {Update: true}} {
		require.ErrorContains(t, f.check(options), "nothing to check")
		require.ErrorIs(t, replaytest.Check(t.Context(), f.path("absent"), options), os.ErrNotExist)
	}
}

func TestEveryFailureIsReported(t *testing.T) {
	f := newFolder(t, hall)
	f.write("a.input", "up")
	f.write("z.input", "up")
	assert.Regexp(t, `^a: .*\nz: .*$`, f.check(replaytest.Options{}).Error())
}

func TestUpdateWritesATracedReplayForEachScript(t *testing.T) {
	f := newFolder(t, hall)
	longAgo := time.Unix(1e9, 0)
	require.NoError(t, os.Chtimes(f.path("hall.replay"), longAgo, longAgo))
	f.write("hall.gives-up.input", "giveup wait*99999999")
	f.write("more/v1.2.room.json", hall)
	f.write("more/v1.2.input", "down*3")
	require.NoError(t, f.check(replaytest.Options{Update: true}))

	for name, frames := range map[string]room.Frame{"hall.replay": 22, "hall.gives-up.replay": 121, "more/v1.2.replay": 3} {
		v := replay.Verify(t.Context(), strings.NewReader(f.read(name)), replay.Options{})
		assert.Equal(t, replay.OK, v.Status)
		assert.Equal(t, frames, v.Frames)
		assert.Contains(t, f.read(name), `"trace":[`)
	}
	untouched, err := os.Stat(f.path("hall.replay"))
	require.NoError(t, err)
	assert.True(t, untouched.ModTime().Equal(longAgo), "a golden that is right is left alone")
}

func TestAFailedUpdateKeepsTheGolden(t *testing.T) {
	f := newFolder(t, `{"map": ["@.EH", "C..."], "mutators": ["mod"]}`, mutator(func(*state.Frame) {}))
	golden := f.read("hall.replay")
	options := replaytest.Options{Update: true, Engine: []engine.Option{mutator(func(*state.Frame) { panic("oops") })}}
	require.ErrorContains(t, f.check(options), "oops")
	assert.Equal(t, golden, f.read("hall.replay"))
}

func TestAGoldenThatCannotBeWrittenLeavesNothingBehind(t *testing.T) {
	f := newFolder(t, hall)
	f.remove("hall.replay")
	f.write("hall.replay/in-the-way", "")
	require.Error(t, f.check(replaytest.Options{Update: true}))
	entries, err := os.ReadDir(f.dir)
	require.NoError(t, err)
	assert.Len(t, entries, 3)
}

func TestSyncTestFindsWhatAGoldenCannot(t *testing.T) {
	turned := map[*room.GameRoom]bool{}
	once := mutator(func(f *state.Frame) {
		if f.Frame() == 7 && !turned[f.GameRoom] {
			turned[f.GameRoom] = true
			f.Face(f.Player(), room.Up)
		}
	})
	f := newFolder(t, `{"map": ["@.EH", "C..."], "mutators": ["mod"]}`, once)
	require.NoError(t, f.check(replaytest.Options{Engine: []engine.Option{once}}))
	err := f.check(replaytest.Options{Engine: []engine.Option{once}, SyncTest: true})
	require.ErrorContains(t, err, "desync at frame 7: sync test")
	require.ErrorContains(t, err, "lolo #1 facing: recorded up, actual right")
	assert.NotContains(t, err.Error(), "Options.Update")
}

func TestCheckStopsWhenItsContextEnds(t *testing.T) {
	f := newFolder(t, hall)
	f.write("hall.input", "up wait*99999999")
	golden := f.read("hall.replay")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	require.ErrorIs(t, replaytest.Check(ctx, f.dir, replaytest.Options{Update: true}), context.Canceled)
	assert.Equal(t, golden, f.read("hall.replay"))
}
