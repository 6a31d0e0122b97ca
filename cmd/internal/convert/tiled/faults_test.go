package tiled_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"
	"unicode"

	"github.com/klauspost/compress/zstd"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/internal/convert/tiled"
	"github.com/puzzleroom/puzzleroom/commands"
)

func base64Layer(compression, text string) string {
	return `<layer name="Ground"><data encoding="base64" compression="` + compression + `">` + text + `</data></layer>`
}

// zeros returns a layer that inflates to so many zero bytes.
func zeros(t *testing.T, compression string, count int) string {
	t.Helper()
	var packed bytes.Buffer
	var w io.WriteCloser
	switch compression {
	case "zlib":
		w = zlib.NewWriter(&packed)
	case "gzip":
		w = gzip.NewWriter(&packed)
	default:
		var err error
		w, err = zstd.NewWriter(&packed)
		require.NoError(t, err)
	}
	_, err := w.Write(make([]byte, count))
	require.NoError(t, err)
	require.NoError(t, w.Close())
	return base64Layer(compression, base64.StdEncoding.EncodeToString(packed.Bytes()))
}

// faultyMaps returns maps by what their error must say.
func faultyMaps() map[string]string {
	return map[string]string{
		"the file is empty":                       " ",
		"neither XML nor JSON":                    "return {}",
		"line 2, column 3: bad JSON":              "{\"layers\":\n [}",
		"line 2, column 14: bad XML":              "<map>\n<layer></map>",
		`"map" follows the end of the map`:        "<map/><map/>",
		`holds a "tileset", not a map`:            `{"type":"tileset"}`,
		`"layers" is "[1]", not a list`:           `{"layers":[1]}`,
		`layer "A": type is "tiles"`:              `{"layers":[{"name":"A","type":"tiles"}]}`,
		`map: tilewidth is ""`:                    "<map/>",
		`map: width is "-1"`:                      tmxWith(`width="-1" height="1"`, ""),
		`"isometric"; set Map > Map Properties`:   tmxWith(`orientation="isometric" infinite="1"`, ""),
		"map: nothing is drawn":                   infiniteTMX(csvLayer("")),
		"the data has 5 gids, not 6":              tmx(csvLayer("1,1,1,1,1")),
		"the data has 7 gids, not 6":              tmx(csvLayer("1,1,1,1,1,1,1")),
		`gid "4294967296" is not`:                 tmx(csvLayer("4294967296,1,1,1,1,1")),
		"the data has 3 bytes, not 24":            tmx(base64Layer("", "AAAA")),
		"illegal base64":                          tmx(base64Layer("", "!")),
		"bad zlib data":                           tmx(base64Layer("zlib", "AAAA")),
		"bad gzip data":                           tmx(base64Layer("gzip", "AAAA")),
		"bad zstd data":                           tmx(base64Layer("zstd", "AAAAAAAA")),
		`unknown compression "lz4"`:               tmx(base64Layer("lz4", "AAAA")),
		`unknown encoding "hex"`:                  tmx(`<layer><data encoding="hex"/></layer>`),
		`layer "A": it has no data`:               tmx(`<layer name="A"/>`),
		"offset (3, 0) px is off the 16 x 16":     tmx(`<group offsetx="3">` + csvLayer("1,0,0,0,0,0") + `</group>`),
		"(2, 0): it lands at tile (3, 0)":         tmx(`<group offsetx="16">` + csvLayer("0,0,1,0,0,0") + `</group>`),
		"gid 1 is in no tileset":                  `<map width="1" height="1" tilewidth="8" tileheight="8">` + csvLayer("1") + `</map>`,
		`objectalignment is "middle"`:             tmx(`<tileset firstgid="9" objectalignment="middle"/>` + csvLayer("9,0,0,0,0,0")),
		"(--detach-templates)":                    tmx(objects(`<object template="gol.tx"/>`)),
		"object 1: it has no class":               tmx(objects(`<object id="1"/>`)),
		`x is "NaN"`:                              tmx(objects(`<object class="gol" x="NaN"/>`)),
		"a rotation of 45 degrees":                tmx(objects(`<object gid="4" rotation="45"/>`)),
		"it covers 2 x 1 tiles":                   tmx(objects(`<object class="gol" width="32"/>`)),
		"it is a polygon":                         tmx(objects(`<object class="water"><polygon/></object>`)),
		"a zone needs a name":                     tmx(objects(`<object class="zone"/>`)),
		"already an exit at tile (1, 0)":          tmx(objects(`<object class="exit" x="16"/><object class="exit"/>`)),
		"use one of alma, arrow, ":                tmx(objects(`<object class="spaceship"/>`)),
		`facing is "rigt"; did you mean "right"?`: tmx(objects(`<object class="gol">` + props(`name="facing" value="rigt"`) + `</object>`)),
		`no property "shot"; did you mean "shots`: tmx(objects(`<object class="heart">` + props(`name="shot" value="1"`) + `</object>`)),
		`property "exit" is also drawn`:           tmx(props(`name="exit.x" value="1"`) + objects(`<object class="exit"/>`)),
		`"timing" is set twice`:                   tmx(props(`name="timing" value="{}"`, `name="timing.sink" value="1"`)),
		`property "powers": "[{": line 1`:         tmx(props(`name="powers" value="[{"`)),
		`"rules_version" is "1.5"`:                tmx(props(`name="rules_version" value="1.5"`)),
		"lists are not read":                      tmx(`<properties><property name="mutators"><item value="a"/></property></properties>`),
		`"meta": lists are not read`:              `{"properties":[{"name":"meta","type":"list","value":[{"type":"int","value":3}]}]}`,
		`"meta.tags": lists are not read`:         `{"properties":[{"name":"meta","type":"class","value":{"tags":[]}}]}`,
		`"powers": lists are not read`:            tmx(props(`name="powers" type="list"`)),
		"the JSON of Tiled 1.1 is not read":       `{"tilesets":[{"tiles":{"0":{"type":"lolo"}}}]}`,
		"it is an ellipse":                        tmx(objects(`<object class="water" width="32" height="32"><ellipse/></object>`)),
		"object 2: it is an ellipse":              tmj(`"layers":[{"type":"objectgroup","objects":[{"id":2,"type":"water","width":32,"ellipse":true}]}]`),
		"(tileoffset) of (16, 0) px":              tmx(shiftedTileset(16, 0) + objects(`<object gid="9" y="16"/>`)),
		"(tileoffset) of (0, -8) px":              tmx(shiftedTileset(0, -8) + csvLayer("9,0,0,0,0,0")),
		"(tileoffset) of (0, 32) px":              tmj(`"tilesets":[{"firstgid":1,"tileoffset":{"x":0,"y":32}}],"layers":[{"type":"tilelayer","data":[1,0]}]`),
		"stopped after 50 faults":                 tmx(objects(strings.Repeat("<object/>", 60))),
	}
}

