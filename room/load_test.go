package room_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
)

// fullRoom uses every key of the format.
const fullRoom = `{
  "$schema": "https://example.org/room.json",
  "format": 1, "name": "Café /* noir */", "author": "Zoë", "meta": {"stars": [1, 2.5]},
  "rules": "eggerland", "rules_version": 1, "seed": 18446744073709551615,
  "mutators": ["time-limit", "mirrored"], "time_limit": {"frames": 900},
  "map": ["..h..",
          "M.E..",
          "@.~~C"],
  "entities": [{"kind": "gol", "x": 4, "y": 0, "facing": "left", "tag": "Gardé"}],
  "points": [{"name": "p2", "x": 1, "y": 0}, {"name": "p1", "x": 0, "y": 2}],
  "zones": [{"name": "Pond", "x": 2, "y": 2, "width": 2, "height": 1}],
  "exit": {"x": 0, "y": -1},
  "currents": [".....", ".....", "..>.."],
  "warps": [{"x": 0, "y": 0}],
  "powers": [{"kind": "hammer", "hearts": 1}],
  "timing": {"hatch": 300, "chase": 4}
}
`

// encodings returns one text as different editors would save it. Its lines and columns stay the same.
func encodings(t *testing.T, text string) map[string]string {
	t.Helper()
	windows := strings.ReplaceAll(text, "\n", "\r\n")
	files := map[string]string{
		"plain": text, "BOM": "\uFEFF" + text, "CRLF": windows, "CR": strings.ReplaceAll(text, "\n", "\r"),
		"DOS end of file": windows + "\x1a",
	}
	for name, e := range map[string]encoding.Encoding{
		"UTF-16 LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		encoded, err := e.NewEncoder().String(windows)
		require.NoError(t, err)
		files[name] = encoded
	}
	return files
}

// edited replaces each old text in fullRoom by the new one that follows it.
func edited(t *testing.T, oldAndNew ...string) string {
	t.Helper()
	for pair := range slices.Chunk(oldAndNew, 2) {
		require.Contains(t, fullRoom, pair[0])
	}
	return strings.NewReplacer(oldAndNew...).Replace(fullRoom)
}

func withKeysSorted(t *testing.T, file string) string {
	t.Helper()
	var tree any
	decoder := json.NewDecoder(strings.NewReader(file))
	decoder.UseNumber()
	require.NoError(t, decoder.Decode(&tree))
	return jsonOf(t, tree)
}

func TestEverySavingOfARoomIsTheSameRoom(t *testing.T) {
	upperButInMeta := func(key string) string { return strings.Replace(strings.ToUpper(key), "STARS", "stars", 1) }
	files := encodings(t, fullRoom)
	maps.Copy(files, map[string]string{
		"key order":       withKeysSorted(t, fullRoom),
		"white space":     "\n\t " + edited(t, ": ", "\t:\n", ", ", " ,\r\n"),
		"comments":        "// a \"room\"\n" + edited(t, ",\n", ", // and [\n", ": [", ": /* it's \" // */ [/**/") + "// end",
		"trailing commas": edited(t, "}]", ",}, /* more? */ ]", `"],`, `",],`, "\n}", ", // last\n}"),
		"case of keys":    regexp.MustCompile(`"[a-z_$]+":`).ReplaceAllStringFunc(fullRoom, upperButInMeta),
		"case of names":   edited(t, "gol", "Gol", "left", "LEFT", "eggerland", "EggerLand", "hammer", "HAMMER", "mirrored", "Mirrored"),
		"numbers":         edited(t, ": 1,", ": 1.0,", ": 0", ": -0.0", "300", "3E+2", "900", "9000e-1", "615", "615.00", "-1", "-1.0"),
		"escapes":         edited(t, "é", `\u00e9`, ">", `\u003e`, `"map"`, `"\u006dap"`, "//", `\/\/`),
		"nulls":           edited(t, `"format": 1`, `"format": null`, `"chase"`, `"sink": null, "chase"`, `"eggerland"`, "null"),
		"null of a field that only other kinds have": edited(t, `"tag"`, `"shots": null, "tag"`),
		"defaults spelled out":                       edited(t, `"chase"`, `"sink": 240, "chase"`, `"mirrored"`, `{"name": "mirrored", "version": 1}`),
		"order of points":                            edited(t, `"p2", "x": 1, "y": 0`, `"p1", "x": 0, "y": 2`, `"p1", "x": 0, "y": 2`, `"p2", "x": 1, "y": 0`),
	})
	want := load(t, fullRoom)
	for name, file := range files {
		t.Run(name, func(t *testing.T) {
			got := load(t, file)
			assert.Equal(t, want.Layout().ID(), got.Layout().ID())
			assert.Equal(t, want.Hash(), got.Hash())
			assert.Empty(t, room.Diff(want.View, got.View))
			assert.Equal(t, string(want.Layout().JSON()), string(got.Layout().JSON()))
		})
	}
}

