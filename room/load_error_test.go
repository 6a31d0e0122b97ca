package room_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

func refusal(t *testing.T, file string) *room.LoadError {
	t.Helper()
	_, r, err := catalog().Load(context.Background(), "a.json", []byte(file))
	var refused *room.LoadError
	require.ErrorAs(t, err, &refused)
	require.Nil(t, r)
	return refused
}

func TestFaultsComeTogetherWithTheirPlaceInTheFileAsSaved(t *testing.T) {
	const file = `{ /* déjà
vu */ "name": "é", "Sead": 1,
	"map": ["@.?", // one
	        "C.#"],
	"entities": [{"kind": "medussa", "x": 1, "y": 0,},
	             {"kind": "gol", "x": 2, "y": 1, "X": 1}],
	"timing": {"hatch": 1.5},
}`
	const want = `a.json:2:20: Sead: unknown key "Sead"; did you mean "seed"?
a.json:3:13: map[0]: unknown glyph '?'; expected one of ".#T~x=%&!,*^>v<@HCESLRAKGYMDh"
a.json:5:24: entities[0].kind: unknown kind "medussa"; did you mean "medusa"?
a.json:6:15: entities[1]: "gol" at 2,1 cannot start on rock
a.json:6:47: entities[1].X: duplicate key "X"
a.json:7:22: timing.hatch: expected a whole number from 1 to 65535, not 1.5`
	for name, saved := range encodings(t, file) {
		require.EqualError(t, refusal(t, saved), want, name)
	}
}

// Each file has one fault, where ‸ stands.
func TestFaultNamesItsPlacePathAndCause(t *testing.T) {
	const good, gol = `{"map": ["@.C"], `, `{"map": ["@.C"], "entities": [{"kind": "gol", "y": 0, `
	for marked, want := range map[string]string{
		`‸`:                              `$: the file is empty`,
		`‸["@C"]`:                        `$: expected an object, not a list`,
		`‸{}`:                            `$: missing key "map"`,
		`‸{"map": null}`:                 `$: missing key "map"`,
		`{"map": ["@C"]‸`:                `map: the file ends too soon`,
		`{"map": ["@C"]} ‸{}`:            `$: unexpected '{' after top-level value`,
		`{"map": ["@C" ‸".."]}`:          `map[0]: unexpected '"' after array element; is a comma missing?`,
		`{"map": ["@C",‸,]}`:             `map[1]: unexpected ','`,
		`{"map": [‸,]}`:                  `map[0]: unexpected ','`,
		`{‸map: ["@C"]}`:                 `$: unexpected 'm' looking for beginning of object key string; keys and names need double quotes`,
		`{‸“map”: ["@C"]}`:               `$: unexpected '“' looking for beginning of object key string; JSON needs straight double quotes`,
		"{\"map\":‸\u00a0[\"@C\"]}":      `map: unexpected '\u00a0' looking for beginning of value; did you mean a plain space?`,
		`{"map": ["@C"] ‸/* open`:        `map: unexpected '/' after object key:value pair; a comment is`,
		`{"name": "a\‸q"}`:               `name: unexpected 'q' in string escape code`,
		`{"map": ‸"@C"}`:                 `map: expected a list, not "@C"`,
		`{"map": ‸[]}`:                   `map: the map is empty`,
		`{"map": ["@C", ‸7]}`:            `map[1]: expected a string, not 7`,
		`{"map": ["@C", ‸"..."]}`:        `map[1]: row "..." is 3 tiles wide, but the first row is 2`,
		`{"map": ["@‸c"]}`:               `map[0]: unknown glyph 'c'; did you mean 'C'?`,
		`{"map": ["\u0040‸ C"]}`:         `map[0]: unknown glyph ' '; did you mean '.'?`,
		`{"map": ["‸é#@C"]}`:             `map[0]: unknown glyph 'é'`,
		`{"map": ‸[".C"]}`:               `map: the room has no "lolo"; put one '@' in the map`,
		`{"map": ["@C‸@"]}`:              `map[0]: another "lolo"; a room has exactly one`,
		good + `‸"MAP": []}`:             `MAP: duplicate key "MAP"`,
		good + `‸"a.b\u001b": 1}`:        `["a.b\x1b"]: unknown key "a.b\x1b"`,
		good + `‸"room_id": "0"}`:        `room_id: unknown key "room_id"`,
		good + `‸"sead": null}`:          `sead: unknown key "sead"; did you mean "seed"?`,
		good + `‸"time_limit": {}}`:      `time_limit: unknown key "time_limit"`,
		good + `"name": ‸true}`:          `name: expected a string, not true`,
		good + `"seed": ‸-1}`:            `seed: expected a whole number from 0 to 18446744073709551615, not -1`,
		good + `"exit": ‸{"x": 1}}`:      `exit: missing key "y"`,
		good + `"timing": {‸"hach": 1}}`: `timing.hach: unknown key "hach"; did you mean "hatch"?`,
		good + `"currents": [".‸>."]}`:   `currents[0]: the current '>' at 1,0 is on floor, not on water`,
		good + `"currents": [‸".."]}`:    `currents[0]: row ".." is 2 tiles wide, but the map is 3`,
		good + `"entities": [‸null]}`:    `entities[0]: expected an object, not null`,
		good + `"powers": [‸{}]}`:        `powers[0]: missing key "kind"`,

		gol + `"x": ‸3}]}`:                   `entities[0].x: 3 is outside the map, which is 3 tiles wide and counts from 0`,
		gol + `"x": ‸"1"}]}`:                 `entities[0].x: expected a whole number, not "1"`,
		gol + `"x": ‸4294967297}]}`:          `entities[0].x: expected a whole number from -2147483648 to 2147483647, not 4294967297`,
		gol + `"x": 1, "facing": ‸"lfet"}]}`: `entities[0].facing: unknown facing "lfet"; did you mean "left"?`,
		gol + `"x": 1, ‸"shots": 2}]}`:       `entities[0].shots: unknown key "shots"`,
		gol + `"x": 1, ‸"shoes": null}]}`:    `entities[0].shoes: unknown key "shoes"`,

		good + `"entities": [‸{"kind": "gol", "x": 2, "y": 0}]}`:                            `entities[0]: "gol" at 2,0 overlaps the chest there`,
		good + `"entities": [{"kind": ‸"shot", "x": 1, "y": 0}]}`:                           `entities[0].kind: kind "shot" is only spawned in play`,
		good + `"entities": [{"kind": ‸"s\u212aull", "x": 1, "y": 0}]}`:                     "entities[0].kind: unknown kind \"s\u212aull\"",
		good + `"warps": [{"x": 1, "y": 0}, ‸{"x": 3, "y": 0}]}`:                            `warps[1]: the warp at 3,0 is outside the map`,
		good + `"mutators": ["mirrored", ‸"Mirrored"]}`:                                     `mutators[1]: mutator "mirrored" is listed twice`,
		good + `"zones": [{"name": "z", "x": 1, "y": 0, "width": ‸3, "height": 1}]}`:        `zones[0].width: expected a whole number from 1 to 2, not 3`,
		good + `"points": [{"name": "p", "x": 0, "y": 0}, {"name": ‸"p", "x": 1, "y": 0}]}`: `points[1].name: the name "p" is empty or taken`,
	} {
		t.Run(marked, func(t *testing.T) {
			before, after, _ := strings.Cut(marked, "‸")
			err := refusal(t, before+after)
			require.ErrorContains(t, err, fmt.Sprintf("a.json:1:%d: %s", 1+len([]rune(before)), want))
			assert.Len(t, err.Faults, 1, err.Error())
			require.NotErrorIs(t, err, room.ErrUnsupported)
			require.NotErrorIs(t, err, commands.ErrLimit)
		})
	}
}

