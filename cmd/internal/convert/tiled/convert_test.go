package tiled_test

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/puzzleroom/puzzleroom/cmd/internal/convert/tiled"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
)

const exportsDir = "testdata/exports"

// exports lists the files that Tiled 1.8.2 wrote for testdata/export.sh.
func exports(tb testing.TB) []string {
	tb.Helper()
	paths, err := filepath.Glob(exportsDir + "/*.tm[jx]")
	require.NoError(tb, err)
	require.Len(tb, paths, 26)
	return paths
}

func TestEveryExportGivesTheSameRoom(t *testing.T) {
	want := read(t, "testdata/exported.room.json")
	for _, path := range exports(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text := read(t, path)
			for _, format := range []string{"base64", "zlib", "gzip", "zstd"} {
				if strings.Contains(path, format) {
					require.Contains(t, text, `"`+format+`"`)
				}
			}
			assert.Equal(t, playable.TiledMap, playable.KindOf("", []byte(text)))
			assert.Equal(t, playable.TiledMap, playable.KindOf("", []byte(text[:len(text)*2/3])), "cut short")
			room, err := convertIn(exportsDir, text)
			require.NoError(t, err)
			assert.Equal(t, want, room)
		})
	}
}

func TestTextEncodings(t *testing.T) {
	for _, name := range []string{"embed-tilesets.tmx", "embed-tilesets.tmj"} {
		text := strings.NewReplacer("\n", "\r\n", "UTF-8", "ISO-8859-1").Replace(read(t, exportsDir+"/"+name))
		for _, charset := range []encoding.Encoding{
			unicode.UTF8BOM, charmap.ISO8859_1,
			unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		} {
			if charset == charmap.ISO8859_1 && strings.HasSuffix(name, ".tmj") {
				continue // Only XML can declare an encoding.
			}
			saved, err := charset.NewEncoder().String(text)
			require.NoError(t, err)
			assert.Equal(t, playable.TiledMap, playable.KindOf("", []byte(saved)))
			room, err := tiled.Convert([]byte(saved), nil, vocabulary)
			require.NoError(t, err)
			assert.Equal(t, read(t, "testdata/exported.room.json"), string(room.JSON), "%s in %s", name, charset)
		}
	}
}

func TestFlipsTurnArrowsCurrentsAndFacings(t *testing.T) {
	// By the flags horizontal, vertical, diagonal: what up becomes, and what right becomes.
	for flags, want := range []string{
		"^ > right", "< v down", "v > right", "< ^ up", "^ < left", "> v down", "v < left", "> ^ up",
	} {
		for hexagonal := range uint32(2) {
			top := uint32(flags)<<29 | hexagonal<<28
			room, err := convert(tmx(csvLayer(fmt.Sprintf("%d,%d,%d,%d,0,0", top|3, top|7, top|4, top))))
			require.NoError(t, err)
			got := gjson.GetMany(room, "map.0", "currents.0", "entities.0.facing")
			assert.Equal(t, want, got[0].Str[:1]+" "+got[1].Str[1:2]+" "+got[2].Str, "flags %03b", flags)
		}
	}
}

func TestObjectAlignment(t *testing.T) {
	for alignment, anchor := range map[string][2]int{
		"unspecified": {16, 32}, "topleft": {16, 16}, "top": {24, 16}, "topright": {32, 16},
		"left": {16, 24}, "center": {24, 24}, "right": {32, 24},
		"bottomleft": {16, 32}, "bottom": {24, 32}, "bottomright": {32, 32},
	} {
		room, err := convert(tmx(`<tileset firstgid="50" objectalignment="` + alignment + `"><tile id="0" type="chest"/></tileset>` +
			objects(fmt.Sprintf(`<object gid="50" x="%d" y="%d" width="16" height="16"/>`, anchor[0], anchor[1]))))
		require.NoError(t, err, alignment)
		assert.JSONEq(t, `[{"kind":"chest","x":1,"y":1}]`, gjson.Get(room, "entities").Raw, alignment)
	}
}

