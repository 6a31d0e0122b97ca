package schema_test

import (
	"bytes"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/internal/convert/schema"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/jsontext"
	"github.com/puzzleroom/puzzleroom/internal/walk"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/sokoban"
)

const rootDir = "../../../.."

// validator returns a func that holds a room file to the schema.
func validator(t *testing.T, options ...engine.Option) func(roomFile string) error {
	t.Helper()
	text, err := schema.Generate(engine.Catalog(options...))
	require.NoError(t, err)
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	require.NoError(t, err)
	compiler := jsonschema.NewCompiler()
	require.NoError(t, compiler.AddResource("room.schema.json", document))
	compiled, err := compiler.Compile("room.schema.json")
	require.NoError(t, err)
	return func(roomFile string) error {
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(jsontext.Standard(roomFile)))
		require.NoError(t, err)
		return compiled.Validate(value)
	}
}

func TestTheSchemaInTheDocsIsCurrent(t *testing.T) {
	text, err := schema.Generate(engine.Catalog())
	require.NoError(t, err)
	stored, err := os.ReadFile(rootDir + "/docs/room.schema.json")
	require.NoError(t, err)
	assert.Equal(t, string(text), string(stored), "run: go run ./cmd/puzzleroom schema > docs/room.schema.json")
}

// The frozen samples are left out: they are spelled oddly on purpose, and the schema teaches the usual spelling.
func TestEveryShippedRoomIsValid(t *testing.T) {
	validate := validator(t)
	shipped := walk.Paths([]string{rootDir + "/testdata/golden", rootDir + "/cmd/internal/rooms", rootDir + "/cmd/internal/picture"}, ".room.json")
	require.Greater(t, len(shipped), 25)
	for _, found := range shipped {
		text, err := os.ReadFile(found.Path)
		require.NoError(t, err)
		assert.NoError(t, validate(string(text)), found.Path)
	}
}

func TestTheSchemaAndTheLoaderAgree(t *testing.T) {
	crate := sokoban.Rules()
	crate.Name, crate.Version = "crates", 2
	crate.Kinds = append(crate.Kinds, state.Kind{
		Name: "crate", Glyph: ']', Fields: []room.Field{room.IntField("weight").Declare(0, 9).Loaded()},
	})
	validate := validator(t, engine.WithRules(crate))
	const crates = `"rules": "crates", "rules_version": 2, "map": ["@$. ]"], `
	for keys, valid := range map[string]bool{
		`MAP, "$schema": "x", "format": 1, "name": "A", "author": "B", "meta": [{}], "seed": 7`: true,
		`MAP, "entities": [{"kind": "gol", "x": 1, "y": 0, "facing": "left", "tag": "guard"}]`:  true,
		`MAP, "entities": [{"kind": "heart", "x": 1, "y": 0, "shots": 2.0}]`:                    true,
		`MAP, "exit": {"x": 0, "y": -1}, "timing": {"hatch": 300}`:                              true,
		`MAP, "powers": [{"kind": "hammer", "hearts": 1}], "currents": ["..."]`:                 true,
		`MAP, "points": [{"name": "a", "x": 1, "y": 0}]`:                                        true,
		`MAP, "zones": [{"name": "a", "x": 0, "y": 0, "width": 2, "height": 1}]`:                true,
		`MAP, "mutators": ["mirrored", {"name": "invulnerable", "version": 1}]`:                 true,
		crates + `"entities": [{"kind": "crate", "x": 3, "y": 0, "weight": 9}]`:                 true,

		`"name": "No map"`:                   false,
		`"map": []`:                          false,
		`"map": ["@?C"]`:                     false,
		`"map": ["@$."]`:                     false,
		`MAP, "rules": "sokoban"`:            false,
		`MAP, "rules": "chess"`:              false,
		`MAP, "rules_version": 2`:            false,
		`"rules": "crates", "map": ["@$."]`:  false,
		`MAP, "format": 2`:                   false,
		`MAP, "hint": "Jump"`:                false,
		`MAP, "seed": 1.5`:                   false,
		`MAP, "seed": -1`:                    false,
		`MAP, "mutators": ["turbo"]`:         false,
		`MAP, "exit": {"x": 0}`:              false,
		`MAP, "currents": [".o."]`:           false,
		`MAP, "timing": {"hatch": "soon"}`:   false,
		`MAP, "powers": [{"kind": "wings"}]`: false,

		`MAP, "entities": [{"kind": "medussa", "x": 1, "y": 0}]`:                 false,
		`MAP, "entities": [{"kind": "gol", "x": 1}]`:                             false,
		`MAP, "entities": [{"kind": "gol", "x": 1, "y": 0, "facing": "west"}]`:   false,
		`MAP, "entities": [{"kind": "gol", "x": 1, "y": 0, "shots": 1}]`:         false,
		`"rules": "sokoban", "map": ["@$."], "exit": {"x": 0, "y": -1}`:          false,
		crates + `"entities": [{"kind": "crate", "x": 3, "y": 0, "weight": 10}]`: false,
	} {
		text := "{" + strings.Replace(keys, "MAP", `"map": ["@.C"]`, 1) + "}"
		_, loadErr := engine.New([]byte(text), engine.WithRules(crate))
		assert.Equal(t, valid, loadErr == nil, "the loader on %s: %v", text, loadErr)
		schemaErr := validate(text)
		assert.Equal(t, valid, schemaErr == nil, "the schema on %s: %v", text, schemaErr)
	}
}

func TestTheSchemaAndTheLoaderAgreeOnGames(t *testing.T) {
	validate := validator(t)
	folder := engine.WithFiles(fstest.MapFS{"a.room.json": {Data: []byte(`{"map": ["@.C"]}`)}})
	for text, valid := range map[string]bool{
		`{"name": "A", "lives": 3, "rooms": ["a.room.json", {"message": "Up."}, {"map": ["@HC"]}]}`: true,
		`{"format": 2, "$schema": "x", "meta": 1, "rooms": [{"rules": "sokoban", "map": ["@$."]}]}`: true,

		`{"rooms": []}`:                              false,
		`{"rooms": [3]}`:                             false,
		`{"rooms": ["/a.room.json"]}`:                false,
		`{"rooms": [{"map": ["@?C"]}]}`:              false,
		`{"rooms": [{"rooms": ["a.room.json"]}]}`:    false,
		`{"rooms": ["a.room.json", {"message": 3}]}`: false,
		`{"rooms": ["a.room.json"], "lives": 0}`:     false,
		`{"rooms": ["a.room.json"], "seed": 1}`:      false,
		`{"rooms": ["a.room.json"], "map": ["@.C"]}`: false,
	} {
		_, loadErr := engine.New([]byte(text), folder)
		assert.Equal(t, valid, loadErr == nil, "the loader on %s: %v", text, loadErr)
		schemaErr := validate(text)
		assert.Equal(t, valid, schemaErr == nil, "the schema on %s: %v", text, schemaErr)
	}
}
