package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
)

// The engine's build and the page itself are tested from e2e/, in a browser.

func TestServesItsOwnFilesAlone(t *testing.T) {
	s := site{}
	require.NoError(t, s.addPage("<Ice> & $1"))
	get := func(path string) *httptest.ResponseRecorder {
		reply := httptest.NewRecorder()
		s.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, path, nil))
		return reply
	}
	assert.Contains(t, get("/").Body.String(), "<title>&lt;Ice&gt; &amp; $1</title>")
	assert.Contains(t, get("/main.js").Header().Get("Content-Type"), "javascript")
	assert.Equal(t, http.StatusNotFound, get("/site.go").Code)
}

func TestListsTheBuiltInRoomsWithTheirSolutions(t *testing.T) {
	p, err := source{}.prepare(t.Context(), t.TempDir())
	require.NoError(t, err)
	assert.Len(t, gjson.GetBytes(p.Rooms, `#(kind=="room")#.solution`).Array(), 25)
}

func TestWriteKeepsOtherFiles(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, site{"mine.txt": []byte("mine"), "a/b.js": []byte("old")}.write(folder))
	require.ErrorContains(t, site{"a/b.js": []byte("new")}.write(folder), "a/b.js, which is not of an earlier build")
	require.NoError(t, site{"puzzleroom/puzzleroom.wasm": nil, "a/b.js": []byte("old")}.write(folder))
	require.NoError(t, site{"a/b.js": []byte("new")}.write(folder))
	for name, want := range map[string]string{"mine.txt": "mine", "a/b.js": "new"} {
		got, err := os.ReadFile(filepath.Join(folder, name))
		require.NoError(t, err)
		assert.Equal(t, want, string(got))
	}
}

func TestAFaultySourceIsRefusedBeforeAnythingIsBuilt(t *testing.T) {
	folder := t.TempDir()
	path := func(name string) string { return filepath.Join(folder, name) }
	for name, text := range map[string]string{
		"secret.json": `{"map": ["@C"]}`, "in/out.json": `{"rooms": ["../secret.json"]}`, "in/bad.json": `{"map": ["@C?"]}`, "in/art.json": "{}",
	} {
		require.NoError(t, os.MkdirAll(filepath.Dir(path(name)), 0o777))
		require.NoError(t, os.WriteFile(path(name), []byte(text), 0o666))
	}
	for message, from := range map[string]source{
		"gone.json":                {path: path("gone.json")},
		"../secret.json":           {path: path("in/out.json")},
		"bad.json:1:13":            {path: path("in/bad.json")},
		`art.json: "sheet" must`:   {path: path("secret.json"), art: path("in/art.json")},
		"must be a Go package":     {path: path("in")},
		"--art is for a game file": {path: path("in"), art: path("in/art.json")},
	} {
		_, err := from.prepare(t.Context(), t.TempDir())
		require.ErrorContains(t, err, message)
	}
}
