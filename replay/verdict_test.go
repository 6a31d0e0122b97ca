package replay_test

import (
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

func TestAnyOutcomeIsOKUnlessItMustBeCleared(t *testing.T) {
	for phase, script := range map[room.Phase]string{
		room.Waiting: "", room.Active: "right*3", room.Dying: "giveup", room.Failed: "giveup wait*500", room.Cleared: errandInput,
	} {
		eng := played(t, errand, script)
		require.Equal(t, phase, eng.Phase())
		assert.Equal(t, passed(eng), verify(t, write(t, eng)))

		expected := replay.Unsolved
		if phase == room.Cleared {
			expected = replay.OK
		}
		assert.Equal(t, expected, verifyWith(t, write(t, eng), replay.Options{RequireCleared: true}).Status, phase)
	}
}

func TestFaultyFiles(t *testing.T) {
	good, short := record(t, corridor, pacing), record(t, errand, errandInput)
	lines := linesOf(good)
	header, body, last := lines[0], lines[1]+lines[2]+lines[3], lines[4]
	change := func(old, replacement string) string { return edit(t, good, old, replacement) }
	withKey := func(member string) string { return change(`"room":`, member+`,"room":`) }
	fromStart := write(t, restored(t, errand, "right*3"))
	stillWalking := linesOf(record(t, `{"map": ["@H.C"]}`, "right*33"))

	cases := []struct {
		name, file string
		status     replay.Status
		message    string
	}{
		{"no last line", header + body, replay.Truncated, "good up to frame 600"},
		{"half a last line", header + body + last[:20], replay.Truncated, "good up to frame 600"},
		{"half a line of input", header + lines[1] + lines[2][:99], replay.Truncated, "good up to frame 256"},
		{"half a line and a line break", header + lines[1] + lines[2][:99] + "\n", replay.Truncated, "good up to frame 256"},
		{"a header alone", strings.TrimSpace(header), replay.Truncated, "good up to frame 0"},

		{"a newer format", change(`"format":1`, `"format":3`), replay.Unsupported, "format 3"},
		{"a newer format of another shape", `{"format":3,"level":[]}`, replay.Unsupported, "format 3"},
		{"a newer room", change(`"room":{"format":1`, `"room":{"format":2`), replay.Unsupported, "format"},
		{"unknown rules", strings.ReplaceAll(good, "eggerland", "chess"), replay.Unsupported, `rule set "chess"`},
		{"newer rules", strings.ReplaceAll(good, `_version":1`, `_version":2`), replay.Unsupported, "version 2"},
		{"a version past 32 bits", change(`_version":1`, `_version":4294967297`), replay.Unsupported, "version"},
		{"an unknown mutator", withKey(`"mutators":[{"name":"turbo","version":1}]`), replay.Unsupported, `mutator "turbo"`},
		{"a newer mutator", withKey(`"mutators":[{"name":"mirrored","version":2}]`), replay.Unsupported, "version 2"},

		{"empty", "", replay.Invalid, "empty"},
		{"blank", "\r\n \n", replay.Invalid, "empty"},
		{"old Mac line ends", strings.ReplaceAll(good, "\n", "\r"), replay.Invalid, "lone carriage return"},
		{"half a header", header[:40], replay.Invalid, "line 1: it is cut short"},
		{"no JSON", "right*32\n", replay.Invalid, "is not a JSON object"},
		{"a room file", errand, replay.Invalid, "not a replay"},
		{"no header", body + last, replay.Invalid, "not a replay"},
		{"no room", change(`"room"`, `"cell"`), replay.Invalid, `"room" is missing`},
		{"a faulty room", change("@", "."), replay.Invalid, "lolo"},
		{"a format in quotes", change(`"format":1`, `"format":"1"`), replay.Invalid, "whole number"},
		{"rules that are no name", change(`"eggerland"`, "7"), replay.Invalid, `"rules" must be a string`},
		{"rules that are not the room's", change("eggerland", "sokoban"), replay.Invalid, "disagree"},
		{"mutators that are not the room's", withKey(`"mutators":[{"name":"mirrored","version":1}]`), replay.Invalid, "disagree"},
		{"mutators that are no list", withKey(`"mutators":7`), replay.Invalid, `"mutators" must be`},
		{"a repeated key", withKey(`"format":1`), replay.Invalid, `duplicate key "format"`},
		{"a start that is no text", withKey(`"start":7`), replay.Invalid, `"start" must be`},
		{"a start that is no snapshot", withKey(`"start":"AAAA"`), replay.Invalid, `"start"`},
		{"a start in another room", edit(t, fromStart, "@HC", "@hC"), replay.Invalid, "another room"},
		{"broken JSON", change(`"checks":`, `"checks";`), replay.Invalid, "line 2: column"},
		{"half a line in the middle", header + lines[1][:99] + "\n" + lines[2], replay.Invalid, "line 2"},
		{"a line of nothing", header + "{}\n" + body + last, replay.Invalid, "line 2"},
		{"input that is no text", change(`"input":`, `"input":7,"was":`), replay.Invalid, `"input" must be`},
		{"an unknown command", change("shoot", "shout"), replay.Invalid, `"shout"`},
		{"no checks", change(`"checks"`, `"cheques"`), replay.Invalid, `"checks" is missing`},
		{"checks that are no base64", change(`"checks":"`, `"checks":"!`), replay.Invalid, "base64"},
		{"more input than checks", edit(t, short, "right*32", "right*33"), replay.Invalid, "33 frames, but the checks cover 32"},
		{"a line without frames", header + `{"input":"","checks":"AAAAAAAAAAA="}` + "\n" + body + last, replay.Invalid, "256 frames"},
		{"a line of too many frames", change("right*100", "wait*99999999"), replay.Invalid, "256 frames"},
		{"a short line that is not the last", header + body + lines[3] + last, replay.Invalid, "line 5"},
		{"frames after the room's end", pastTheEnd(t), replay.Invalid, "after the room's end at frame 256"},
		{"a negative count", change(`"frames":600`, `"frames":-600`), replay.Invalid, "whole number"},
		{"no phase", change(`"phase"`, `"stage"`), replay.Invalid, `"phase" is missing`},
		{"a hash that is none", change(`"hash":"`, `"hash":"x`), replay.Invalid, "hexadecimal"},
		{"data after the last line", good + "x", replay.Invalid, "line 6: there is data after"},
		{"two replays", good + good, replay.Invalid, "line 6: there is data after"},

		{"a desync before a cut", edit(t, header+body, "left", "down"), replay.Desync, "frame 201"},
		{"a desync before bad data", change("left", "down") + "x", replay.Desync, "frame 201"},
		{"a desync before the room's end", linesOf(short)[0] + stillWalking[1] + stillWalking[2], replay.Desync, "frame 1:"},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			v := verify(t, c.file)
			assert.Equal(t, c.status, v.Status, v.Message)
			assert.Contains(t, v.Message, c.message)

			eng, err := replay.Resume(strings.NewReader(c.file))
			assert.Nil(t, eng)
			assert.EqualError(t, err, v.Message)
		})
	}
}

