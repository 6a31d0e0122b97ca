package protocol_test

import (
	"encoding/json"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/cmd/protocol"
)

var badRequests = [][2]string{
	{``, "not JSON"},
	{`{"op":"state","engine":1`, "not JSON: byte 24"},
	{`{"op":"state","engine":1} x`, "not JSON: byte 27"},
	{"{\"op\":\"\xff\"}", "not UTF-8"},
	{`[1]`, "must be an object, not [1]"},
	{`{}`, `needs "op"`},
	{`{"op":7}`, `"op" must be a string, not 7`},
	{`{"op":"sttep"}`, `unknown op "sttep"; did you mean "step"?`},
	{`{"op":"state"}`, `state needs "engine"`},
	{`{"op":"seek","engine":1,"frame":null}`, `seek needs "frame"`},
	{`{"op":"amend","engine":1,"frame":1,"delte":2}`, `amend has no key "delte"; did you mean "delete"?`},
	{`{"op":"restart","engine":1,"op":"drop"}`, `duplicate key "op"`},
	{`{"op":"drop","engine":0}`, "there is no engine 0"},
	{`{"op":"drop","engine":4294967297}`, "there is no engine 4294967297"},
	{`{"op":"drop","engine":18446744073709551617}`, "not 18446744073709551617"},
	{`{"op":"drop","engine":"1"}`, `not "1"`},
	{`{"op":"drop","engine":1.00000000000000000001}`, "not 1.00000000000000000001"},
	{`{"op":"seek","engine":1,"frame":-1}`, "not -1"},
	{`{"op":"seek","engine":1,"frame":1e999999999}`, "not 1e999999999"},
	{`{"op":"seek","engine":1,"frame":25}`, "frame 25 is outside the timeline"},
	{`{"op":"step","engine":1,"input":["up"]}`, `"input" must be a string`},
	{`{"op":"step","engine":1,"input":"left*9\n jump"}`, `input:2:2`},
	{`{"op":"step","engine":1,"input":"left wait*100000000"}`, "limit"},
	{`{"op":"step","engine":1,"input":"wait*99999999"}`, "limit of 100000000 frames"},
	{`{"op":"amend","engine":1,"frame":0}`, "cannot amend frame 0"},
	{`{"op":"amend","engine":1,"frame":1,"delete":2,"input":"up jump"}`, `"jump"`},
	{`{"op":"record","engine":1,"trace":1}`, "true or false, not 1"},
	{`{"op":"restore","engine":1,"snapshot":"!"}`, `base64, not "!"`},
	{`{"op":"restore","engine":1,"snapshot":"AAAA"}`, "snapshot"},
	{`{"op":"load"}`, `load needs "room" or "data" or "own"`},
	{`{"op":"load","room":{},"data":""}`, `"room" or "data", and not both`},
	{`{"op":"load","data":"e30"}`, `"data" must be base64`},
	{`{"op":"load","own":"x"}`, `has no room or game "x"`},
	{`{"op":"load","room":{"map":["@C"]},"level":0}`, `"level" must be a whole number from 1`},
	{`{"op":"load","room":{},"files":{"../a":""}}`, `leads out of the game's folder`},
	{`{"op":"load","room":{},"files":{"a":7}}`, `"files" "a" must be an object`},
	{`{"op":"describe","rules":"sokobn"}`, `did you mean "sokoban"?`},
	{`{"op":"events","engine":1,"from":9,"to":8}`, "frames 9 to 8 are not a stretch"},
	{`{"op":"events","engine":1,"from":9,"to":18446744073709551615}`, "not a stretch"},
	{`{"op":"sprite","terrain":"floor","look":"x"}`, `go with "kind" alone`},
	{`{"op":"sprite","kind":"lolo","facing":"north"}`, `unknown facing "north"`},
	{`{"op":"sprite","kind":"lolo","size":99999}`, "from 1 to 256"},
	{`{"op":"picture","engine":1,"scale":17}`, "from 1 to 16"},
	{`{"op":"solve","engine":1,"timeout_ms":0}`, `"timeout_ms" must be a whole number from 1`},
	{`{"op":"load","room":7}`, `"room" must be an object`},
	{`{"op":"load","room":"{\"map\":[\"@C\"],\n  \"label\":1}"}`, "room:2:3"},
	{`{"op":"load","room":{"map":["@C"],"map":["C@"]}}`, "duplicate"},
	{`{"op":"load","room":` + strings.Repeat("[", 100_000), "limit of 64 levels"},
}

