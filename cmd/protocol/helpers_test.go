package protocol_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/cmd/protocol"
	"github.com/puzzleroom/puzzleroom/engine"
)

// corridor has its heart 32 frames to the right, and its chest at 80.
const corridor = `{"name":"Corridor","map":["@.H..C"]}`

type client struct {
	testing.TB
	*protocol.Session
}

func connect(t testing.TB, g game.Game, options ...engine.Option) client {
	session, err := protocol.NewSession(g, options...)
	require.NoError(t, err)
	return client{t, session}
}

// newClient returns a session in which engine 1 plays a room.
func newClient(t testing.TB, roomJSON string, options ...engine.Option) client {
	c := connect(t, game.Game{}, options...)
	require.Equal(t, "1", c.ok(`{"op":"load","room":%s}`, roomJSON).Get("engine").Raw)
	return c
}

func (c client) send(format string, args ...any) gjson.Result {
	c.Helper()
	reply := c.Answer(c.Context(), fmt.Appendf(nil, format, args...))
	require.True(c, json.Valid(reply), "%s", reply)
	require.NotContains(c, string(reply), "\n")
	return gjson.ParseBytes(reply)
}

func (c client) ok(format string, args ...any) gjson.Result {
	c.Helper()
	reply := c.send(format, args...)
	require.True(c, reply.Get("ok").Bool(), reply.Raw)
	return reply
}

func (c client) step(script string) gjson.Result {
	c.Helper()
	return c.ok(`{"op":"step","engine":1,"input":%q}`, script)
}

// refuses demands an error, and that engine 1 keeps its present, its past, its future and its redos.
func (c client) refuses(request, message string) {
	c.Helper()
	before := c.timeline()
	reply := c.send("%s", request)
	assert.Equal(c, "false", reply.Get("ok").Raw, "%.200s", request)
	assert.Contains(c, reply.Get("error").Str, message)
	assert.Equal(c, before, c.timeline(), "%.200s", request)
}

func (c client) timeline() (replies []string) {
	fork := c.ok(`{"op":"fork","engine":1}`).Get("engine").Raw
	for _, op := range []string{"state", "redo", "redo", "redo", "record", "undo", "undo", "drop"} {
		replies = append(replies, c.ok(`{"op":%q,"engine":%s}`, op, fork).Raw)
	}
	return replies
}

// span gives a reply's first, present and last frames.
func span(reply gjson.Result) string { return reply.Get("[first,state.frame,last]").Raw }
