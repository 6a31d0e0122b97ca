package replaytest_test

import (
	"os"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/replay/replaytest"
)

// A test that has to fail needs a process of its own.
func TestRunFailsTheCallersTest(t *testing.T) {
	const dirVariable, updateVariable = "PUZZLEROOM_TEST_GOLDENS", "PUZZLEROOM_TEST_UPDATE"
	if dir := os.Getenv(dirVariable); dir != "" {
		update := os.Getenv(updateVariable) != ""
		replaytest.Run(t, dir, replaytest.Options{Update: update, Force: update})
		return
	}
	if testing.Short() {
		t.Skip("skipped in short mode")
	}
	failureOn := func(dir string) string {
		self, err := os.Executable()
		require.NoError(t, err)
		child := exec.CommandContext(t.Context(), self, "-test.v", "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), dirVariable+"="+dir)
		output, err := child.CombinedOutput()
		require.Error(t, err, "%s", output)
		return string(output)
	}
	assert.Contains(t, failureOn(t.TempDir()), "nothing to check")

	f := newFolder(t, hall)
	f.write("hall.back.input", "left")
	output := failureOn(f.dir)
	assert.Contains(t, output, "--- PASS: "+t.Name()+"/hall ")
	assert.Contains(t, output, "--- FAIL: "+t.Name()+"/hall.back ")
	assert.Contains(t, output, "hall.back.replay is missing")

	// A forced update logs the changed outcome. The faulty script is there to fail the process.
	f.write("hall.room.json", lane)
	f.write("hall.input", laneInput)
	require.NoError(t, f.check(replaytest.Options{Update: true}))
	f.write("hall.input", "right*47")
	f.write("hall.back.input", "lfet")
	t.Setenv(updateVariable, "yes")
	output = failureOn(f.dir)
	assert.Contains(t, output, "--- PASS: "+t.Name()+"/hall ")
	assert.Contains(t, output, "hall.replay: was cleared at frame 48, now active at frame 47")
}
