package files_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// inFolder moves the test to a new folder, in which each of the files holds "old".
func inFolder(t *testing.T, paths ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, path := range paths {
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o777))
		require.NoError(t, os.WriteFile(path, []byte("old"), 0o600))
	}
}

// contents returns the text of each file in the test's folder.
func contents(t *testing.T) map[string]string {
	t.Helper()
	texts := map[string]string{}
	for _, found := range files.Find([]string{"."}, "") {
		data, err := files.Read(found.Path, nil)
		require.NoError(t, err)
		texts[found.Path] = string(data)
	}
	return texts
}

func link(t *testing.T, target, path string) {
	t.Helper()
	if err := os.Symlink(target, path); err != nil {
		t.Skip("there are no links here:", err)
	}
}

func TestAFailedReplaceLeavesOnlyTheOldFile(t *testing.T) {
	inFolder(t, "a")
	full := errors.New("no space left")
	err := files.Replace("a", func(w io.Writer) error {
		require.NoError(t, files.Bytes([]byte("half"))(w))
		assert.Equal(t, "old", contents(t)["a"])
		return full
	})
	require.ErrorIs(t, err, full)
	assert.Equal(t, map[string]string{"a": "old"}, contents(t))
}

func TestReplaceKeepsALinkAndTheMode(t *testing.T) {
	inFolder(t, "a")
	link(t, "a", "link")
	require.NoError(t, files.Replace("link", files.Bytes([]byte("new"))))
	assert.Equal(t, map[string]string{"a": "new", "link": "new"}, contents(t))
	if info, err := os.Stat("a"); assert.NoError(t, err) && runtime.GOOS != "windows" {
		assert.Equal(t, os.FileMode(0o600), info.Mode())
	}
}

func TestAStreamIsInPlaceAtOnceUnlessThatWouldLoseAFile(t *testing.T) {
	inFolder(t, "taken")
	for path, meanwhile := range map[string]string{"free": "new", "taken": "old"} {
		out, err := files.Stream(path)
		require.NoError(t, err)
		require.NoError(t, files.Bytes([]byte("new"))(out))
		assert.Equal(t, meanwhile, contents(t)[path])
		require.NoError(t, out.Commit())
		out.Discard()
	}
	assert.Equal(t, map[string]string{"free": "new", "taken": "new"}, contents(t))
}

func TestFindFollowsLinksToFilesOnly(t *testing.T) {
	inFolder(t, "a.replay", "b.txt")
	link(t, "a.replay", "b.replay")
	link(t, ".", "circle")
	link(t, ".", "folder.replay")
	link(t, "gone", "gone.replay")
	readable := map[string]bool{}
	for _, found := range files.Find([]string{"."}, ".replay") {
		readable[found.Path] = found.Err == nil
	}
	assert.Equal(t, map[string]bool{"a.replay": true, "b.replay": true, "folder.replay": false, "gone.replay": false}, readable)
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestReadStopsAtTheLimit(t *testing.T) {
	inFolder(t, "large")
	require.NoError(t, os.Truncate("large", room.MaxFileBytes+1))
	for _, path := range []string{"large", files.Stdio} {
		_, err := files.Read(path, endless{})
		require.ErrorIs(t, err, commands.ErrLimit, path)
	}
	data, err := files.Read(files.Stdio, io.LimitReader(endless{}, room.MaxFileBytes))
	require.NoError(t, err)
	assert.Len(t, data, room.MaxFileBytes)
}
