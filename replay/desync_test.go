package replay_test

import (
	"encoding/base64"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
)

// withInput returns the replay with another batch for one frame, and its checks as they were.
func withInput(t *testing.T, file string, frame room.Frame, batch commands.Batch) string {
	lines, number := linesOf(file), 1+(frame-1)/256
	old := gjson.Get(lines[number], "input").Str
	var script commands.Script
	for i, each := range slices.Collect(parse(t, old).Batches()) {
		if room.Frame(i) == (frame-1)%256 {
			each = batch
		}
		script = script.Append(each, 1)
	}
	lines[number] = edit(t, lines[number], old, script.String())
	return strings.Join(lines, "")
}

func TestAChangedInputIsReportedAtItsFrame(t *testing.T) {
	file := record(t, corridor, pacing)
	for frame := room.Frame(1); frame <= 600; frame++ {
		requireDesyncAt(t, frame, verify(t, withInput(t, file, frame, commands.Batch{commands.GiveUp})))
	}
}

func TestATraceGivesTheRecordedStateOfAnyFrame(t *testing.T) {
	const armed = `{"map": ["@h#.S.x.H", "########C"], "powers": [{"kind": "hammer"}], "timing": {"respawn": 200}}`
	const script = "right*16 power right*8 shoot wait*10 shoot wait*260 left*9"
	for name, eng := range map[string]*engine.Engine{"from frame 0": load(t, armed), "from a snapshot": restored(t, armed, "down*5")} {
		t.Run(name, func(t *testing.T) {
			first := eng.Frame()
			play(t, eng, script)
			file := write(t, eng, replay.WithTrace())
			for _, nth := range []room.Frame{1, 2, 16, 17, 18, 26, 30, 40, 250, 256, 257, 258, 306} {
				desync := desyncOf(t, withInput(t, file, nth, commands.Batch{commands.GiveUp}))
				require.NoError(t, eng.Seek(first+nth))
				require.Equal(t, eng.Frame(), desync.Frame)
				require.NotNil(t, desync.Recorded, desync.Error())
				assert.Equal(t, eng.Hash(), desync.Recorded.Hash(), "frame %d", eng.Frame())
				assert.Equal(t, room.Diff(eng.View(), desync.Actual.View), desync.Diffs)
				assert.Contains(t, desync.Error(), "room phase: recorded active, actual dying")
			}
		})
	}
}

func desyncOf(t *testing.T, file string) *replay.DesyncError {
	_, err := replay.Resume(strings.NewReader(file))
	var desync *replay.DesyncError
	require.ErrorAs(t, err, &desync)
	return desync
}

func TestChangedRulesAreNamedByEntityAndField(t *testing.T) {
	eng := played(t, modded, pacing, moddedRules(1, doNothing))
	plain, traced := write(t, eng), write(t, eng, replay.WithTrace())
	for expected, change := range map[string]func(*state.Frame){
		"room luck: recorded 0, actual 7":              func(f *state.Frame) { f.SetInt(f.Own(), luck, 7) },
		"lolo #1 facing: recorded left, actual up":     func(f *state.Frame) { f.Face(f.Player(), room.Up) },
		"chest #3 kind: recorded chest, actual absent": func(f *state.Frame) { f.RemoveAll(eggerland.Chest) },
		"tile 3,1 terrain: recorded rock, actual tree": func(f *state.Frame) { f.SetTerrain(room.Tile{X: 3, Y: 1}, 'T') },
	} {
		rules := moddedRules(1, atFrame(300, change))
		v := verify(t, traced, rules)
		requireDesyncAt(t, 300, v)
		assert.Equal(t, []string{expected}, diffsOf(v))
		assert.Equal(t, "desync at frame 300: "+expected, v.Message)

		v = verify(t, plain, rules)
		requireDesyncAt(t, 300, v)
		assert.Empty(t, v.Diffs)
	}
}

