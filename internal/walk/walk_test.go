package walk_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/internal/walk"
)

func TestAFolderAndAFileSystemGiveTheSameFiles(t *testing.T) {
	files := fstest.MapFS{
		"HALL.ROOM.JSON": {}, "a.sok": {}, "deep/b.txt": {},
		"._a.sok": {}, ".git/c.json": {}, "deep/.cache/d.json": {}, "notes.md": {},
	}
	want := []string{"HALL.ROOM.JSON", "a.sok", "deep/b.txt"}
	names, err := walk.FS(files, walk.LevelEndings()...)
	require.NoError(t, err)
	assert.Equal(t, want, names)

	dir := filepath.Join(t.TempDir(), ".named")
	require.NoError(t, os.CopyFS(dir, files))
	names = nil
	for _, found := range walk.Paths([]string{dir}, walk.LevelEndings()...) {
		assert.Equal(t, filepath.Join(dir, found.Within), found.Path)
		names = append(names, filepath.ToSlash(found.Within))
	}
	assert.Equal(t, want, names)
}

func TestANamedFileAlwaysCounts(t *testing.T) {
	assert.Equal(t, []walk.Found{{Path: "gone/.notes.md", Named: true, Within: ".notes.md"}}, walk.Paths([]string{"gone/.notes.md"}, ".json"))
}

func TestLinksAreFollowedToFilesOnly(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("a.replay", nil, 0o600))
	for name, target := range map[string]string{"b.replay": "a.replay", "circle": ".", "folder.replay": ".", "gone.replay": "gone"} {
		if err := os.Symlink(target, name); err != nil {
			t.Skip("there are no links here:", err)
		}
	}
	readable := map[string]bool{}
	for _, found := range walk.Paths([]string{"."}, ".replay") {
		readable[found.Path] = found.Err == nil
	}
	assert.Equal(t, map[string]bool{"a.replay": true, "b.replay": true, "folder.replay": false, "gone.replay": false}, readable)
}

func TestStem(t *testing.T) {
	for path, want := range map[string]string{"a/HALL.ROOM.JSON": "a/HALL", "b.game.json": "b", "c.d.txt": "c.d", "e.f/g": "e.f/g"} {
		assert.Equal(t, want, walk.Stem(path))
	}
}

func TestPromisesLevels(t *testing.T) {
	for _, c := range []struct {
		path, text string
		want       bool
	}{
		{"a.room.json", `{}`, true},
		{"a.SOK", ``, true},
		{"a.json", `{"Map": 1}`, true},
		{"a.json", `{"name": "cut sh`, true},
		{"a.json", ``, true},
		{"package.json", `{"name": "game", "exports": {"map": 1}, /* ours */}`, false},
		{"list.json", `[1]`, false},
		{"notes.txt", `{"map": []}`, false},
		{"latin1.txt", "Caf\xe9", false},
		{"marked.txt", "\xff\xfeH\x00i\x00", false},
		{"unmarked.txt", "H\x00i\x00", true},
	} {
		assert.Equal(t, c.want, walk.PromisesLevels(c.path, []byte(c.text)), "%s: %s", c.path, c.text)
	}
}
