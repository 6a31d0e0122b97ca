package sourcetest

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// filesOf returns the text of the project's files with one ending, by path.
func filesOf(t *testing.T, ending string) map[string]string {
	t.Helper()
	texts := map[string]string{}
	require.NoError(t, filepath.WalkDir(rootDir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && path != rootDir && entry.IsDir() && (entry.Name()[0] == '.' || entry.Name() == "node_modules") {
			return fs.SkipDir
		}
		if err != nil || filepath.Ext(path) != ending {
			return err
		}
		text, err := os.ReadFile(path)
		texts[path] = string(text)
		return err
	}))
	require.NotEmpty(t, texts)
	return texts
}

func squeezed(code string) string { return strings.Join(strings.Fields(code), " ") }

func TestGoSnippetsComeFromTheSource(t *testing.T) {
	var source strings.Builder
	for _, text := range filesOf(t, ".go") {
		source.WriteString(squeezed(text))
	}
	fence := regexp.MustCompile("(?s)```go\n(.*?)```")
	for path, text := range filesOf(t, ".md") {
		for _, match := range fence.FindAllStringSubmatch(text, -1) {
			if !strings.Contains(source.String(), squeezed(match[1])) {
				t.Errorf("%s has a snippet that is in no Go file:\n%s", path, match[1])
			}
		}
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	pages, link := filesOf(t, ".md"), regexp.MustCompile(`\]\(([^):#]*)#?([^):]*)\)`)
	code := regexp.MustCompile("(?s)```.*?```")
	for path, text := range pages {
		for _, match := range link.FindAllStringSubmatch(code.ReplaceAllString(text, ""), -1) {
			target := path
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(path), match[1])
			}
			if _, err := os.Stat(target); assert.NoError(t, err, path) && match[2] != "" {
				assert.Contains(t, anchorsOf(pages[target]), match[2], "%s links to %s", path, target)
			}
		}
	}
}

func anchorsOf(page string) []string {
	var anchors []string
	punctuation := regexp.MustCompile(`[^\w -]`)
	for _, match := range regexp.MustCompile(`(?m)^#+ (.*)$`).FindAllStringSubmatch(page, -1) {
		anchors = append(anchors, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return anchors
}
