package replay_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/replay"
)

// The digests are those of the traced replays that the first release wrote for its golden rooms. Never regenerate them.
func TestTheGoldenRoomsRecordAsInTheFirstRelease(t *testing.T) {
	digests := readFile(t, "testdata/first-release.sha256")
	require.NotEmpty(t, digests)
	for line := range strings.Lines(digests) {
		digest, file, _ := strings.Cut(strings.TrimSpace(line), "  ")
		name := "../testdata/golden/" + strings.TrimSuffix(file, ".replay")
		eng := played(t, readFile(t, name+".room.json"), readFile(t, name+".input"))
		recorded := write(t, eng, replay.WithTrace())
		require.Equal(t, digest, fmt.Sprintf("%x", sha256.Sum256([]byte(recorded))), name)
		require.Equal(t, passed(eng), verify(t, recorded), name)
	}
}
