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
	"golang.org/x/text/encoding/unicode"

	"github.com/puzzleroom/puzzleroom/cmd/cli"
)

const (
	saveAsUTF8 = "this line has bytes that are not UTF-8 text; save the file as UTF-8"

	// In these files the first WORD is on line 2.
	wordySource = "author Ann\ntitle WORD\n(WORD)\nobjects\nBackground\nblack\n\nPlayer\nred\n\nlegend\n. = Background\np = Player\nGLYPH\n" +
		"sounds\ncollisionlayers\nBackground\nPlayer\nrules\n[ > Player ] -> [ > Player ] message WORD\nwinconditions\nsome Player\nlevels\nmessage WORD\np.\n"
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
				assert.Regexp(t, "^"+name+`: warning: line 2: `+saveAsUTF8+"\n$", stderr, command)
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

// inFolder makes the current folder one that holds some files, and returns a function that runs a command there.
func inFolder(t *testing.T, contents map[string]string) func(command string) (status int, printed string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range contents {
		require.NoError(t, os.WriteFile(name, []byte(content), 0o600))
	}
	return func(command string) (int, string) {
		var printed bytes.Buffer
		status := cli.Main(t.Context(), cli.Config{Args: strings.Fields(command), Stdout: &printed, Stderr: &printed})
		return status, printed.String()
	}
}

func TestEveryCommandWarnsOnceOfATitleInAnotherEncoding(t *testing.T) {
	_, recorded, _ := runOn(t, "a.room.json", wordyRoom, "run", "--moves", "right", "--record", "-")
	garbled := strings.ReplaceAll(recorded, "WORD", "\xc4\xe0")
	run := inFolder(t, map[string]string{
		"a.sok": strings.ReplaceAll(wordyCollection, "WORD", "\xc4\xe0"), "a.input": "right",
		"good.save": recorded, "bad.save": garbled,
	})
	for _, command := range []string{
		"test . --update", "verify good.save --rooms a.sok",
		"verify bad.save", "inspect bad.save", "export bad.save", "diff good.save bad.save", "solve --from bad.save",
		"shorten bad.save --out short.save", "render bad.save --out a.png",
	} {
		_, printed := run(command)
		assert.Equal(t, 1, strings.Count(printed, saveAsUTF8), "%s: %s", command, printed)
		assert.Contains(t, printed, "warning: line ", command)
	}
	status, _ := run("verify bad.save")
	assert.Zero(t, status)

	// Its title could still be saved as UTF-8, which a new replay would put an end to.
	status, printed := run("rerecord bad.save")
	assert.Equal(t, 2, status)
	assert.Equal(t, "bad.save: line 1: "+saveAsUTF8+"\n", printed)
	kept, err := os.ReadFile("bad.save")
	require.NoError(t, err)
	assert.Equal(t, garbled, string(kept))
}

func TestATextFileInUTF16WithoutItsMarkIsNotPassedOver(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(strings.TrimSpace(wordyCollection))
	require.NoError(t, err)
	run := inFolder(t, map[string]string{"wide.txt": wide, "notes.txt": "Caf\xe9"})
	for _, command := range []string{"check .", "solve .", "test .", "verify .", "verify notes.txt --rooms ."} {
		status, printed := run(command)
		assert.Equal(t, 2, status, command)
		assert.Regexp(t, "wide.txt: .*line 1: "+saveAsUTF8, printed, command)
		assert.NotContains(t, printed, "notes.txt", command)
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