func TestRoomIDIsTheDigestOfTheCanonicalRoom(t *testing.T) {
	for file, canonical := range map[string]string{
		`{"map": ["@HC"]}`: `{"rules":"eggerland","rules_version":1,"map":["..."],"entities":[` +
			`{"kind":"lolo","x":0,"y":0},{"kind":"heart","x":1,"y":0},{"kind":"chest","x":2,"y":0}]}`,

		`{"rules": "sokoban", "mutators": [{"name": "mirrored", "version": 2}, "time-limit"], "map": ["+$-_*", " #"]}`: `{"rules":"sokoban",` +
			`"rules_version":1,"mutators":[{"name":"mirrored","version":2},{"name":"time-limit","version":1}],"map":[".   ."," ####"],` +
			`"entities":[{"kind":"player","x":0,"y":0},{"kind":"box","x":1,"y":0},{"kind":"box","x":4,"y":0}]}`,

		fullRoom: `{"rules":"eggerland","rules_version":1,"mutators":["time-limit","mirrored"],"seed":18446744073709551615,` +
			`"map":[".....",".....","..~~."],"entities":[{"kind":"heart","x":2,"y":0,"shots":2},{"kind":"medusa","x":0,"y":1},` +
			`{"kind":"framer","x":2,"y":1},{"kind":"lolo","x":0,"y":2},{"kind":"chest","x":4,"y":2},` +
			`{"kind":"gol","x":4,"y":0,"facing":"left","tag":"Gardé"}],` +
			`"points":[{"name":"p1","x":0,"y":2},{"name":"p2","x":1,"y":0}],"zones":[{"name":"Pond","x":2,"y":2,"width":2,"height":1}],` +
			`"currents":[".....",".....","..>.."],"exit":{"x":0,"y":-1},"powers":[{"hearts":1,"kind":"hammer"}],` +
			`"time_limit":{"frames":900},"timing":{"chase":4,"hatch":300},"warps":[{"x":0,"y":0}]}`,
	} {
		id := load(t, file).Layout().ID()
		assert.Equal(t, fmt.Sprintf("%x", sha256.Sum256([]byte(canonical))), id, file)
		assert.Equal(t, id, load(t, canonical).Layout().ID(), "the canonical room is a room file too")
	}
	assert.Equal(t, "b129b1286b105cd1f7740d5c18233633f968b111e9c6d4051b7b6f53b91e705a", load(t, `{"map": ["@HC"]}`).Layout().ID())
}

func TestRoomIDIgnoresWhatDoesNotAffectPlay(t *testing.T) {
	want := load(t, `{"map": ["@hC"]}`)
	for _, file := range []string{
		`{"map": ["@hC"], "name": "n", "author": "a", "meta": {"room_id": "0"}, "$schema": "s"}`,
		`{"map": ["@hC"], "seed": 0, "mutators": [], "entities": [], "timing": {}, "currents": ["..."], "warps": [], "exit": null}`,
		`{"map": ["@.."], "entities": [{"kind": "heart", "x": 1, "y": 0, "shots": 2, "tag": ""}, {"kind": "chest", "x": 2, "y": 0}]}`,
	} {
		got := load(t, file)
		assert.Equal(t, want.Layout().ID(), got.Layout().ID(), file)
		assert.Equal(t, want.Hash(), got.Hash(), file)
	}
}

func TestRoomIDFollowsAllThatAffectsPlay(t *testing.T) {
	seen := map[string]string{load(t, fullRoom).Layout().ID(): "nothing"}
	for old, changed := range map[string]string{
		"615": "614", "..h..": "..H..", "M.E..": "M.E.T", "left": "up", "Gardé": "gardé", "900": "901", "300": "301",
		"hammer": "arrow", `"hearts": 1`: `"hearts": 0`, "-1": "3", "..>..": "..<..", "p1": "p3", `"width": 2`: `"width": 1`,
		`[{"x": 0`: `[{"x": 1`, `"time-limit", "mirrored"`: `"mirrored", "time-limit"`, `"mirrored"`: `{"name": "mirrored", "version": 2}`,
	} {
		id := load(t, edited(t, old, changed)).Layout().ID()
		assert.NotContains(t, seen, id, "changing %s", old)
		seen[id] = old
	}
}

