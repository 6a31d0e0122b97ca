package replay_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/replay"
)

// replaytest compares goldens by meaning. This compares bytes.
func TestGoldensAreWrittenByteForByte(t *testing.T) {
	paths, err := filepath.Glob("../testdata/golden/*/*.replay")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		name, stored := strings.TrimSuffix(path, ".replay"), readFile(t, path)
		eng := played(t, readFile(t, name+".room.json"), readFile(t, name+".input"))
		require.Equal(t, passed(eng), verify(t, stored), path)
		require.Equal(t, stored, write(t, eng, replay.WithTrace()), path)
	}
}
