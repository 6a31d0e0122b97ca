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

	"github.com/puzzleroom/puzzleroom/cmd/internal/rooms"
)

// The engine's build and the page itself are tested from e2e/, in a browser.

func TestServesItsOwnFilesAlone(t *testing.T) {
	s := site{}
	require.NoError(t, s.addPage())
	get := func(path string) *httptest.ResponseRecorder {
		reply := httptest.NewRecorder()
		s.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, path, nil))
		return reply
	}
	assert.Contains(t, get("/").Body.String(), "<title>")
	assert.Contains(t, get("/main.js").Header().Get("Content-Type"), "javascript")
	assert.Len(t, gjson.Get(get("/rooms.json").Body.String(), "#.solution").Array(), len(rooms.All()))
	assert.Equal(t, http.StatusNotFound, get("/site.go").Code)
}

func TestWriteKeepsOtherFiles(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, site{"mine.txt": []byte("mine"), "a/b.js": []byte("old")}.write(folder))
	require.NoError(t, site{"a/b.js": []byte("new")}.write(folder))
	for name, want := range map[string]string{"mine.txt": "mine", "a/b.js": "new"} {
		got, err := os.ReadFile(filepath.Join(folder, name))
		require.NoError(t, err)
		assert.Equal(t, want, string(got))
	}
}
