package transcript

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
)

// run is a script as it was played, with each frame's hash and events from frame 1 on.
type run struct {
	eng    *engine.Engine
	text   Transcript
	frames []string
}

func play(t *testing.T, roomJSON []byte, script commands.Script, options ...engine.Option) run {
	eng, err := engine.New(roomJSON, options...)
	require.NoError(t, err)
	r := run{eng: eng}
	for batch := range script.Batches() {
		if !eng.Phase().Over() {
			result, err := eng.Update(batch)
			require.NoError(t, err)
			r.frames = append(r.frames, fmt.Sprint(eng.Hash(), result.Events))
		}
	}
	written, err := Of(t.Context(), eng)
	require.NoError(t, err)
	r.text, err = Parse(string(written.Bytes()))
	require.NoError(t, err)
	require.True(t, r.text.Equal(written))
	return r
}

// If every frame can be built from the text, then no two runs share one.
func TestEveryFrameCanBeRecalledFromTheText(t *testing.T) {
	scripts, err := filepath.Glob("../../../../testdata/golden/*/*.input")
	require.NoError(t, err)
	require.NotEmpty(t, scripts)
	for _, path := range scripts {
		roomJSON, err := os.ReadFile(strings.TrimSuffix(path, ".input") + ".room.json")
		require.NoError(t, err)
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		script, err := commands.Parse(string(text))
		require.NoError(t, err)
		r := play(t, roomJSON, script)

		eng, s := r.eng.Fork(), &scribe{}
		eng.Restart()
		s.startScene(eng)
		for batch := range r.eng.Input().Batches() {
			recalled, err := s.recall(linesAt(r.text.lines, eng.Frame()+1, inPlay))
			require.NoError(t, err, path)
			result, err := eng.Update(batch)
			require.NoError(t, err)
			require.Empty(t, room.Diff(recalled.View, eng.View()), "%s, frame %d", path, eng.Frame())
			s.add(eng, batch, result.Events)
		}
	}
}

const (
	zoo = `{"map": ["@h.S..A", ".E..~..", "..H.#.G", "C..L..."], "mutators": ["meddler"], "timing": {"dying": 6}}`

	dial room.IntField = "dial"
	pet  room.IDField  = "pet"
)

// meddlings are all the sorts of change that rules can make.
var meddlings = []func(f *state.Frame, e room.Entity, n int32){
	func(f *state.Frame, _ room.Entity, n int32) { f.AddInt(f.Own(), dial, n%3-1) },
	func(f *state.Frame, e room.Entity, _ int32) { f.SetRef(f.Own(), pet, e.ID()) },
	func(f *state.Frame, _ room.Entity, n int32) { f.SetTerrain(room.Tile{X: n % 7, Y: n % 4}, 'T') },
	func(f *state.Frame, e room.Entity, n int32) { f.Face(e, room.Directions()[n%4]) },
	func(f *state.Frame, e room.Entity, n int32) { f.MoveTo(e, room.Cell{X: n % 12, Y: n % 5}) },
	func(f *state.Frame, e room.Entity, _ int32) { f.MoveTo(e, e.Place()) },
	func(f *state.Frame, e room.Entity, n int32) { f.Step(e, room.Directions()[n%4], room.Pace(n%9)) },
	func(f *state.Frame, _ room.Entity, _ int32) { f.Move() },
	func(f *state.Frame, e room.Entity, _ int32) { f.Idle(e) },
	func(f *state.Frame, _ room.Entity, _ int32) { f.Random(5) },
	func(f *state.Frame, _ room.Entity, n int32) { f.Kill("meddled", n%4) },
	func(f *state.Frame, e room.Entity, _ int32) { f.Emit("stepped", e) },
	func(f *state.Frame, _ room.Entity, n int32) { f.EmitAt("stepped", room.Tile{X: n % 7}) },
	func(f *state.Frame, _ room.Entity, n int32) { f.EmitText("said", fmt.Sprint("x=1;  (", n)) },
	func(f *state.Frame, _ room.Entity, _ int32) { f.RemoveAll(eggerland.Framer) },
	func(f *state.Frame, e room.Entity, _ int32) { f.Spawn(room.Spawn{Kind: eggerland.Heart, Owner: e}) },
	func(f *state.Frame, _ room.Entity, _ int32) { f.End(f.Spawn(room.Spawn{Kind: eggerland.Heart})) },
}