func paths(err *room.LoadError) (found []string) {
	for _, f := range err.Faults {
		found = append(found, f.Path)
	}
	return found
}

func TestFaultHidesOnlyWhatItMakesMeaningless(t *testing.T) {
	const badMap = `"map": ["@?C"]`
	for file, want := range map[string][]string{
		`{"format": "1", ` + badMap + `}`:                                 {"format", "map[0]"},
		`{"mutators": ["time-limt"], "time_limit": {}, ` + badMap + `}`:   {"mutators[0]", "map[0]"},
		`{"mutators": [{"name": 1}, {"name": 2}], ` + badMap + `}`:        {"mutators[0].name", "mutators[1].name", "map[0]"},
		`{"format": 2, "rules": "later", ` + badMap + `}`:                 {"format"},
		`{"rules": "chess", "pawns": 8, ` + badMap + `}`:                  {"rules"},
		`{"map": 1, "entities": [{"kind": "gol", "x": 9, "y": true}]}`:    {"map", "entities[0].y"},
		`{"map": ["@."], "entities": [{"kind": "chst", "x": 1, "y": 0}]}`: {"entities[0].kind"},
	} {
		assert.Equal(t, want, paths(refusal(t, file)), file)
	}
}

func TestUnknownVersionsAreUnsupported(t *testing.T) {
	for keys, want := range map[string]string{
		`"format": 2`:            `format: unsupported format 2; this version reads format 1`,
		`"rules": "sokobon"`:     `rules: unsupported rule set "sokobon"; did you mean "sokoban"?`,
		`"rules_version": 7`:     `rules_version: unsupported version 7 of rule set "eggerland"; known versions: [1]`,
		`"mutators": ["mirror"]`: `mutators[0]: unsupported mutator "mirror"; did you mean "mirrored"?`,
		`"mutators": [{"name": "mirrored", "version": 3}]`: `mutators[0].version: unsupported version 3 of mutator "mirrored"; known versions: [1 2]`,
	} {
		err := refusal(t, `{"map": ["@C"], `+keys+`}`)
		require.ErrorIs(t, err, room.ErrUnsupported)
		require.ErrorContains(t, err, want)
	}
}

