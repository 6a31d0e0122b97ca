package safefile_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/internal/safefile"
)

var (
	writeNew = safefile.Bytes([]byte("new"))
	oldOrNew = safefile.StartingWith("old or new", "old", "new")
)

// inFolder moves the test to a new folder, in which each of the files holds "old".
func inFolder(t *testing.T, names ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, name := range names {
		require.NoError(t, os.WriteFile(name, []byte("old"), 0o600))
	}
}

// contents returns the text of each file in the test's folder, and where each link leads.
func contents(t *testing.T) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(".")
	require.NoError(t, err)
	texts := map[string]string{}
	for _, entry := range entries {
		if target, err := os.Readlink(entry.Name()); err == nil {
			texts[entry.Name()] = "-> " + target
			continue
		}
		data, err := os.ReadFile(entry.Name())
		require.NoError(t, err)
		texts[entry.Name()] = string(data)
	}
	return texts
}

func link(t *testing.T, target, path string) {
	t.Helper()
	if err := os.Symlink(target, path); err != nil {
		t.Skip("there are no links here:", err)
	}
}

func stream(t *testing.T, path string) *safefile.Output {
	t.Helper()
	out, err := safefile.Stream(path, oldOrNew)
	require.NoError(t, err)
	require.NoError(t, writeNew(out))
	return out
}

func TestAFailedReplaceLeavesOnlyTheOldFile(t *testing.T) {
	inFolder(t, "a")
	full := errors.New("no space left")
	err := safefile.Replace("a", oldOrNew, func(w io.Writer) error {
		require.NoError(t, writeNew(w))
		assert.Equal(t, "old", contents(t)["a"])
		return full
	})
	require.ErrorIs(t, err, full)
	assert.Equal(t, map[string]string{"a": "old"}, contents(t))
}

func TestReplaceKeepsALinkAndTheMode(t *testing.T) {
	inFolder(t, "a")
	link(t, "a", "link")
	require.NoError(t, safefile.Replace("link", oldOrNew, writeNew))
	assert.Equal(t, map[string]string{"a": "new", "link": "-> a"}, contents(t))
	info, err := os.Stat("a")
	require.NoError(t, err)
	if runtime.GOOS != "windows" {
		assert.Equal(t, os.FileMode(0o600), info.Mode())
	}
}

func TestALinkToNothingIsWrittenThrough(t *testing.T) {
	inFolder(t)
	link(t, "a", "first")
	link(t, "first", "second")
	link(t, "b", "third")
	link(t, "circle", "circle")
	require.NoError(t, safefile.Replace("second", oldOrNew, writeNew))
	require.NoError(t, stream(t, "third").Commit())
	require.ErrorContains(t, safefile.Replace("circle", oldOrNew, writeNew), "cannot write circle")
	assert.Equal(t, map[string]string{
		"a": "new", "b": "new", "first": "-> a", "second": "-> first", "third": "-> b", "circle": "-> circle",
	}, contents(t))
}

func TestTheLongestNamesAreReplaced(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("whole paths are limited here")
	}
	for _, name := range []string{strings.Repeat("n", 247), strings.Repeat("n", 255), "n" + strings.Repeat("é", 127)} {
		inFolder(t, name)
		require.NoError(t, safefile.Replace(name, oldOrNew, writeNew))
		assert.Equal(t, map[string]string{name: "new"}, contents(t))
	}
}

func TestAStreamIsInPlaceAtOnceUnlessThatWouldLoseAFile(t *testing.T) {
	inFolder(t, "taken")
	for path, meanwhile := range map[string]string{"free": "new", "taken": "old"} {
		out := stream(t, path)
		assert.Equal(t, meanwhile, contents(t)[path])
		require.NoError(t, out.Commit())
		out.Discard()
	}
	assert.Equal(t, map[string]string{"free": "new", "taken": "new"}, contents(t))
}

func TestAFailedStreamRemovesOnlyItsOwnFile(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("an open file cannot be replaced here")
	}
	inFolder(t)
	alone, overtaken := stream(t, "alone"), stream(t, "shared")
	require.NoError(t, safefile.Replace("shared", oldOrNew, safefile.Bytes([]byte("another's"))))
	alone.Discard()
	overtaken.Discard()
	assert.Equal(t, map[string]string{"shared": "another's"}, contents(t))
}

func TestAnOpenFileNamedByItsDescriptorIsAppendedTo(t *testing.T) {
	inFolder(t, "log")
	log, err := os.OpenFile("log", os.O_WRONLY|os.O_APPEND, 0)
	require.NoError(t, err)
	defer func() { assert.NoError(t, log.Close()) }()
	path := fmt.Sprint("/dev/fd/", log.Fd())
	if _, err := os.Stat(path); err != nil {
		t.Skip("descriptors have no names here")
	}
	require.NoError(t, safefile.Replace(path, oldOrNew, writeNew))
	stream(t, path).Discard()
	assert.Equal(t, map[string]string{"log": "oldnewnew"}, contents(t))
}

func TestOnlyAnEmptyFileOrOneOfTheSameKindIsReplaced(t *testing.T) {
	inFolder(t, "own")
	require.NoError(t, os.WriteFile("empty", nil, 0o600))
	require.NoError(t, os.WriteFile("source", []byte("a game"), 0o600))
	link(t, "source", "link")
	require.NoError(t, safefile.Replace("own", oldOrNew, writeNew))
	require.NoError(t, safefile.Replace("empty", oldOrNew, writeNew))
	require.ErrorContains(t, safefile.Replace("source", oldOrNew, writeNew), "source is not old or new, so it is not replaced")
	_, err := safefile.Stream("link", oldOrNew)
	require.ErrorIs(t, err, safefile.ErrOtherKind)
	assert.Equal(t, map[string]string{"own": "new", "empty": "new", "source": "a game", "link": "-> source"}, contents(t))
}