func TestFaults(t *testing.T) {
	for want, text := range faultyMaps() {
		t.Run(want, func(t *testing.T) {
			room, err := convert(text)
			require.ErrorContains(t, err, want)
			require.NotErrorIs(t, err, commands.ErrLimit)
			assert.Empty(t, room)
		})
	}
}

func tmj(members string) string {
	return `{"width":2,"height":1,"tilewidth":16,"tileheight":16,` + members + `}`
}

func shiftedTileset(x, y int) string {
	return fmt.Sprintf(`<tileset firstgid="9"><tileoffset x="%d" y="%d"/><tile id="0" class="rock"/></tileset>`, x, y)
}

func TestWhatIsShownInOneTileIsThere(t *testing.T) {
	want, err := convert(tmx(csvLayer("0,1,0,0,0,0")))
	require.NoError(t, err)
	for _, body := range []string{
		shiftedTileset(2, -7) + csvLayer("0,9,0,0,0,0"),
		objects(`<object class="rock" x="16" width="16" height="16"><ellipse/></object>`),
		`<layer x="1"><data encoding="csv">1,0,0,0,0,0</data></layer>`,
	} {
		got, err := convert(tmx(body))
		require.NoError(t, err, body)
		assert.Equal(t, want, got, body)
	}
}

func TestFaultsComeTogether(t *testing.T) {
	_, err := convert(tmx(csvLayer("0,5,5,5,0,0") +
		objects(`<object id="7" name="guard" class="Medussa"/><object id="8" gid="4" x="3" y="16"/>`)))
	assert.EqualError(t, err, `layer "Ground", tile (1, 0): tile 4 of tileset "set" has no class; `+
		`set its Class (Type before Tiled 1.9), or give it or its layer the property "ignore" = true
layer "Things", object 7 "guard": unknown class "medussa" with the map's "rules" property at "eggerland"; did you mean "medusa"?
layer "Things", object 8: 16 x 16 px at (3, 16) is off the 16 x 16 grid; turn on View > Snapping > Snap to Grid, then move or resize it`)
}

