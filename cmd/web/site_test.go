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

	"github.com/puzzleroom/puzzleroom/cmd/internal/build"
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
	require.NoError(t, build.Folder{"mine.txt": []byte("mine"), "a/b.js": []byte("old")}.Write(folder))
	require.NoError(t, build.Folder{"a/b.js": []byte("new")}.Write(folder))
	for name, want := range map[string]string{"mine.txt": "mine", "a/b.js": "new"} {
		got, err := os.ReadFile(filepath.Join(folder, name))
		require.NoError(t, err)
		assert.Equal(t, want, string(got))
	}
}
