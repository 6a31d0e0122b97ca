package tiled_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/cmd/internal/convert/tiled"
	"github.com/puzzleroom/puzzleroom/internal/charset"
)

// keyOf converts a map, and returns one key of the room.
func keyOf(t *testing.T, text, key string) string {
	t.Helper()
	room, err := convert(text)
	require.NoError(t, err, text)
	return gjson.Get(room, key).Raw
}

// ownTile returns a tileset whose one tile has the gid 9.
func ownTile(tilesetAttrs, class, body string) string {
	return fmt.Sprintf(`<tileset firstgid="9" %s><tile id="0" class="%s">%s</tile></tileset>`, tilesetAttrs, class, body)
}

func TestPropertiesThatTheRoomDoesNotUseAreNoFault(t *testing.T) {
	want := keyOf(t, tmx(csvLayer("0,1,0,0,0,0")), "@this")
	for _, unused := range []string{
		props(`name="note" value="[todo] redraw"`),
		props(`name="light" type="bool" value="true"`, `name="light.radius" type="int" value="3"`),
		props(`name="sounds" type="list"`),
	} {
		for _, body := range []string{
			ownTile("", "", unused) + csvLayer("0,1,0,0,0,0"),
			ownTile("", "rock", unused) + csvLayer("0,9,0,0,0,0"),
			`<group>` + unused + csvLayer("0,1,0,0,0,0") + `</group>`,
			objects(`<object class="rock" x="16">` + unused + `</object>`),
			csvLayer("0,1,0,0,0,0") + objects(`<object>`+unused+props(`name="ignore" value="true"`)+`</object>`),
		} {
			assert.JSONEq(t, want, keyOf(t, tmx(body), "@this"), body)
		}
	}
}

func TestAnEntitysUnknownPropertyIsWarnedOfOnce(t *testing.T) {
	text := tmx(ownTile("", "heart", props(`name="note" value="[todo]"`)) + objects(`<object id="1" gid="9" y="16"/><object gid="9" y="32"/>`))
	room, err := tiled.Convert([]byte(text), nil, vocabulary)
	require.NoError(t, err)
	assert.JSONEq(t, `[{"kind":"heart","x":0,"y":0},{"kind":"heart","x":0,"y":1}]`, gjson.GetBytes(room.JSON, "entities").Raw)
	assert.Equal(t, []string{`layer "Things", object 1: the property "note" is left out, since a heart has only facing, ignore, tag, shots`}, room.Warnings)

	_, err = convert(tmx(ownTile("", "heart", props(`name="shots" value="[2"`)) + csvLayer("9,0,0,0,0,0")))
	require.ErrorContains(t, err, `property "shots": "[2"`)
}

func TestAPictureStandsOnTheTileUnderItsFoot(t *testing.T) {
	for name, c := range map[string]struct{ tileset, image, object string }{
		"tall":                {`tileheight="24"`, "", `x="16" y="32" width="16" height="24"`},
		"two tiles tall":      {`tileheight="32"`, "", `x="16" y="32" width="16" height="32"`},
		"above the map":       {`tileheight="48"`, "", `x="16" y="32" width="16" height="48"`},
		"scaled":              {`tilewidth="32" tileheight="48"`, "", `x="16" y="32" width="16" height="24"`},
		"small":               {`tilewidth="12" tileheight="12"`, "", `x="16" y="32" width="12" height="12"`},
		"wide":                {`tilewidth="24" tileheight="24"`, "", `x="16" y="32" width="24" height="24"`},
		"centred by hand":     {`tilewidth="24" tileheight="24"`, "", `x="12" y="32" width="24" height="24"`},
		"held by its middle":  {`tileheight="24" objectalignment="bottom"`, "", `x="24" y="32" width="16" height="24"`},
		"held by its top":     {`tileheight="24" objectalignment="topleft"`, "", `x="16" y="8" width="16" height="24"`},
		"rotated":             {`tileheight="24"`, "", `x="16" y="16" width="16" height="24" rotation="90"`},
		"an image of its own": {"", `<image width="16" height="32"/>`, `x="16" y="32" width="16" height="32"`},
	} {
		object := objects(`<object gid="9" ` + c.object + `/>`)
		assert.JSONEq(t, `[{"kind":"chest","x":1,"y":1}]`, keyOf(t, tmx(ownTile(c.tileset, "chest", c.image)+object), "entities"), name)
		assert.JSONEq(t, `["...",".T."]`, keyOf(t, tmx(ownTile(c.tileset, "tree", c.image)+object), "map"), name)
	}
}

