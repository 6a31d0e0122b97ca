package vault_test

import (
	"bytes"
	"flag"
	"strings"
	"testing"

	"example.com/vault"
	"github.com/puzzleroom/puzzleroom/cmd/cli"
	"github.com/puzzleroom/puzzleroom/replay/replaytest"
)

var update = flag.Bool("update", false, "write the goldens")

func TestGoldens(t *testing.T) {
	replaytest.Run(t, "testdata", replaytest.Options{Update: *update, Text: true, SyncTest: true, Engine: vault.Options()})
}

func TestCommandLine(t *testing.T) {
	for command, want := range map[string]string{
		"run testdata/cellar.room.json --input testdata/cellar.input":        "cleared at frame",
		"run testdata/cellar.room.json --input testdata/cellar.no-key.input": "k..@+",
		"run testdata/hunt.room.json --input testdata/hunt.input":            "(moth) at frame",
		"run testdata/hunt.room.json --input testdata/hunt.whistle.input":    "active at frame",
		"run testdata/shielded.room.json --input testdata/shielded.input":    "shields 0\nactive",
		"test --sync-test testdata":                                          "5 checked: 5 ok",
		"solve testdata/cellar.room.json":                                    "solved",
	} {
		var out bytes.Buffer
		config := cli.Config{Engine: vault.Options(), Args: strings.Fields(command), Stdout: &out, Stderr: &out}
		if status := cli.Main(t.Context(), config); status != 0 || !strings.Contains(out.String(), want) {
			t.Errorf("%s: exit status %d, and no %q in:\n%s", command, status, want, &out)
		}
	}
}