func TestErrorsHoldNoEscapes(t *testing.T) {
	_, err := convert(`{"width":1, "height":1, "tilewidth":8, "tileheight":8, "tilesets":[{"firstgid":1, "source":"\u001b[2J"}],
		"layers":[{"type":"objectgroup", "name":"\u001b[2J", "objects":[{"id":"\u001b[2J"}, {"gid":1}]}]}`)
	require.ErrorContains(t, err, "[2J")
	assert.NotContains(t, err.Error(), "\x1b")
}

func TestLimits(t *testing.T) {
	const largest = `width="1024" height="1024"`
	const wide = `<tileset firstgid="9"><tile id="0" type="chest">%s</tile></tileset>`
	bigTag := fmt.Sprintf(wide, props(`name="tag" value="`+strings.Repeat("a", 1<<20)+`"`))
	for name, test := range map[string]struct{ text, figure string }{
		"file":            {strings.Repeat(" ", 64<<20+1), "64 MiB"},
		"map":             {tmxWith(`width="1025" height="1"`, ""), "1024 x 1024"},
		"chunk":           {infiniteTMX(csvLayer(`<chunk x="0" y="0" width="4294967297" height="1"/>`)), "1024 x 1024"},
		"chunks apart":    {infiniteTMX(csvLayer(chunkAt(0, -1000) + chunkAt(0, 24))), "1024 x 1024"},
		"XML nesting":     {tmx(strings.Repeat("<group>", 64)), "64 levels"},
		"JSON nesting":    {`{"layers":` + strings.Repeat("[", 64), "64 levels"},
		"dotted name":     {tmx(props(`name="` + strings.Repeat("a.", 64) + `" value="1"`)), "64 levels"},
		"JSON text":       {tmx(props(`name="meta" value="` + strings.Repeat("[", 65) + `"`)), "64 levels"},
		"zlib":            {tmx(zeros(t, "zlib", 25)), "24 bytes"},
		"gzip":            {tmx(zeros(t, "gzip", 1<<20)), "24 bytes"},
		"zstd":            {tmx(zeros(t, "zstd", 25)), "24 bytes"},
		"streamed zstd":   {tmx(zeros(t, "zstd", 1<<20)), "24 bytes"},
		"tilesets":        {tmx(strings.Repeat("<tileset/>", 1024)), "1024"},
		"layers":          {tmxWith(largest, strings.Repeat(zeros(t, "zstd", 4<<20), 33)), "33554432 tiles"},
		"rectangles":      {tmxWith(largest, objects(strings.Repeat(`<object class="rock" width="16384" height="16384"/>`, 33))), "33554432 tiles"},
		"entities":        {tmxWith(largest, csvLayer(strings.Repeat("4,", 1<<20))), "1000000 objects"},
		"tags of objects": {tmx(bigTag + objects(strings.Repeat(`<object gid="9" y="16"/>`, 65))), "64 MiB"},
		"tags of tiles":   {tmxWith(`width="65" height="1"`, bigTag+csvLayer(strings.Repeat("9,", 65))), "64 MiB"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := convert(test.text)
			require.ErrorIs(t, err, commands.ErrLimit)
			assert.ErrorContains(t, err, "limit of "+test.figure)
		})
	}
}

func TestOutsideTilesetsShareOneLimit(t *testing.T) {
	open := func(string) ([]byte, error) { return bytes.Repeat([]byte("?"), 33<<20), nil }
	text := tmx(`<tileset firstgid="8" source="a"/><tileset firstgid="9" source="b"/>` + csvLayer("8,9,0,0,0,0"))
	_, err := tiled.Convert([]byte(text), open, vocabulary)
	assert.ErrorContains(t, err, `tileset "b": the outside tilesets are past the limit of 64 MiB`)
}

func FuzzConvert(f *testing.F) {
	tileset := []byte(read(f, shippedDir+"/eggerland.tsx"))
	for _, path := range exports(f) {
		if !strings.Contains(path, "xml") {
			f.Add([]byte(read(f, path)), tileset)
		}
	}
	for _, text := range faultyMaps() {
		f.Add([]byte(text), []byte(read(f, "testdata/centred.tsj")))
	}
	f.Add([]byte(tmx(csvLayer("1,2,3,4,6,7"))), []byte{})
	f.Fuzz(func(t *testing.T, data, tileset []byte) {
		room, err := tiled.Convert(data, func(string) ([]byte, error) { return tileset, nil }, vocabulary)
		if err == nil {
			require.True(t, json.Valid(room.JSON), "%s", room.JSON)
			return
		}
		require.Zero(t, room)
		require.False(t, strings.ContainsFunc(err.Error(), func(r rune) bool { return r != '\n' && unicode.IsControl(r) }))
	})
}
