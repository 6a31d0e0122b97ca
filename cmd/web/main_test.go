package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

// The engine's build and the pages themselves are tested from e2e/, in a browser.

func TestListsTheBuiltInRoomsWithTheirSolutions(t *testing.T) {
	from, err := openFile("", "")
	require.NoError(t, err)
	contents, err := from.contents(t.Context(), "")
	require.NoError(t, err)
	assert.Len(t, gjson.GetBytes(contents.Rooms, `#(kind=="room")#.solution`).Array(), 25)
}

func TestAFaultySourceIsRefusedBeforeAnythingIsBuilt(t *testing.T) {
	folder := t.TempDir()
	path := func(name string) string { return filepath.Join(folder, name) }
	for name, text := range map[string]string{
		"secret.json": `{"map": ["@C"]}`, "in/out.json": `{"rooms": ["../secret.json"]}`, "in/bad.json": `{"map": ["@C?"]}`, "in/art.json": "{}",
		"mine.html": "<p>My own page",
	} {
		require.NoError(t, os.MkdirAll(filepath.Dir(path(name)), 0o777))
		require.NoError(t, os.WriteFile(path(name), []byte(text), 0o666))
	}
	for message, o := range map[string]options{
		"gone.json":                {path: path("gone.json")},
		"../secret.json":           {path: path("in/out.json")},
		"bad.json:1:13":            {path: path("in/bad.json"), out: path("bad.html")},
		`art.json: "sheet" must`:   {path: path("secret.json"), art: path("in/art.json")},
		"must be a Go package":     {path: path("in")},
		"--art is for a game file": {path: path("in"), art: path("in/art.json")},
		"is not a published game":  {path: path("secret.json"), out: path("mine.html")},
	} {
		require.ErrorContains(t, o.run(t.Context()), message)
	}
	assert.NoFileExists(t, path("bad.html"))
}