func TestAnotherRoomIsHeldToTheChecks(t *testing.T) {
	file := record(t, errand, errandInput, replay.WithTrace())
	in := func(file, roomJSON string) replay.Verdict {
		return verifyWith(t, file, replay.Options{Room: []byte(roomJSON)})
	}
	assert.Equal(t, replay.OK, in(file, `{"name": "Errand", "map": ["@HC"]}`).Status)
	assert.Equal(t, replay.Invalid, in(file, `{"map": []}`).Status)

	v := in(file, `{"map": ["@hC"]}`)
	requireDesyncAt(t, 1, v)
	assert.Equal(t, []string{"heart #2 shots: recorded 0, actual 2"}, diffsOf(v))

	fromStart := write(t, restored(t, errand, "right*3"))
	assert.Equal(t, replay.OK, in(fromStart, errand).Status)
	assert.Contains(t, in(fromStart, corridor).Message, "cannot be played in another room")
}

func TestTheDigestCatchesWhatTheShortChecksMiss(t *testing.T) {
	file := record(t, corridor, pacing)
	checks := gjson.Get(linesOf(file)[2], "checks").Str
	data, err := base64.StdEncoding.DecodeString(checks)
	require.NoError(t, err)
	data[len(data)-1]++
	v := verify(t, edit(t, file, checks, base64.StdEncoding.EncodeToString(data)))
	requireDesyncAt(t, 257, v)
	assert.Contains(t, v.Message, "frames 257 to 512")
}

func TestTheLastLineAndTheOrderOfLinesAreChecked(t *testing.T) {
	for _, options := range [][]replay.WriteOption{nil, {replay.WithTrace()}} {
		file := record(t, corridor, pacing, options...)
		lines := linesOf(file)
		withLast := func(old, replacement string) string {
			return edit(t, file, lines[4], edit(t, lines[4], old, replacement))
		}
		requireDesyncAt(t, 600, verify(t, withLast("active", "cleared")))
		requireDesyncAt(t, 600, verify(t, withLast(gjson.Get(lines[4], "hash").Str, "0123456789abcdef")))
		requireDesyncAt(t, 591, verify(t, withLast(":600", ":590")))
		requireDesyncAt(t, 601, verify(t, withLast(":600", ":4294967896")))
		requireDesyncAt(t, 513, verify(t, lines[0]+lines[1]+lines[2]+lines[4]))
		requireDesyncAt(t, 1, verify(t, lines[0]+lines[4]))
		requireDesyncAt(t, 1, verify(t, lines[0]+lines[2]+lines[1]+lines[3]+lines[4]))
	}
}

func TestATraceNeverDecidesAVerdict(t *testing.T) {
	eng := played(t, errand, errandInput)
	good := write(t, eng, replay.WithTrace())
	for name, file := range map[string]string{
		"wrong values":   regexp.MustCompile(`"value":\d+`).ReplaceAllString(good, `"value":-2147483648`),
		"unknown fields": strings.ReplaceAll(good, `"field":"x"`, `"field":"z"`),
		"unknown kinds":  strings.ReplaceAll(good, `"lolo"`, `"lala"`),
		"wrong ids":      strings.ReplaceAll(good, `"entity":1`, `"entity":-5`),
		"wrong types":    strings.ReplaceAll(good, `"trace":[`, `"trace":[7,`),
		"far tiles":      strings.ReplaceAll(good, `"kind":"room"`, `"kind":"tile","tile":{"x":99999,"y":-1}`),
	} {
		require.NotEqual(t, good, file, name)
		assert.Equal(t, passed(eng), verify(t, file), name)
		for _, frame := range []room.Frame{1, 20} {
			requireDesyncAt(t, frame, verify(t, withInput(t, file, frame, commands.Batch{commands.GiveUp})))
		}
	}
}

func TestEventsAreCheckedOnlyWhenAsked(t *testing.T) {
	eng := played(t, modded, pacing, moddedRules(1, doNothing))
	noisy := []engine.Option{moddedRules(1, atFrame(300, func(f *state.Frame) { f.Emit("sneezed", f.Player()) }))}
	traced := write(t, eng, replay.WithTrace())
	assert.Equal(t, passed(eng), verify(t, traced, noisy...))
	assert.Equal(t, passed(eng), verifyWith(t, write(t, eng), replay.Options{Engine: noisy, CheckEvents: true}))

	v := verifyWith(t, traced, replay.Options{Engine: noisy, CheckEvents: true})
	requireDesyncAt(t, 300, v)
	assert.Contains(t, v.Message, "sneezed lolo #1")
}
