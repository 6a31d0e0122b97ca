package protocol_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const blankPlayer = `<head><title></title></head><!-- game --><p>rest`

// published returns the page's head, and its game as a browser would read it: up to the first "</script".
func (c client) published(keys string) (head string, contents gjson.Result) {
	c.Helper()
	page := c.ok(`{"op":"publish","page":%q%s}`, blankPlayer, keys).Get("html").Str
	head, rest, _ := strings.Cut(page, `<script type="application/json" id="game">`)
	data, rest, _ := strings.Cut(rest, "</script")
	require.True(c, json.Valid([]byte(data)), data)
	require.NotContains(c, data, "<")
	require.Equal(c, "><p>rest", rest)
	return head, gjson.Parse(data)
}

func TestAnAuthorsTextStaysTextInAPublishedPage(t *testing.T) {
	const hostile = `</title></script><!-- game --><script>alert(1)</script>`
	c := connect(t, game.Game{})
	head, contents := c.published(fmt.Sprintf(
		`,"name":"in/keep.game.json","room":{"name":%q,"rooms":[{"message":%[1]q},"a.json"]},"files":{"a.json":%s}`, hostile, corridor))
	assert.Contains(t, head, "<title>&lt;/title&gt;&lt;/script&gt;&lt;!-- game --&gt;&lt;script&gt;alert(1)&lt;/script&gt;</title>")
	assert.Equal(t, hostile, contents.Get("title").Str)
	assert.Equal(t, "keep", contents.Get("games.0.name").Str)
	assert.Equal(t, "null", contents.Get("art").Raw)

	loaded := c.ok(`{"op":"load","room":%s}`, contents.Get("games.0.text").Raw)
	assert.Equal(t, hostile, loaded.Get("state.messages.0").Str, "the text needs no other file")
}

func TestAPublishedCollectionGivesNoSolutionAway(t *testing.T) {
	_, contents := connect(t, game.Game{}).published(`,"title":"Crates","room":"#####\n#@$.#\n#####\nSolution\nR\n"`)
	assert.Equal(t, "Crates", contents.Get("title").Str)
	assert.Contains(t, contents.Get("games.0.text").Str, "#@$.#")
	assert.NotContains(t, contents.Get("games.0.text").Str, "Solution")
}

func TestPublishingRefuses(t *testing.T) {
	c := newClient(t, corridor)
	c.refuses(fmt.Sprintf(`{"op":"publish","page":%q,"room":{"rooms":[%s,{"map":["@?C"]}]}}`, blankPlayer, corridor), "rooms[1].map[0]: unknown glyph")
	c.refuses(fmt.Sprintf(`{"op":"publish","page":"<p>","room":%s}`, corridor), "not the workshop's player.html")
	c.refuses(fmt.Sprintf(`{"op":"publish","page":%q}`, blankPlayer), "has no rooms to publish")
	c.refuses(fmt.Sprintf(`{"op":"publish","page":%q,"room":{},"own":"a"}`, blankPlayer), "and not both")
}

func TestAGamesLooseRoomsArePublishedAsOneMoreGame(t *testing.T) {
	_, contents := connect(t, game.Game{Name: "keep", Title: "The Keep", Rooms: fstest.MapFS{
		"tour/all.game.json": {Data: []byte(`{"name": "Tour", "rooms": ["a.room.json"]}`)},
		"tour/a.room.json":   {Data: []byte(corridor)},
		"b.room.json":        {Data: []byte(`{"name": "B", "map": ["@C"]}`)},
		"c.room.json":        {Data: []byte(`{"name": "C", "map": ["C@"]}`)},
	}}).published("")
	assert.Equal(t, `["The Keep",["Tour","More levels"]]`, contents.Get("[title,games.#.title]").Raw)
	assert.Equal(t, `["B","C"]`, gjson.Get(contents.Get("games.1.text").Str, "rooms.#.name").Raw)
}

func TestArtBringsSoundsAndGoesIntoThePage(t *testing.T) {
	encode := func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }
	c, wave := newClient(t, corridor), encode("RIFF....WAVEfmt ")
	assert.Equal(t, "{}", c.ok(`{"op":"sounds"}`).Get("sounds").Raw)

	index := encode(`{"background":"#102030","sounds":{"Pushed":"push.wav"}}`)
	c.refuses(fmt.Sprintf(`{"op":"art","art":{"art.json":%q}}`, index), `the sound of "pushed"`)
	c.ok(`{"op":"art","art":{"art.json":%q,"push.wav":%q,"secret.txt":"AAAA"}}`, index, wave)
	assert.Equal(t, wave, c.ok(`{"op":"sounds"}`).Get("sounds.pushed").Str)
	assert.Equal(t, "#102030", c.ok(`{"op":"describe","engine":1}`).Get("background").Str)

	_, contents := c.published(`,"room":` + corridor)
	assert.JSONEq(t, fmt.Sprintf(`{"art.json":%q,"push.wav":%q}`, index, wave), contents.Get("art").Raw)
}

func TestASourceIsCompiledOnceForAllItsLevels(t *testing.T) {
	compiled := 0
	c := connect(t, game.Game{Languages: []state.Language{{
		Name: "dots", Version: 1, Recognize: func(text string) bool { return strings.HasPrefix(text, ".") },
		Compile: func(source string) (program state.Program, _ error) {
			compiled++
			for _, row := range strings.Fields(source) {
				program.Levels = append(program.Levels, room.Level{Map: []string{row}})
			}
			program.Rules = func(room.Stage) state.Rules {
				return state.Rules{Terrain: []room.TerrainSpec{{Glyph: '.', Name: "floor"}}, Outside: '.'}
			}
			return program, nil
		},
	}}})
	rowOf := func(source string, level int) string {
		return c.ok(`{"op":"load","room":%q,"level":%d}`, source, level).Get("state.map.0").Str
	}
	assert.Equal(t, []string{".", "..", "..."}, []string{rowOf(". .. ...", 1), rowOf(". .. ...", 2), rowOf(". .. ...", 3)})
	assert.Equal(t, 1, compiled)
	assert.Equal(t, "....", rowOf(". .. ....", 3), "an edited source is compiled again")
}

func TestAGameIsReadAgainWithOtherFiles(t *testing.T) {
	c := connect(t, game.Game{})
	load := func(roomFile string) string {
		return c.ok(`{"op":"load","room":{"rooms":["a.json"]},"files":{"a.json":%s}}`, roomFile).Get("state.hash").Str
	}
	assert.NotEqual(t, load(corridor), load(`{"map":["@C"]}`))
}
