package protocol_test

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"

	"github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// recorded returns a replay as a JSON string.
func recorded(t *testing.T, roomJSON, script string, options ...engine.Option) string {
	c := newClient(t, roomJSON, options...)
	c.step(script)
	return c.ok(`{"op":"record","engine":1}`).Get("replay").Raw
}

func TestVerifyTakesAllowedRoomsAndAFrameLimit(t *testing.T) {
	c := connect(t, game.Game{Rooms: fstest.MapFS{"hall.room.json": {Data: []byte(corridor)}}})
	short := recorded(t, corridor, "right*40")
	for keys, expected := range map[string]string{
		`"rooms":[` + corridor + `]`:                                        `["ok","rooms[0]"]`,
		`"rooms":[{"own":"hall"}]`:                                          `["ok","hall.room.json"]`,
		`"rooms":["#@$.#",{"name":"a","room":` + corridor + `}]`:            `["ok","a"]`,
		`"rooms":[{"map":["@.C"]}]`:                                         `["wrong-room"]`,
		`"rooms":[{"room":{"rooms":["a"]},"files":{"a":` + corridor + `}}]`: `["wrong-room"]`,
		`"require_cleared":true`:                                            `["unsolved"]`,
		`"max_frames":40`:                                                   `["ok"]`,
		`"max_frames":39`:                                                   `["limit"]`,
	} {
		assert.Equal(t, expected, c.ok(`{"op":"verify","replay":%s,%s}`, short, keys).Get("[status,room_path]").Raw, keys)
	}
}

func TestAFaultInTheAllowedRoomsIsTheCallersError(t *testing.T) {
	c := newClient(t, corridor)
	c.refuses(`{"op":"verify","replay":"","rooms":[]}`, `"rooms" is empty`)
	c.refuses(`{"op":"verify","replay":"","rooms":{}}`, `"rooms" must be a list`)
	c.refuses(`{"op":"verify","replay":"","rooms":[7]}`, `"rooms" has a fault in item 0: "room" must be an object`)
	c.refuses(`{"op":"verify","replay":"","rooms":[{"mop":[]}]}`, `rooms[0]:1:`)
}

func TestTheDeadlineOfVerifyCoversTheRoomsAndThePlay(t *testing.T) {
	const modded = `{"map":["@.H..C"],"mutators":["slow"]}`
	file := recorded(t, modded, "right", engine.WithMutators(state.Mutator{Name: "slow", Version: 1}))
	stall := func(*state.Frame) { <-t.Context().Done() }
	for keys, slow := range map[string]state.Mutator{
		`"rooms":null`:             {Turn: stall},
		`"rooms":[` + modded + `]`: {Spawn: func(f *state.Frame, _ room.Entity) { stall(f) }},
	} {
		slow.Name, slow.Version = "slow", 1
		verdict := connect(t, game.Game{}, engine.WithMutators(slow)).ok(`{"op":"verify","replay":%s,"timeout_ms":1,%s}`, file, keys)
		assert.Equal(t, "limit", verdict.Get("status").Str)
		assert.Contains(t, verdict.Get("message").Str, "past the time limit of 1ms")
	}
}