func TestAStretchedPictureCoversItsTiles(t *testing.T) {
	assert.JSONEq(t, `[".~.",".~."]`, keyOf(t, tmx(objects(`<object gid="2" x="16" y="32" width="16" height="32"/>`)), "map"))
	assert.JSONEq(t, `[".~~",".~~"]`, keyOf(t, tmx(objects(`<object gid="2" x="16" y="32" width="32" height="32"/>`)), "map"))
	_, err := convert(tmx(objects(`<object gid="4" y="16" width="32" height="16"/>`)))
	require.ErrorContains(t, err, "it covers 2 x 1 tiles")
	_, err = convert(tmx(ownTile(`tileheight="24" objectalignment="topleft"`, "chest", "") + objects(`<object gid="9" width="16" height="24"/>`)))
	require.ErrorContains(t, err, "set its tileset's Object Alignment to Bottom Left")
}

func TestTextObjectsAreLeftOutWhateverTheirClass(t *testing.T) {
	for _, text := range []string{
		tmxWith(`width="2" height="1"`, objects(`<object class="label" x="3" width="60" height="19"><text>Hi</text></object>`)),
		tmxWith(`width="2" height="1"`, objects(`<object class="rock" width="16" height="16"><text>Hi</text></object>`)),
		tmj(`"layers":[{"type":"objectgroup","objects":[{"type":"heart","text":{"text":"Hi"}}]}]`),
	} {
		assert.JSONEq(t, `{"rules":"eggerland","map":[".."]}`, keyOf(t, text, "@this"))
	}
}

func TestAnObjectsEmptyPropertyHidesItsTiles(t *testing.T) {
	tile := ownTile("", "lolo", props(`name="tag" value="hero"`, `name="shots" value="2"`, `name="facing" value="up"`))
	for name, want := range map[string]string{
		"tag": `"facing":"up","shots":2`, "shots": `"facing":"up","tag":"hero"`, "facing": `"tag":"hero","shots":2`,
	} {
		object := objects(`<object gid="9" y="16">` + props(`name="`+name+`" value=""`) + `</object>`)
		assert.JSONEq(t, `[{"kind":"lolo","x":0,"y":0,`+want+`}]`, keyOf(t, tmx(tile+object), "entities"), name)
	}
}

func TestMetaKeepsTiledsTypes(t *testing.T) {
	const want = `{"a":"42","b":"true","c":"[1]","d":42,"e":true,"f":0.5}`
	assert.JSONEq(t, want, keyOf(t, tmx(props(
		`name="meta.a" value="42"`, `name="meta.b" type="string" value="true"`, `name="meta.c" value="[1]"`,
		`name="meta.d" type="int" value="42"`, `name="meta.e" type="bool" value="true"`, `name="meta.f" type="float" value="0.5"`,
	)), "meta"))
	assert.JSONEq(t, want, keyOf(t, tmj(`"properties":[{"name":"meta","type":"class","value":`+want+`}]`), "meta"))
	assert.Equal(t, `"42"`, keyOf(t, tmx(props(`name="meta" value="42"`)), "meta"))
}

func TestBytesThatAreNotUTF8MayStandOnlyInNotes(t *testing.T) {
	room, err := tiled.Convert([]byte(tmx(props("name='name' value='\xc4\xe0'"))), nil, vocabulary)
	require.NoError(t, err)
	assert.Equal(t, []string{"line 5: this line has bytes that are not UTF-8 text; save the file as UTF-8"}, room.Warnings)

	_, err = convert(tmx(objects("<object class='point' name='\xc4\xe0'/>")))
	require.ErrorIs(t, err, charset.ErrNotUTF8)
}

func TestAHandWrittenJSONMapMayHaveCommentsAndTrailingCommas(t *testing.T) {
	assert.JSONEq(t, `[".."]`, keyOf(t, "// Made by a script.\n"+tmj(`"layers":[],`), "map"))
}