func TestBadRequestsChangeNothing(t *testing.T) {
	c := newClient(t, corridor)
	c.step("right*24")
	c.ok(`{"op":"undo","engine":1}`)
	for _, bad := range badRequests {
		c.refuses(bad[0], bad[1])
	}
}

func TestRepliesEchoTheID(t *testing.T) {
	c := newClient(t, corridor)
	for request, start := range map[string]string{
		`{"op":"state","engine":1,"id":"a\"b"}`:                  `{"ok":true,"id":"a\"b","first":0,`,
		`{"id":12345678901234567890123,"op":"state","engine":9}`: `{"ok":false,"id":12345678901234567890123,"error":`,
		"{\"op\":\"sttep\",\"id\":[1,\n 2]}":                     `{"ok":false,"id":[1,2],"error":`,
		`{"op":"seek","frame":"x","id":0}`:                       `{"ok":false,"id":0,"error":`,
		`{"op":"state","engine":1,"id":null}`:                    `{"ok":true,"first":0,`,
	} {
		reply := c.send("%s", request).Raw
		assert.True(t, strings.HasPrefix(reply, start), "%s gave %s", request, reply)
	}
}

func TestTheDeepestRoomFitsInARequest(t *testing.T) {
	newClient(t, `{"name":"\"[[[","map":["@C"],"meta":`+strings.Repeat(`{"a":`, 63)+"1"+strings.Repeat("}", 64))
}

func TestServeAnswersEachLineThatIsNotBlank(t *testing.T) {
	const drop = `{"op":"drop","engine":1}`
	in := io.MultiReader(
		strings.NewReader("\ufeff"+`{"op":"load","room":`+corridor+"}\r\n\r\n \t\n"),
		strings.NewReader(strings.Repeat(" ", protocol.MaxRequestBytes)), strings.NewReader(drop+"\nnonsense\n"+drop))
	var out strings.Builder
	require.NoError(t, connect(t, game.Game{}).Serve(t.Context(), in, &out))
	replies := strings.SplitAfter(out.String(), "\n")
	require.Len(t, replies, 5)
	assert.Contains(t, replies[0], `{"ok":true,"engine":1,`)
	assert.Contains(t, replies[1], "limit of 67108864 bytes")
	assert.Contains(t, replies[2], "not JSON")
	assert.Equal(t, []string{`{"ok":true}` + "\n", ""}, replies[3:])
}

func TestServeEndsWhenAStreamFails(t *testing.T) {
	s := connect(t, game.Game{})
	require.ErrorIs(t, s.Serve(t.Context(), iotest.ErrReader(io.ErrNoProgress), io.Discard), io.ErrNoProgress)
	reader, closed := io.Pipe()
	require.NoError(t, reader.Close())
	require.ErrorIs(t, s.Serve(t.Context(), strings.NewReader("{}\n"), closed), io.ErrClosedPipe)
}

func FuzzAnswer(f *testing.F) {
	for _, bad := range badRequests {
		f.Add(bad[0])
	}
	f.Fuzz(func(t *testing.T, request string) {
		c := newClient(t, corridor)
		c.step("right*80")
		reply := c.Answer(t.Context(), []byte(request))
		assert.True(t, json.Valid(reply))
		assert.NotContains(t, string(reply), `"error":"panic`)
	})
}
