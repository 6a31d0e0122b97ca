package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A page shows a whole file after "`NAME`:", and commands with what they print in a console block.
var docBlock = regexp.MustCompile("(?s)(?:`([\\w./-]+)`:\n\n```\\w+|```console)\n(.*?)```")

// omission stands for output that a page leaves out.
const omission = "[...]"

func TestTheDocsShowWhatHappens(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no shell here")
	}
	for _, page := range []string{"analysis.md", "cli.md", "sokoban.md", "solver.md", "tiled.md"} {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile("../../docs/" + page)
			require.NoError(t, err)
			dir := t.TempDir()
			require.NoError(t, os.CopyFS(filepath.Join(dir, "tiled"), os.DirFS("../../docs/tiled")))
			lodestone, err := os.ReadFile("../internal/rooms/data/lodestone.txt")
			require.NoError(t, err)
			require.NoError(t, os.WriteFile(filepath.Join(dir, "lodestone.txt"), lodestone, 0o666))
			blocks := docBlock.FindAllStringSubmatch(string(text), -1)
			require.NotEmpty(t, blocks)
			for _, block := range blocks {
				if name, body := block[1], block[2]; name == "" {
					runSession(t, dir, body)
				} else {
					require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
					require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(body), 0o666))
				}
			}
		})
	}
}

func runSession(t *testing.T, dir, session string) {
	t.Helper()
	for _, step := range regexp.MustCompile(`(?m)^\$ `).Split(session, -1)[1:] {
		line, want, _ := strings.Cut(step, "\n")
		command := exec.CommandContext(t.Context(), "sh", "-c", line)
		command.Dir = dir
		got, _ := command.CombinedOutput() // The pages show failures too, and those show in what is printed.
		pattern := strings.ReplaceAll(regexp.QuoteMeta(want), regexp.QuoteMeta(omission), "(?s:.*)")
		if !regexp.MustCompile(`\A` + pattern + `\z`).Match(got) {
			assert.Equal(t, want, string(got), line)
		}
	}
}
