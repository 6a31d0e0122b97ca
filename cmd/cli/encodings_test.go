package cli_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"

	"github.com/puzzleroom/puzzleroom/cmd/cli"
)

const (
	saveAsUTF8 = "this line has bytes that are not UTF-8 text; save the file as UTF-8"

	// In these files the first WORD is on line 2.
	wordySource = "author Ann\ntitle WORD\n(WORD)\nobjects\nBackground\nblack\n\nPlayer\nred\n\nlegend\n. = Background\np = Player\nGLYPH\n" +
		"sounds\ncollisionlayers\nBackground\nPlayer\nrules\n[ > Player ] -> [ > Player ] win message WORD\nwinconditions\nlevels\nmessage WORD\np.\n"
	wordyRoom       = "{\"rules\": \"sokoban\",\n\"name\": \"WORD\", \"meta\": [\"WORD\"], // WORD\n\"map\": [\"#@$.#\"]}"
	wordyCollection = "\nWORD\n#####\n#@$.#\n#####\nSolution\nR\n\nWORD 2\n######\n#@$ .#\n######\nComment: WORD\n"
)

// runOn runs a command on a file of these bytes, and leaves the file's folder out of what it prints.
func runOn(t *testing.T, name, content string, args ...string) (status int, stdout, stderr string) {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	var out, errs bytes.Buffer
	status = cli.Main(t.Context(), cli.Config{Args: append(args, filepath.Join(dir, name)), Stdout: &out, Stderr: &errs})
	tidy := strings.NewReplacer(dir+string(filepath.Separator), "")
	return status, tidy.Replace(out.String()), tidy.Replace(errs.String())
}

func TestATitleInAnotherEncodingGivesOneWarningAndTheSameLevels(t *testing.T) {
	for word, as := range map[string]encoding.Encoding{"Склад": charmap.Windows1251, "倉庫番": japanese.ShiftJIS, "Étage": charmap.Windows1252} {
		for name, text := range map[string]string{
			"a.txt":       strings.Replace(wordySource, "GLYPH", "", 1),
			"a.room.json": wordyRoom,
			"a.game.json": "{\n\"rooms\": [{\"message\": \"WORD\"}, " + wordyRoom + "]}",
			"a.sok":       wordyCollection,
		} {
			text = strings.ReplaceAll(text, "WORD", word)
			saved, err := as.NewEncoder().String(text)
			require.NoError(t, err)
			_, ids, warned := runOn(t, name, text, "check")
			require.Empty(t, warned)
			for _, command := range []string{"check", "run", "solve"} {
				status, stdout, stderr := runOn(t, name, saved, command)
				assert.Zero(t, status, "%s %s", command, name)
				assert.Regexp(t, "^"+name+`: warning: line 2, column \d+: `+saveAsUTF8+"\n$", stderr, command)
				if command == "check" {
					assert.Equal(t, ids, stdout)
				}
			}
		}
	}
}

func TestVerifyAndImportWarnOfATitleInAnotherEncoding(t *testing.T) {
	for _, command := range [][]string{{"verify"}, {"import", "--out", t.TempDir()}} {
		status, _, stderr := runOn(t, "a.sok", strings.ReplaceAll(wordyCollection, "WORD", "\xc4\xe0"), command...)
		assert.Zero(t, status)
		assert.Contains(t, stderr, "a.sok: warning: line 2: "+saveAsUTF8)
	}
}

func TestBadBytesThatBearOnPlayAreRefused(t *testing.T) {
	glyph := strings.NewReplacer("WORD", "Hall", "GLYPH", "\xe9 = Player").Replace(wordySource)
	for _, c := range []struct{ name, text, place string }{
		{"a.txt", glyph, "a.txt:14:1: "},
		{"a.room.json", `{"map": ["@.C"],` + "\n" + `"points": [{"name": "` + "\xe9" + `", "x": 0, "y": 0}]}`, "a.room.json:2:22: "},
		{"a.room.json", `{"map": ["@.C"], "entities": [{"kind": "heart", "x": 1, "y": 0,` + "\n\"tag\": \"\xe9\"}]}", "a.room.json:2:9: "},
		{"a.room.json", "{\x00}\x00", "a.room.json:1:2: "}, // UTF-16 without its mark.
		{"a.sok", "######\n#@\xa0$.#\n######\n", "line 2: "},
	} {
		status, stdout, stderr := runOn(t, c.name, c.text, "check")
		assert.Equal(t, 2, status, c.text)
		assert.Empty(t, stdout)
		assert.Contains(t, stderr, c.place+saveAsUTF8)
	}
	// A U+FFFD that is properly saved is a glyph like any other.
	status, _, _ := runOn(t, "a.txt", strings.ToValidUTF8(glyph, "\uFFFD"), "check")
	assert.Zero(t, status)
}
