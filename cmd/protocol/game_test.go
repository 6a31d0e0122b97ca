package protocol_test

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/cmd/protocol"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/sokoban"
)

var boxColour = color.NRGBA{R: 1, G: 2, B: 3, A: 0xff}

func filesOf(texts map[string]string) fstest.MapFS {
	files := fstest.MapFS{}
	for name, text := range texts {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

// artFor has one sprite of 32 px, all in boxColour.
func artFor(t *testing.T, subject string) fstest.MapFS {
	sheet := image.NewNRGBA(image.Rect(0, 0, 32, 32))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(boxColour), image.Point{}, draw.Src)
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, sheet))
	return filesOf(map[string]string{
		"art/art.json":  `{"sheet": "sheet.png", "tile_px": 32, "sprites": [{` + subject + `, "at": [0, 0]}]}`,
		"art/sheet.png": file.String(),
	})
}

// crates is Sokoban with a command that keeps the room busy for three frames, and one that points.
func crates(t *testing.T) game.Game {
	const napping room.IntField = "napping"
	rules := sokoban.Rules()
	play := rules.Play
	rules.Name = "crates"
	rules.Fields = append(rules.Fields, napping.Declare(0, 4))
	rules.Commands = []state.Command{
		{Name: "nap", Key: "n", Do: func(f *state.Frame) { f.SetInt(f.Own(), napping, 4) }},
		{Name: "peek", Points: true},
	}
	rules.Busy = func(v room.View) bool { return v.Own().Int(napping) > 0 }
	rules.Play = func(f *state.Frame) {
		if left := f.Own().Int(napping); left > 0 {
			f.SetInt(f.Own(), napping, left-1)
			return
		}
		play(f)
	}
	return game.Game{
		Name: "crates", Title: "Crates!", Rules: []state.Rules{rules},
		Rooms: filesOf(map[string]string{
			"rooms/hall.room.json": `{"name": "Hall", "meta": {"hint": "Push."}, "map": ["#@ $    .#"]}`,
			"rooms/hall.input":     "right*6",
			"rooms/about.txt":      "Only prose.",
		}),
		Art:  artFor(t, `"kind": "box"`),
		Keys: map[string]commands.Command{"l": "right", "i": "up:2"},
	}
}

func decoded(t *testing.T, encoded gjson.Result) []byte {
	data, err := base64.StdEncoding.DecodeString(encoded.Str)
	require.NoError(t, err)
	return data
}

func TestAGameOffersItsOwnRoomsRulesAndKeys(t *testing.T) {
	c := connect(t, crates(t))
	about := c.ok(`{"op":"game"}`)
	assert.Equal(t, `["crates","Crates!",["crates","eggerland","sokoban"]]`, about.Get("[name,title,rules]").Raw)
	assert.Equal(t, `[["hall","Hall","crates","room","right*6"]]`, about.Get("rooms.#.[name,title,rules,kind,solution]").Raw)

	c.ok(`{"op":"load","own":"hall"}`)
	described := c.ok(`{"op":"describe","engine":1}`)
	assert.Equal(t, `["crates","Push.",32,{"l":"right","n":"nap"}]`, described.Get("[rules,hint,sprite_px,keys]").Raw)
	assert.JSONEq(t, `[{"name":"nap","args":[],"key":"n"},
		{"name":"peek","args":[{"name":"x","min":0,"max":9},{"name":"y","min":0,"max":0}],"points":true,"keyless":true}]`, described.Get("controls").Raw)
	assert.Equal(t, described.Get("glyphs").Raw, c.ok(`{"op":"describe","rules":"crates"}`).Get("glyphs").Raw)
}

func TestAGamesDefaultDoesNotReachOtherRuleSetsReplays(t *testing.T) {
	plain := newClient(t, corridor)
	plain.step("right*80")
	verdict := connect(t, crates(t)).ok(`{"op":"verify","replay":%s}`, plain.ok(`{"op":"record","engine":1}`).Get("replay").Raw)
	assert.Equal(t, `["ok","cleared"]`, verdict.Get("[status,phase]").Raw)
}

func TestSettlePlaysWholeTurns(t *testing.T) {
	c := connect(t, crates(t))
	c.ok(`{"op":"load","own":"hall"}`)
	assert.Equal(t, "[2,true]", c.step("nap right").Get("state.[frame,busy]").Raw)
	c.ok(`{"op":"restart","engine":1}`)
	c.ok(`{"op":"step","engine":1,"input":"nap right peek:3:0 nap","settle":true}`)
	assert.Equal(t, "nap wait*3 right peek:3:0 nap wait*3", c.ok(`{"op":"input","engine":1}`).Get("input").Str)
}

func TestSpritesAndPicturesUseTheGamesArt(t *testing.T) {
	c := connect(t, crates(t))
	sprite := c.ok(`{"op":"sprite","kind":"box","look":"on-goal"}`)
	assert.Equal(t, bytes.Repeat([]byte{1, 2, 3, 0xff}, 32*32), decoded(t, sprite.Get("rgba")))
	assert.Len(t, decoded(t, c.ok(`{"op":"sprite","terrain":"wall","size":5}`).Get("rgba")), 5*5*4)

	c.ok(`{"op":"load","own":"hall"}`)
	reply := c.ok(`{"op":"picture","engine":1,"scale":2}`)
	picture, err := png.Decode(bytes.NewReader(decoded(t, reply.Get("png"))))
	require.NoError(t, err)
	assert.Equal(t, "[640,152]", reply.Get("[width,height]").Raw)
	for x, isBox := range map[int]bool{3*64 - 1: false, 3 * 64: true, 4*64 - 1: true, 4 * 64: false} {
		assert.Equal(t, isBox, color.NRGBAModel.Convert(picture.At(x, 76)) == boxColour, "at x %d", x)
	}
}

func TestAFaultyGameIsRefused(t *testing.T) {
	for message, g := range map[string]game.Game{
		`key "ctrl-x" must be one character`:                        {Keys: map[string]commands.Command{"ctrl-x": "up"}},
		`key "x": no rule set has the command "shot"`:               {Keys: map[string]commands.Command{"x": "shot"}},
		`the default rule set "ice" is unknown`:                     {DefaultRules: "ice"},
		"its art must hold one art.json, not 0":                     {Art: fstest.MapFS{}},
		`sprites[0]: no rule set has the kind "bxo"; did you mean`:  {Art: artFor(t, `"kind": "bxo"`)},
		`sprites[0]: no rule set has the terrain "wal"`:             {Art: artFor(t, `"terrain": "wal"`)},
		`sprites[0]: kind "gol" has no mode "eggs"; did you mean "`: {Art: artFor(t, `"kind": "gol", "mode": "eggs"`)},
	} {
		_, err := protocol.NewSession(g)
		require.ErrorContains(t, err, message)
	}
	c := connect(t, game.Game{Rooms: filesOf(map[string]string{"bad.room.json": `{"map": ["@C?"]}`})})
	assert.Equal(t, `[["bad.room.json",1,13]]`, c.send(`{"op":"game"}`).Get("faults.#.[file,line,column]").Raw)
}