func TestLoadedRoomHoldsWhatItsFileSays(t *testing.T) {
	r := load(t, fullRoom)
	var entities []string
	for e := range r.All() {
		entities = append(entities, fmt.Sprint(e.ID(), " ", e.Kind(), " ", e.Position()))
	}
	assert.Equal(t, []string{
		"1 heart {32 0}", "2 medusa {0 16}", "3 framer {32 16}", "4 lolo {0 32}", "5 chest {64 32}", "6 gol {64 0}", "7 hammer {0 0}",
	}, entities)
	assert.Equal(t, int32(2), entity(t, r, 1).Int(eggerland.Shots))
	assert.Equal(t, room.Left, entity(t, r, 6).Facing())
	assert.Equal(t, []room.ID{6}, ids(r.Tagged("Gardé")))
	assert.Equal(t, []string{".....", ".....", "..~~."}, r.Map())

	l := r.Layout()
	assert.Equal(t, []string{"Café /* noir */", "Zoë"}, []string{l.Name(), l.Author()})
	assert.Equal(t, []room.Ref{{Name: "time-limit", Version: 1}, {Name: "mirrored", Version: 1}}, l.Mutators())
	assert.Equal(t, map[room.Tile]byte{{X: 2, Y: 2}: '>'}, maps.Collect(l.GridGlyphs("currents")))
	assert.Equal(t, ">..", string([]byte{
		l.GridAt("currents", room.Tile{X: 2, Y: 2}), l.GridAt("currents", room.Tile{}), l.GridAt("currents", room.Tile{X: -1}),
	}))
	timing, given := l.Setting("timing")
	assert.True(t, given)
	assert.Equal(t, []int32{300, 240}, []int32{timing.Int("hatch"), timing.Int("sink")})
	assert.Equal(t, "hammer", maps.Collect(l.Settings("powers"))[0].Enum("kind"))
}

func TestPointsAndZonesAreFoundByTheirExactName(t *testing.T) {
	l := load(t, fullRoom).Layout()
	point, ok := l.Point("p1")
	assert.True(t, ok)
	assert.Equal(t, room.Tile{X: 0, Y: 2}, point)
	_, ok = l.Point("Pond")
	assert.False(t, ok)
	_, ok = l.Zone("pond")
	assert.False(t, ok)

	pond, _ := l.Zone("Pond")
	for tile, want := range map[room.Tile]bool{{X: 1, Y: 2}: false, {X: 2, Y: 2}: true, {X: 3, Y: 2}: true, {X: 4, Y: 2}: false, {X: 2, Y: 3}: false} {
		assert.Equal(t, want, pond.Contains(tile), tile)
	}
}

func TestFileSetsFieldsOfEachType(t *testing.T) {
	r := load(t, `{"rules": "lab", "map": ["@b"], "entities": [{"kind": "bat", "x": 0, "y": 0, "anger": -7, "lit": true, "colour": "RED"}]}`)
	for id, want := range map[room.ID]string{
		2: `{"anger":3,"colour":"grey","lit":false,"target":0}`,
		3: `{"anger":-7,"colour":"red","lit":true,"target":0}`,
	} {
		assert.JSONEq(t, want, jsonOf(t, maps.Collect(entity(t, r, id).Values())))
	}
	assert.Equal(t, r.Hash(), load(t, string(r.Layout().JSON())).Hash())
}

func TestBoardShowsEachEntityOnItsNearestTile(t *testing.T) {
	r := lab(t, "@b~", "bb$")
	r.SetMode(entity(t, r, 2), "frantic")
	r.SetMode(entity(t, r, 3), "away")
	r.Give(r.Player(), entity(t, r, 5))
	r.Spawn(room.Spawn{Kind: gem, Place: room.Cell{X: 4}})
	r.MoveTo(r.Player(), room.Cell{X: 2, Y: 3})
	assert.Equal(t, []string{".B~", ".@."}, r.Board())
	assert.Equal(t, []string{"+$ *"}, load(t, `{"rules": "sokoban", "map": ["+$-*"]}`).Board())
}
