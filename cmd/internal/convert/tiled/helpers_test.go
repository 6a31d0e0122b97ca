package tiled_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/internal/convert/tiled"
)

var errNoSuchRules = errors.New("no such rule set")

func vocabulary(rules string, version int) (tiled.Vocabulary, error) {
	turns := tiled.Kind{Facing: "down"}
	switch fmt.Sprint(rules, " ", version) {
	case "eggerland 1":
		return tiled.Vocabulary{
			Floor: '.',
			Terrain: map[string]rune{
				"floor": '.', "rock": '#', "tree": 'T', "water": '~', "lava": 'x', "bridge": '=', "sand": ',', "grass": '*',
				"crumbling-new": '%', "crumbling-worn": '&', "crumbling-failing": '!',
				"arrow-up": '^', "arrow-right": '>', "arrow-down": 'v', "arrow-left": '<',
			},
			Kinds: map[string]tiled.Kind{
				"lolo": {Facing: "down", Fields: []string{"shots"}}, "heart": {Fields: []string{"shots"}},
				"chest": {}, "framer": {}, "bridge": {}, "arrow": {}, "don-medusa": {Facing: "right"},
				"snakey": turns, "leeper": turns, "rocky": turns, "alma": turns,
				"skull": turns, "gol": turns, "moby": turns, "medusa": turns,
			},
		}, nil
	case "sokoban 1":
		return tiled.Vocabulary{
			Floor:   ' ',
			Terrain: map[string]rune{"floor": ' ', "wall": '#', "goal": '.'},
			Kinds:   map[string]tiled.Kind{"player": turns, "box": {}},
		}, nil
	case "winter 2":
		return tiled.Vocabulary{
			Floor:   '_',
			Terrain: map[string]rune{"ice": '❄'},
			Kinds:   map[string]tiled.Kind{"warp": {Fields: []string{"cold"}}},
		}, nil
	}
	return tiled.Vocabulary{}, errNoSuchRules
}

func read(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	require.NoError(tb, err)
	return string(data)
}

func convertIn(dir, text string) (string, error) {
	open := func(path string) ([]byte, error) { return os.ReadFile(filepath.Join(dir, path)) }
	room, err := tiled.Convert([]byte(text), open, vocabulary)
	return string(room.JSON), err
}

func convert(text string) (string, error) { return convertIn("testdata", text) }

// tmx returns a 3 x 2 map. Its gids are 1 rock, 2 water, 3 arrow-up, 4 gol
// facing right, 5 with no class, 6 decoration and 7 current-right.
func tmx(body string) string { return tmxWith(`width="3" height="2"`, body) }

func infiniteTMX(body string) string { return tmxWith(`infinite="1"`, body) }

func tmxWith(attrs, body string) string {
	return `<map tilewidth="16" tileheight="16" ` + attrs + `><tileset firstgid="1" name="set">
		<tile id="0" class="Rock"/><tile id="1" type="WATER"/><tile id="2" type="arrow-up"/>
		<tile id="3" type="gol">` + props(`name="facing" value="Right"`) + `</tile>
		<tile id="5">` + props(`name="ignore" type="bool" value="true"`) + `</tile>
		<tile id="6" type="current-right"/></tileset>` + body + `</map>`
}

func props(each ...string) string {
	list := "<properties>"
	for _, attrs := range each {
		list += "<property " + attrs + "/>"
	}
	return list + "</properties>"
}

func csvLayer(gids string) string {
	return `<layer name="Ground"><data encoding="csv">` + gids + `</data></layer>`
}

func objects(body string) string { return `<objectgroup name="Things">` + body + `</objectgroup>` }

func chunkAt(x, y int) string {
	return fmt.Sprintf(`<chunk x="%d" y="%d" width="1" height="1">1</chunk>`, x, y)
}