// pastTheEnd has a line of input after the one that clears the room.
func pastTheEnd(t *testing.T) string {
	lines := linesOf(record(t, errand, "wait*224 "+errandInput))
	return lines[0] + lines[1] + linesOf(record(t, errand, "wait"))[1] + lines[2]
}

func TestATruncatedReplaySaysHowFarItIsGood(t *testing.T) {
	lines := linesOf(record(t, corridor, pacing))
	eng := played(t, corridor, pacing)
	require.NoError(t, eng.Seek(512))
	v := verify(t, lines[0]+lines[1]+lines[2]+lines[3][:50])
	expected := passed(eng)
	expected.Status, expected.Message = replay.Truncated, v.Message
	assert.Equal(t, expected, v)
}

func TestAReadErrorIsNeverOK(t *testing.T) {
	file := record(t, corridor, pacing)
	for _, good := range []int{0, 20, len(file) / 2, len(file) - 1, len(file)} {
		failing := io.MultiReader(strings.NewReader(file[:good]), iotest.ErrReader(errors.New("bad sector")))
		v := replay.Verify(t.Context(), failing, replay.Options{})
		assert.Equal(t, replay.Invalid, v.Status, "after %d bytes", good)
		assert.Contains(t, v.Message, "bad sector")
	}
}

