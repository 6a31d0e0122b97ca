package protocol_test

import (
	"encoding/json"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/internal/protocol"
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

func TestTheDeepestRoomFitsInARequest(t *testing.T) {
	newClient(t, `{"name":"\"[[[","map":["@C"],"meta":`+strings.Repeat(`{"a":`, 63)+"1"+strings.Repeat("}", 64))
}

func TestServeAnswersEachLineThatIsNotBlank(t *testing.T) {
	const drop = `{"op":"drop","engine":1}`
	in := io.MultiReader(
		strings.NewReader("\ufeff"+`{"op":"load","room":`+corridor+"}\r\n\r\n \t\n"),
		strings.NewReader(strings.Repeat(" ", protocol.MaxRequestBytes)), strings.NewReader(drop+"\nnonsense\n"+drop))
	var out strings.Builder
	require.NoError(t, protocol.NewSession().Serve(t.Context(), in, &out))
	replies := strings.SplitAfter(out.String(), "\n")
	require.Len(t, replies, 5)
	assert.Contains(t, replies[0], `{"ok":true,"engine":1,`)
	assert.Contains(t, replies[1], "limit of 67108864 bytes")
	assert.Contains(t, replies[2], "not JSON")
	assert.Equal(t, []string{`{"ok":true}` + "\n", ""}, replies[3:])
}

func TestServeEndsWhenAStreamFails(t *testing.T) {
	s := protocol.NewSession()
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
