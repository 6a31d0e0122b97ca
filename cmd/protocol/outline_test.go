package protocol_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/sokoban"
)

func TestOutlineListsLevelsWithTheirMessages(t *testing.T) {
	c := connect(t, game.Game{})
	const keep = `{"name":"Keep","author":"Ann","rooms":[{"message":"a"},{"message":"b"},` + corridor + `,{"map":["@C"]},{"message":"c"}]}`
	id := func(level int) string {
		engine := c.ok(`{"op":"load","room":%s,"level":%d}`, keep, level).Get("engine").Raw
		return c.ok(`{"op":"describe","engine":%s}`, engine).Get("room_id").Raw
	}
	assert.JSONEq(t, `{"ok":true,"title":"Keep","author":"Ann","is_game":true,"carries":false,"ending":["c"],"levels":[
		{"id":`+id(1)+`,"name":"Corridor","messages":["a","b"]},{"id":`+id(2)+`,"name":"","messages":[]}]}`,
		c.ok(`{"op":"outline","room":%s}`, keep).Raw)

	oneRoom := `{"ok":true,"title":"Corridor","author":"","is_game":false,"carries":false,"ending":[],"levels":[
		{"id":` + id(1) + `,"name":"Corridor","messages":[]}]}`
	assert.JSONEq(t, oneRoom, c.ok(`{"op":"outline","room":%s}`, corridor).Raw)
	assert.JSONEq(t, oneRoom, c.ok(`{"op":"outline","room":%s,"level":1}`, keep).Raw)
}

func TestOutlineOfOneLevelSaysWhereAndHowItIsWritten(t *testing.T) {
	const written = "[levels.0.tiles,levels.0.rows,levels.0.line,floor,legend]"
	c := connect(t, game.Game{})
	untidy := strings.Replace(dots, "\nP.\n", "\n  p..\n(a note) .\n", 1)
	assert.JSONEq(t, `[["P..","..."],[{"line":35,"column":3,"length":3},{"line":36,"column":10,"length":1}],".",
		[{"glyph":"P","objects":["player"]},{"glyph":".","objects":["background"]}]]`,
		c.ok(`{"op":"outline","room":%q,"level":2}`, untidy).Get(written).Raw)
	const collection = "#####\n#@$.#\n#####\n\nTwo\n######\n#@-$.#\n######\n"
	assert.JSONEq(t, `[["######","#@ $.#","######"],6]`, c.ok(`{"op":"outline","room":%q,"level":2}`, collection).Get(written).Raw)
	assert.Equal(t, "[]", c.ok(`{"op":"outline","room":%q}`, dots).Get(written).Raw)
}

func TestOutlineGivesAFaultyLevelNoID(t *testing.T) {
	levels := connect(t, game.Game{}).ok(`{"op":"outline","room":{"rooms":[{"map":["@?"]},%s]}}`, corridor).Get("levels")
	assert.Empty(t, levels.Get("0.id").Str)
	assert.Len(t, levels.Get("1.id").Str, 64)
}

func TestOutlineTellsWhetherAnythingIsCarried(t *testing.T) {
	hoarding := sokoban.Rules()
	hoarding.Name, hoarding.Carry = "hoarding", func(room.View, *state.Frame) {}
	c := connect(t, game.Game{Rules: []state.Rules{hoarding}, DefaultRules: "eggerland"})
	const shed = `{"rules":"hoarding","map":["#@$.#"]}`
	for file, carries := range map[string]bool{
		`{"rooms":[` + corridor + `,` + corridor + `]}`:           false,
		`{"lives":3,"rooms":[` + corridor + `,` + corridor + `]}`: true,
		`{"rooms":[` + corridor + `,` + shed + `]}`:               false,
		`{"rooms":[` + shed + `,` + shed + `]}`:                   true,
	} {
		assert.Equal(t, carries, c.ok(`{"op":"outline","room":%s}`, file).Get("carries").Bool(), file)
	}
}