// meddler runs a timer and, at one frame, meddles with the room or drops an event.
func meddler(frame room.Frame, sort int, n int32) engine.Option {
	return engine.WithMutators(state.Mutator{
		Name: "meddler", Version: 1, Fields: []room.Field{dial.Declare(-999, 999), pet.Declare()},
		Event: func(_ room.View, e state.Event) bool {
			return sort < len(meddlings) || e.Frame != frame || int32(e.Entity)%2 == n%2
		},
		Turn: func(f *state.Frame) {
			if f.Frame()%16 < 11 {
				f.AddInt(f.Own(), dial, 1)
			}
			if all := slices.Collect(f.All()); f.Frame() == frame && sort < len(meddlings) {
				meddlings[sort](f, all[int(n)%len(all)], n/8)
			}
		},
	})
}

func TestAnyChangeToAnyFrameFailsAtThatFrame(t *testing.T) {
	random, changed := rand.New(rand.NewPCG(14, 0)), map[int]bool{}
	moves := []commands.Batch{{commands.Right}, {commands.Right}, {commands.Down}, {commands.Left}, {commands.Up}, {commands.Shoot}, nil}
	for range 8 {
		script := commands.Script{}.Append(commands.Batch{commands.Right}, 16)
		for range 8 {
			script = script.Append(moves[random.IntN(len(moves))], room.Frame(1+random.IntN(16)))
		}
		recorded := play(t, []byte(zoo), script, meddler(0, 0, 0))
		for trial := range 4 * (len(meddlings) + 1) {
			frame, sort := 1+random.IntN(len(recorded.frames)), trial/4
			actual := play(t, []byte(zoo), script, meddler(room.Frame(frame), sort, random.Int32N(1<<16)))
			same := slices.Equal(recorded.frames, actual.frames)
			require.Equal(t, same, recorded.text.Equal(actual.text), "meddling %d at frame %d of %s", sort, frame, script)
			if !same {
				changed[sort] = true
				d := Explain(t.Context(), recorded.text, actual.text, actual.eng)
				require.Equal(t, room.Frame(frame), d.Frame, "meddling %d in %s", sort, script)
				require.NotEmpty(t, d.Details, "meddling %d at frame %d of %s: %s", sort, frame, script, d.Stale)
				require.NotEmpty(t, d.Recorded)
			}
		}
	}
	assert.Len(t, changed, len(meddlings)+1, "every sort must have changed some run")
}

func FuzzExplain(f *testing.F) {
	script := commands.Script{}.Append(commands.Batch{commands.Right}, 16).Append(commands.Batch{commands.Shoot}, 30)
	f.Add("puzzleroom golden 1\n0 lolo: ends\nend, frame 0\n|", 0, 0)
	f.Add("9 shot+7: appears; steps up to 99,1e30 in 1 with 9 done; owner=#lolo\n", 500, 0)
	f.Fuzz(func(t *testing.T, insert string, at, drop int) {
		r := play(t, []byte(zoo), script, meddler(0, 0, 0))
		text := string(r.text.Bytes())
		from := int(uint(at) % uint(len(text)))
		damaged, err := Parse(text[:from] + insert + text[min(from+int(uint(drop)%64), len(text)):])
		if err == nil && !damaged.Equal(r.text) {
			d := Explain(t.Context(), damaged, r.text, r.eng)
			assert.True(t, d.Stale != "" || len(d.Details) > 0)
		}
	})
}
