package art

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

// loadIndex reads an index for a sheet of 8 x 2 tiles of 4 px, each of which has its number as its red.
func loadIndex(t *testing.T, text string) (*Set, error) {
	sheet := image.NewNRGBA(image.Rect(0, 0, 32, 8))
	for y := range 8 {
		for x := range 32 {
			sheet.SetNRGBA(x, y, color.NRGBA{R: uint8(y/4*8 + x/4), G: 7, A: 0x80})
		}
	}
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, sheet))
	files := fstest.MapFS{"art/art.json": {Data: []byte(text)}, "art/sheet.png": {Data: file.Bytes()}}
	index, err := ReadIndex(files, "art/art.json")
	if err != nil {
		return nil, err
	}
	return index.Load(files)
}

const heroes = `{"sheet": "./sheet.png", "tile_px": 4, "background": "#0A0b0c", "sprites": [
	{"kind": "hero", "at": [0, 0]},
	{"kind": "hero", "facing": "left", "at": [1, 0]},
	{"kind": "hero", "facing": "left", "pose": 1, "at": [2, 0]},
	{"kind": "hero", "mode": "wet", "at": [3, 0]},
	{"kind": "hero", "look": "sad", "at": [4, 0]},
	{"kind": "hero", "look": "sad", "facing": "up", "at": [5, 0]},
	{"kind": "bird", "facing": "up", "at": [6, 0]},
	{"kind": "bird", "facing": "down", "at": [7, 0]},
	{"terrain": "hero", "at": [0, 1]},
	{"mark": "hero", "at": [7, 1]}, // A last comma.
]} // And a last comment.`

func TestTheClosestSpriteIsChosen(t *testing.T) {
	set, err := loadIndex(t, heroes)
	require.NoError(t, err)
	for subject, tile := range map[Subject]uint8{
		{Kind: "hero"}: 0,
		{Kind: "hero", Facing: "up", Mode: "dry", Pose: 1}:       0,
		{Kind: "hero", Facing: "left"}:                           1,
		{Kind: "hero", Facing: "left", Pose: 1}:                  2,
		{Kind: "hero", Facing: "left", Pose: 1, Mode: "wet"}:     3,
		{Kind: "hero", Facing: "left", Mode: "wet", Look: "sad"}: 4,
		{Kind: "hero", Facing: "up", Look: "sad"}:                5,
		{Kind: "bird"}:                 7,
		{Kind: "bird", Facing: "left"}: 6,
		{Terrain: "hero"}:              8,
		{Mark: "hero"}:                 15,
	} {
		assert.True(t, set.Owns(subject))
		assert.Equal(t, bytes.Repeat([]byte{tile, 7, 0, 0x80}, 16), set.Sprite(subject).Pix, "%+v", subject)
	}
	assert.Equal(t, color.NRGBA{R: 10, G: 11, B: 12, A: 0xff}, set.Background())
	assert.False(t, set.Owns(Subject{Kind: "lolo"}))
	assert.Equal(t, Resized(Entity(Subject{Kind: "lolo"}), 4), set.Sprite(Subject{Kind: "lolo"}))
}

func TestAnIndexReadsAlikeAsEditorsSaveIt(t *testing.T) {
	want, err := loadIndex(t, heroes)
	require.NoError(t, err)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(heroes)
	require.NoError(t, err)
	withPoints := strings.NewReplacer(": 4,", ": 4.0,", "1,", "1.0,", "0]", "0.0]").Replace(heroes)
	for _, text := range []string{withPoints, "\ufeff" + heroes, wide, "// H\xe9ros\n" + heroes, strings.ReplaceAll(heroes, `"hero"`, `"Hero "`), string(bytes.ReplaceAll([]byte(heroes), []byte("\n"), []byte("\r\n")))} {
		got, err := loadIndex(t, text)
		require.NoError(t, err)
		got.files = want.files // These keep the index as it was spelt.
		assert.Equal(t, want, got)
	}
}

func TestAFaultyIndexSaysWhereAndWhy(t *testing.T) {
	sprites := func(list string) string { return `{"sheet": "sheet.png", "tile_px": 4, "sprites": [` + list + `]}` }
	for text, message := range map[string]string{
		"{\n\"sheet\" 1}":                              "line 2, column 9",
		`{"sheet": "../sheet.png"}`:                    `"sheet" must be the path of a PNG in this folder`,
		`{"sheet": "art.json"}`:                        "its sheet art.json: png: invalid format",
		`{"sheet": "sheet.png", "Sheet": "gone.png"}`:  `duplicate key "Sheet"`,
		"{\n\"sheet\": \"\xe9.png\"}":                  "line 2: this line has bytes that are not UTF-8",
		`{"sheet": "gone.png"}`:                        "file does not exist",
		`{"sheet": "sheet.png", "tile": 4}`:            `"tile"`,
		`{"sheet": "sheet.png", "tile_px": 0}`:         `"tile_px" must be from 1 to 256, not 0`,
		`{"sheet": "sheet.png", "tile_px": "4"}`:       `"tile_px": expected a whole number, not this value: "4"`,
		`{"sheet": "sheet.png", "tile_px": 4.5}`:       `expected a whole number, not this value: 4.5`,
		sprites(`{"kind": "a", "at": [1, null]}`):      `sprites[0]: "at": expected a whole number, not this value: null`,
		`{"sheet": "sheet.png", "background": "#fff"}`: `not "#fff"`,
		sprites(`{"kind": "a"}`):                       `sprites[0]: it needs "at"`,
		sprites(`{"at": [0, 0]}`):                      "sprites[0]: a sprite needs exactly one of",
		sprites(`{"kind": "a", "at": [8, 0]}`):         "sprites[0]: [8, 0] is outside the sheet, which has 8 x 2 tiles of 4 px",
		sprites(`{"kind": "a", "at": [0, -1]}`):        "outside the sheet",

		sprites(`{"kind": "a", "facing": "lfet", "at": [0, 0]}`):            `did you mean "left"?`,
		sprites(`{"kind": "a", "at": [0, 0]}, {"kind": "a", "at": [1, 0]}`): "sprites[1] shows the same as sprites[0]",
	} {
		_, err := loadIndex(t, text)
		require.ErrorContains(t, err, message, text)
		assert.ErrorContains(t, err, "art/art.json: ")
	}
}