func TestAllowRoom(t *testing.T) {
	id := load(t, errand).View().Layout().ID()
	options := replay.Options{AllowRoom: func(asked string) bool { return asked == id }}
	cases := []struct {
		name, file string
		status     replay.Status
	}{
		{"the room", record(t, errand, errandInput), replay.OK},
		{"under another name", record(t, `{"name": "Mine", "map": ["@HC"]}`, errandInput), replay.OK},
		{"an easier room", record(t, `{"map": ["@.C"]}`, errandInput), replay.WrongRoom},
		{"one that claims the id", edit(t, record(t, corridor, "up"), `"room":`, `"room_id":"`+id+`","room":`), replay.WrongRoom},
		{"a practice run", record(t, `{"map": ["@HC"], "mutators": ["invulnerable"]}`, errandInput), replay.WrongRoom},
		{"from a snapshot", write(t, restored(t, errand, "right*31")), replay.WrongRoom},
		{"from a snapshot of frame 0", write(t, restored(t, errand, "")), replay.WrongRoom},
		{"cut short too", linesOf(record(t, corridor, "up"))[0], replay.WrongRoom},
	}
	for _, c := range cases {
		v := verifyWith(t, c.file, options)
		assert.Equal(t, c.status, v.Status, c.name)
		assert.Equal(t, c.status == replay.OK, v.Message == "", c.name)
		assert.Len(t, v.RoomID, 64, c.name)
	}
}

func TestVerdictAsJSON(t *testing.T) {
	good := record(t, errand, errandInput, replay.WithTrace())
	text, err := json.Marshal(verify(t, good))
	require.NoError(t, err)
	const id = `"room_id": "b129b1286b105cd1f7740d5c18233633f968b111e9c6d4051b7b6f53b91e705a"`
	assert.JSONEq(t, `{"status": "ok", `+id+`, "frames": 32, "phase": "cleared", "hash": "cd8cf37014cc74e5"}`, string(text))

	text, err = json.Marshal(verify(t, edit(t, good, "right*32", "right*4 shoot right*27")))
	require.NoError(t, err)
	assert.JSONEq(t, `{"status": "desync", "message": "desync at frame 5: lolo #1 shoot_pressed: recorded false, actual true",
		`+id+`, "frames": 5, "phase": "active", "hash": "`+played(t, errand, "right*4 shoot").Hash().String()+`", "frame": 5,
		"diffs": [{"entity": 1, "kind": "lolo", "field": "shoot_pressed", "recorded": false, "actual": true}]}`, string(text))
}

func TestSpellingDoesNotMatter(t *testing.T) {
	eng := played(t, corridor, pacing)
	good := write(t, eng)
	const unknown = `"later":{"input":7,"frames":[null]},`
	for name, file := range map[string]string{
		"CRLF":               strings.ReplaceAll(good, "\n", "\r\n"),
		"a BOM":              "\uFEFF" + good,
		"blank lines":        strings.ReplaceAll(good, "\n", "\n \n"),
		"no last line break": strings.TrimSpace(good),
		"unknown keys first": "{" + unknown + strings.ReplaceAll(good[1:], "\n{", "\n{"+unknown),
		"unknown keys last":  strings.ReplaceAll(good, "}\n", `,"note":"x"}`+"\n"),
		"white space":        strings.ReplaceAll(good, `":`, `" : `),
		"escapes":            strings.NewReplacer("/", `\/`, "right*", `\u0072ight*`, `"input"`, `"\u0069nput"`).Replace(good),
		"another script":     edit(t, good, "right*100", "RIGHT*99,right"),
		"600.0":              edit(t, good, `"frames":600`, `"frames":600.0`),
		"nulls":              edit(t, good, `"room":`, `"start":null,"mutators":null,"trace":null,"room":`),
	} {
		assert.Equal(t, passed(eng), verify(t, file), name)
	}
	assert.Equal(t, passed(eng), withoutRanking(replay.Verify(t.Context(), iotest.OneByteReader(strings.NewReader(good)), replay.Options{})))
	assert.Equal(t, passed(eng), withoutRanking(replay.Verify(t.Context(), iotest.DataErrReader(strings.NewReader(good)), replay.Options{})))
}

func TestAVerdictHasTheScoreAndTheCause(t *testing.T) {
	file := record(t, errand, "right*16 giveup wait*200")
	v := replay.Verify(t.Context(), strings.NewReader(file), replay.Options{})
	assert.EqualValues(t, 2, v.Score.Moves)
	assert.Equal(t, state.GaveUp, v.Cause)
}
