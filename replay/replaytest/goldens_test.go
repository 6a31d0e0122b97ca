package replaytest_test

import (
	"flag"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay/replaytest"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript"
)

var update = flag.Bool("update", false, "rewrite the goldens in testdata/golden")

func TestGoldens(t *testing.T) {
	replaytest.Run(t, "../../testdata/golden", replaytest.Options{Update: *update, Text: true, SyncTest: true})
}

// These are frozen: a later release must read them.
func TestFrozenGoldensStillPass(t *testing.T) {
	replaytest.Run(t, "../../testdata/v2/goldens", replaytest.Options{Engine: []engine.Option{engine.WithLanguages(puzzlescript.Language())}})
}

func TestTheNewestFrozenSamplesPassAndAreWrittenTheSame(t *testing.T) {
	frozen, f := folder{t, "../../testdata/v3"}, folder{t, t.TempDir()}
	replaytest.Run(t, frozen.dir, withPuzzleScript(replaytest.Options{}))

	require.NoError(t, os.CopyFS(f.dir, os.DirFS(frozen.dir)))
	f.remove("timed.golden")
	f.write("yard.design", "")
	require.NoError(t, f.check(withPuzzleScript(updateText)))
	f.save("sheds.txt", 0) // It must know which claim was deleted, and which solution was typed.
	for _, name := range []string{"timed.golden", "yard.design", "sheds.design", "sheds.level-2.golden"} {
		assert.Equal(t, frozen.read(name), f.read(name))
	}
}
