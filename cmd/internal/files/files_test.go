package files_test

import (
	"io"
	"os"
	"path/filepath"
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