func TestDrawing(t *testing.T) {
	for name, test := range map[string]struct{ tmx, key, want string }{
		"upper terrain wins": {tmx(csvLayer("1,1,1,0,0,0") + csvLayer("0,2,0,0,0,0")), "map", `["#~#","..."]`},
		"decoration": {
			tmx(csvLayer("6,1,0,0,0,0") + `<group>` + props(`name="ignore" value="true"`) + csvLayer("5,5,5,5,5,5") + `</group><imagelayer/>`),
			"map", `[".#.","..."]`,
		},
		"a rectangle of terrain":    {tmx(objects(`<object class="water" x="16" width="32" height="32"/>`)), "map", `[".~~",".~~"]`},
		"water under a current":     {tmx(csvLayer("7,0,0,0,0,0")), "map", `["~..","..."]`},
		"terrain before kinds":      {tmx(objects(`<object class="bridge"/>`)), "map", `["=..","..."]`},
		"an arrow with a facing":    {tmx(objects(`<object class="arrow">` + props(`name="facing" value="left"`) + `</object>`)), "map", `["<..","..."]`},
		"cropping leaves the door":  {infiniteTMX(csvLayer(chunkAt(-70, 9)) + objects(`<object class="exit" x="-1136" y="144"/>`)), "exit", `{"x":-1,"y":0}`},
		"the widest room":           {infiniteTMX(csvLayer(chunkAt(-1000, 0) + chunkAt(23, 0))), "map", `["#` + strings.Repeat(".", 1022) + `#"]`},
		"empty chunks far away":     {infiniteTMX(csvLayer(chunkAt(0, 0) + `<chunk x="99999" y="0" width="1" height="1">0</chunk>`)), "map", `["#"]`},
		"an unused missing tileset": {tmx(`<tileset firstgid="50" source="gone.tsx"/>` + csvLayer("1,0,0,0,0,0")), "map", `["#..","..."]`},
		"a flipped default facing": {
			tmx(objects(`<object class="don-medusa" gid="2147483653" y="16"/><object class="heart" gid="1073741829" y="32"/>`)),
			"entities", `[{"kind":"don-medusa","x":0,"y":0,"facing":"left"},{"kind":"heart","x":0,"y":1}]`,
		},
		"rotation": {
			tmx(objects(`<object gid="4" x="16" y="16" rotation="-90"/><object gid="4" x="32.001" y="16" rotation="180"/>`)),
			"entities", `[{"kind":"gol","x":0,"y":0,"facing":"up"},{"kind":"gol","x":1,"y":1,"facing":"left"}]`,
		},
		"numbers left as strings": {
			tmx(objects(`<object class="heart">` + props(`name="Shots" value="3"`, `name="tag" type="int" value="4"`) + `</object>`)),
			"entities", `[{"kind":"heart","x":0,"y":0,"tag":"4","shots":3}]`,
		},
		"a game's own words": {
			tmx(props(`name="rules" value="Winter"`, `name="rules_version" value="2"`) +
				objects(`<object class="ice"/><object class="warp">`+props(`name="cold" type="bool" value="true"`)+`</object>`)),
			"[map,entities]", `[["❄__","___"],[{"kind":"warp","x":0,"y":0,"cold":true}]]`,
		},
		"names stay text": {tmx(props(`name="name" value="[1]"`, `name="meta.Draft" value="[wip"`, `name="author" value=""`)), "[name,meta,author]", `["[1]",{"Draft":"[wip"}]`},
		"JSON text":       {tmx(props(`name="meta" value='{ "a,\":": "b \\" ,"c":[ 1,2 ] }'`)), "meta", `{"a,\":":"b \\","c":[1,2]}`},
	} {
		t.Run(name, func(t *testing.T) {
			room, err := convert(test.tmx)
			require.NoError(t, err)
			assert.JSONEq(t, test.want, gjson.Get(room, test.key).Raw)
		})
	}
}

// These are not among the exports: with no project open, Tiled leaves a class's members out of TMX.
func TestClassProperties(t *testing.T) {
	for _, text := range []string{
		tmx(`<properties><property name="timing" type="class" propertytype="Timing">
			` + props(`name="hatch" type="int" value="300"`) + `</property><property name="timing.sink" value="9"/></properties>`),
		`{"width":1, "height":1, "tilewidth":8, "tileheight":8, "layers":[], "properties":[
			{"name":"timing", "type":"class", "value":{"hatch":300}}, {"name":"timing.sink", "type":"int", "value":9}]}`,
	} {
		room, err := convert(text)
		require.NoError(t, err)
		assert.JSONEq(t, `{"hatch":300,"sink":9}`, gjson.Get(room, "timing").Raw)
	}
}

func TestCallbacksErrorsAreWrapped(t *testing.T) {
	_, err := convert(tmx(props(`name="rules" value="chess"`)))
	require.ErrorIs(t, err, errNoSuchRules)
	_, err = convert(tmx(`<tileset firstgid="50" source="gone.tsx"/>` + csvLayer("50,51,0,0,0,0")))
	require.ErrorIs(t, err, fs.ErrNotExist)
	assert.Equal(t, 1, strings.Count(err.Error(), "--embed-tilesets"))
	_, err = tiled.Convert([]byte(read(t, exportsDir+"/finite-csv.tmx")), nil, vocabulary)
	assert.ErrorContains(t, err, `tileset "../centred.tsj": outside files cannot be read here`)
}
