package protocol_test

import (
	"context"
	"encoding/base64"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/puzzleroom/puzzleroom/cmd/game"
)

const keep = `{"name": "Keep", "lives": 2, "rooms": [
	"a.room.json", // The hall.
	{"message": "Upstairs."},
	{"name": "Loft", "meta": {"hint": "Push."}, "rules": "sokoban", "map": ["#@$.#"]}]}`

const hall = `{"name": "Hall", "map": ["@HC"]}`

func encoded(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

func TestAGameIsPlayedFromTheFilesThatComeWithIt(t *testing.T) {
	c := connect(t, game.Game{})
	assert.Equal(t, `["game",["a.room.json"]]`, c.ok(`{"op":"read","room":%q}`, keep).Get("[kind,paths]").Raw)
	assert.Contains(t, c.send(`{"op":"load","room":%q,"files":{}}`, keep).Get("error").Str, "a.room.json")

	c.ok(`{"op":"load","room":%q,"files":{"./a.room.json":%s}}`, keep, hall)
	solved := c.ok(`{"op":"solve","engine":1,"one_stage":true}`).Get("input").Str
	reply := c.ok(`{"op":"step","engine":1,"input":%q,"settle":true}`, solved)
	assert.Equal(t, `[2,2,["Upstairs."],[{"stage":1,"frame":32,"deaths":0}]]`, reply.Get("[state.stage,state.lives,state.messages,score.splits]").Raw)

	described := c.ok(`{"op":"describe","engine":1}`)
	assert.Equal(t, `["Loft","sokoban","Push.",["Hall","Loft"]]`, described.Get("[name,rules,hint,stage_names]").Raw)
	assert.Equal(t, "Keep", described.Get("game_name").Str)
	assert.Equal(t, reply.Get("state.map").Raw, c.ok(`{"op":"load","room":%s}`, described.Get("stage_room").Raw).Get("state.map").Raw)

	c.step("right")
	verdict := c.ok(`{"op":"verify","replay":%s}`, c.ok(`{"op":"record","engine":1}`).Get("replay").Raw)
	assert.Equal(t, `["ok","cleared",[32,34],1]`, verdict.Get("[status,phase,splits.#.frame,pushes]").Raw)
}

func TestAGamesOwnListNeedsNoOtherFile(t *testing.T) {
	c := connect(t, game.Game{Rooms: filesOf(map[string]string{"a.room.json": hall, "keep.game.json": keep})})
	rooms := c.ok(`{"op":"game"}`).Get("rooms")
	assert.Equal(t, `[["keep","Keep",2],["a","Hall"]]`, rooms.Get("#.[name,title,stages]").Raw)
	assert.Equal(t, c.ok(`{"op":"load","own":"keep"}`).Raw, connect(t, game.Game{}).ok(`{"op":"load","room":%s}`, rooms.Get("0.text").Raw).Raw)
}

func TestACollectionIsAGameAndLevelTakesOneRoomOut(t *testing.T) {
	const levels = "#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n"
	c := connect(t, game.Game{})
	assert.Equal(t, "2", c.ok(`{"op":"load","room":%q}`, levels).Get("state.stages").Raw)
	assert.Equal(t, `["######"]`, c.ok(`{"op":"load","room":%q,"level":2}`, levels).Get("state.[map.0,stages]").Raw)
	assert.Contains(t, c.send(`{"op":"load","room":%q,"level":3,"name":"two.sok"}`, levels).Get("error").Str, "two.sok")
}

func TestTheEngineDecodesBytes(t *testing.T) {
	const western = "{\"name\": \"Caf\xe9\", \"map\": [\"@HC\"]}"
	c := connect(t, game.Game{})
	read := c.ok(`{"op":"read","data":%q}`, encoded(western))
	assert.Contains(t, read.Get("text").Str, "Caf\uFFFD")
	assert.Equal(t, "line 1: this line has bytes that are not UTF-8 text; save the file as UTF-8", read.Get("warning").Str)
	read = c.ok(`{"op":"read","data":%q}`, encoded("<?xml version='1.0' encoding='windows-1251'?><Level Id='\xc4\xe0'><L>@$.</L></Level>"))
	assert.Contains(t, read.Get("text").Str, "Да")
	assert.False(t, read.Get("warning").Exists())
	c.ok(`{"op":"load","data":%q}`, encoded(western))

	c.step("right*32")
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(c.ok(`{"op":"record","engine":1}`).Get("replay").Str)
	require.NoError(t, err)
	assert.Equal(t, "replay", c.ok(`{"op":"read","data":%q}`, encoded(wide)).Get("kind").Str)
	assert.Equal(t, "ok", c.ok(`{"op":"verify","data":%q}`, encoded(wide)).Get("status").Str)
	for _, op := range []string{"resume", "load"} {
		assert.Equal(t, "[0,32,32]", span(c.ok(`{"op":%q,"data":%q}`, op, encoded(wide))))
	}
}

func TestAnEngineOutlivesTheContextOfTheRequestThatLoadedIt(t *testing.T) {
	c := connect(t, game.Game{})
	ctx, cancel := context.WithCancel(t.Context())
	c.Answer(ctx, fmt.Appendf(nil, `{"op":"load","room":%s}`, hall))
	cancel()
	c.step("right*999")
	c.ok(`{"op":"load","room":%s}`, corridor)
	c.ok(`{"op":"restore","engine":1,"snapshot":%s}`, c.ok(`{"op":"snapshot","engine":2}`).Get("snapshot").Raw)
}
