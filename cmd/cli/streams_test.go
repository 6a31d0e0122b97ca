package cli_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/cli"
)

type outcome struct {
	status         int
	stdout, stderr string
}

func runTool(ctx context.Context, stdin io.Reader, args ...string) outcome {
	var stdout, stderr bytes.Buffer
	status := cli.Main(ctx, cli.Config{Args: args, Stdin: stdin, Stdout: &stdout, Stderr: &stderr})
	return outcome{status, stdout.String(), stderr.String()}
}

// stalled is a stream that calls reached when it is read, and then gives nothing for as long as the test lasts.
type stalled struct {
	t       *testing.T
	reached func()
}

func (s stalled) Read([]byte) (int, error) {
	s.reached()
	<-s.t.Context().Done()
	return 0, io.EOF
}

func TestAnInterruptedRecordingIsKeptAndCanBeMended(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("a.room.json", []byte(`{"map": ["@.C"]}`), 0o666))
	ctx, interrupt := context.WithCancel(t.Context())
	live := io.MultiReader(strings.NewReader("wait*600\n"), stalled{t, interrupt})

	got := runTool(ctx, live, "run", "a.room.json", "--input", "-", "--record", "a.replay")
	assert.Equal(t, 2, got.status)
	assert.Contains(t, got.stderr, "what was recorded is in a.replay")

	got = runTool(t.Context(), nil, "verify", "a.replay", "--json")
	assert.Regexp(t, `"status":"truncated".*"frames":512,`, got.stdout)
	assert.Equal(t, outcome{0, "rerecorded a.replay\n", ""}, runTool(t.Context(), nil, "rerecord", "a.replay"))
	assert.Regexp(t, `"status":"ok".*"frames":512,`, runTool(t.Context(), nil, "verify", "a.replay", "--json").stdout)
}

func TestAnInterruptedVerifyPassesNothing(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	report := filepath.Join(t.TempDir(), "report.xml")
	got := runTool(ctx, stalled{t, interrupt}, "verify", "-", "--junit", report)
	assert.Equal(t, 2, got.status)
	assert.NotContains(t, got.stdout, "ok")
	assert.NoFileExists(t, report)
}

func TestAStalledUploadMeetsTheTimeout(t *testing.T) {
	got := runTool(t.Context(), stalled{t, func() {}}, "verify", "-", "--timeout", "1ms", "--json")
	assert.Equal(t, outcome{2, `{"path":"-","status":"limit","message":"past the time limit of 1ms","frames":0}` + "\n", ""}, got)
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestEveryCommandReportsAFailedWrite(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("a.room.json", []byte(`{"map": ["@.C"]}`), 0o666))
	require.NoError(t, os.WriteFile("a.sok", []byte("#####\n#@$.#\n#####\n"), 0o666))
	require.Zero(t, runTool(t.Context(), nil, "run", "a.room.json", "--record", "a.replay").status)
	for _, line := range []string{
		"run a.room.json", "run a.room.json --json", "run a.room.json --record -", "verify a.replay", "verify a.replay --junit -",
		"check a.room.json", "check a.room.json missing.json", "inspect a.replay", "diff a.replay a.replay", "rerecord a.replay",
		"analyze a.sok", "analyze a.sok a.sok --json", "import a.sok --out out", "schema", "--version", "--help", "completion bash",
	} {
		var stderr bytes.Buffer
		assert.Equal(t, 2, cli.Main(t.Context(), cli.Config{Args: strings.Fields(line), Stdout: fullDisk{}, Stderr: &stderr}), line)
		assert.Equal(t, 1, strings.Count(stderr.String(), "no space left"), "%s: %s", line, &stderr)
	}
}