func TestFaultsStopAtFifty(t *testing.T) {
	err := refusal(t, `{"map": ["@C`+strings.Repeat("?", 1000)+`"]}`)
	assert.Len(t, err.Faults, 50)
	assert.ErrorContains(t, err, "\na.json: stopped after 50 faults")
}

func mapOf(t *testing.T, width, height int, glyph string) string {
	t.Helper()
	rows := slices.Repeat([]string{strings.Repeat(glyph, width)}, height)
	rows[0] = "@C" + rows[0][2:]
	return `{"map": ` + jsonOf(t, rows) + `}`
}

func nested(depth int) string {
	return `{"map": ["@C"], "meta": ` + strings.Repeat("[", depth-1) + strings.Repeat("]", depth-1) + `}`
}

func listOf(key string, items int) string {
	return `{"map": ["@C"], "` + key + `": [` + strings.Repeat("0,", items) + `]}`
}

func TestLimitsAreExactAndNamed(t *testing.T) {
	require.NotErrorIs(t, refusal(t, listOf("entities", room.MaxEntities-2)), commands.ErrLimit)
	for _, file := range []string{nested(64), mapOf(t, 1024, 1, "."), mapOf(t, 2, 1024, ".")} {
		load(t, file)
	}
	for _, c := range []struct{ file, want string }{
		{strings.Repeat(" ", room.MaxFileBytes+1), "limit of 67108864 bytes"},
		{nested(65), "limit of 64 levels"},
		{strings.Repeat("[", 1<<20), "limit of 64 levels"},
		{mapOf(t, 1025, 1, "."), "limit of 1024 x 1024 tiles"},
		{mapOf(t, 2, 1025, "."), "limit of 1024 x 1024 tiles"},
		{mapOf(t, 1024, 1024, "H"), "limit of 1000000 entities"},
		// Lists are counted before they are read, or these would be refused for their items.
		{listOf("entities", room.MaxEntities-1), "entities[999998]: the room is past the limit of 1000000 entities"},
		{listOf("warps", room.MaxEntities+1), `warps[1000000]: "warps" is past the limit of 1000000 items`},
	} {
		err := refusal(t, c.file)
		require.ErrorIs(t, err, commands.ErrLimit)
		require.ErrorContains(t, err, c.want)
		assert.Len(t, err.Faults, 1)
	}
}

func TestSixtyFourMutatorsAreTheMost(t *testing.T) {
	c := catalog()
	var names []string
	for i := range 65 {
		m := c.Mutators[0]
		m.Name = fmt.Sprint("m", i)
		c.Mutators, names = append(c.Mutators, m), append(names, m.Name)
	}
	_, _, err := c.Load(context.Background(), "", []byte(`{"map": ["@C"], "mutators": `+jsonOf(t, names[:64])+`}`))
	require.NoError(t, err)
	_, _, err = c.Load(context.Background(), "", []byte(`{"map": ["@C"], "mutators": `+jsonOf(t, names)+`}`))
	require.ErrorIs(t, err, commands.ErrLimit)
	assert.ErrorContains(t, err, "limit of 64 mutators")
}

func FuzzLoad(f *testing.F) {
	for _, seed := range []string{
		fullRoom, "\uFEFF{/**/\"MAP\": [\"@é\\ud83d\\ude00C\",], // x\r\n}", "\xff\xfe{\x00}\x00", nested(65),
		`{"rules": "sokoban", "mutators": [{"name": "mirrored", "version": 2e0}], "map": ["+$-*", "#"]}`,
		`{"rules": "lab", "map": ["@b"], "entities": [{"kind": "bat", "x": 0, "y": 0, "lit": true, "colour": "red", "tag": "\n\""}]}`,
	} {
		f.Add([]byte(seed))
	}
	c := catalog()
	f.Fuzz(func(t *testing.T, data []byte) {
		_, r, err := c.Load(context.Background(), "", data)
		if err != nil {
			var refused *room.LoadError
			require.ErrorAs(t, err, &refused)
			require.NotEmpty(t, refused.Faults)
			for _, fault := range refused.Faults {
				require.Positive(t, min(fault.Line, fault.Column))
				require.False(t, strings.ContainsFunc(fault.Path+fault.Err.Error(), unicode.IsControl), "%q", err)
			}
			return
		}
		_, again, err := c.Load(context.Background(), "", r.Layout().JSON())
		require.NoError(t, err)
		require.Equal(t, r.Layout().JSON(), again.Layout().JSON())
		require.Equal(t, r.Layout().ID(), again.Layout().ID())
		require.Equal(t, r.Rehash(), again.Hash())
	})
}
