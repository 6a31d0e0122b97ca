package design_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/puzzleroom/puzzleroom/replay/replaytest/internal/design"
	"github.com/puzzleroom/puzzleroom/room"
)

func parse(t *testing.T, text string) *design.File {
	t.Helper()
	f, err := design.Parse("a.design", []byte(text))
	require.NoError(t, err)
	return f
}

// saved returns the text of a file with one entry, as the tool writes it.
func saved() string {
	e := &design.Entry{Level: 1, Tiles: design.FingerprintOf([]string{"#P.#"})}
	e.SetSolution("right*2 up")
	e.Claim(design.Needs, "[ > player | # ] -> [ player | ]")
	e.Claim(design.Needs, "event:pushed")
	e.Claim(design.Shortest, "3")
	return string((&design.File{Entries: []*design.Entry{e}}).Bytes())
}

func TestHowAFileWasSavedChangesNothing(t *testing.T) {
	clean := saved()
	require.Contains(t, clean, "level 1\n  solution right*2 up\n  shortest 3\n  needs \"[ > player | # ] -> [ player | ]\"\n  needs event:pushed\n")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	require.NoError(t, err)
	for _, text := range []string{
		clean, utf16, "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"), strings.TrimSpace(clean),
		strings.ReplaceAll(clean, "\n", " \t\n\n"), strings.ReplaceAll(clean, "\n  ", "\n"),
		strings.NewReplacer("level 1", "Level 1:", "shortest ", "Shortest:\u00a0", "puzzleroom", "Puzzleroom").Replace(clean),
	} {
		assert.Equal(t, clean, string(parse(t, text).Bytes()), "%q", text)
	}
}

func TestEveryCommentKeepsItsPlace(t *testing.T) {
	const text = `puzzleroom design 1
# About the game.

# About level 1.
level 1  # The cellar.
  # Found by Sam.
  solution right  # To the wall,
    # and then:
    up*2
  shortest 3  # Keep it so.
  positions 5000
  # The end of level 1.

level 2
  solution none

# The end.
`
	assert.Equal(t, text, string(parse(t, text).Bytes()))
}

func TestADeletedClaimStaysDeletedAndAWithdrawnOneComesBack(t *testing.T) {
	text := strings.Replace(saved(), "  shortest 3\n", "", 1)
	for range 2 {
		f := parse(t, text)
		f.Entries[0].Withdraw(f.Entries[0].Claims[1])
		f = parse(t, string(f.Bytes()))
		f.Entries[0].Claim(design.Shortest, "4")
		f.Entries[0].Claim(design.Needs, "event:pushed")
		text = string(f.Bytes())
		assert.NotContains(t, text, "shortest")
		assert.Contains(t, text, "needs event:pushed")
	}
}

func TestATypedSolutionIsNeverLost(t *testing.T) {
	require.False(t, parse(t, saved()).Entries[0].Typed())
	typed := string(parse(t, strings.Replace(saved(), "right*2 up", "up right*2 # Mine.", 1)).Bytes())

	replaced := parse(t, typed)
	require.True(t, replaced.Entries[0].Typed())
	replaced.Entries[0].SetSolution("down")
	assert.Contains(t, string(replaced.Bytes()), "  # solution up right*2  # Mine.\n  solution down\n")

	retired := parse(t, typed)
	retired.Retire(retired.Entries[0])
	retired.Entries = nil
	assert.Equal(t, "puzzleroom design 1\n\n# From a level that is gone:\n# solution up right*2  # Mine.\n", string(retired.Bytes()))
}

func TestALongSolutionIsFolded(t *testing.T) {
	e := &design.Entry{Level: 1, Tiles: design.FingerprintOf(nil)}
	e.SetSolution(strings.Repeat("left right ", 30))
	read := parse(t, string((&design.File{Entries: []*design.Entry{e}}).Bytes())).Entries[0]
	assert.Len(t, read.Solution(), 4)
	assert.False(t, read.Typed())
}

func TestFaultsNameTheirLine(t *testing.T) {
	const head = "puzzleroom design 1\nlevel 1\n"
	for text, expected := range map[string]string{
		"my notes":                            "a.design:1: it is not a design file",
		"puzzleroom design 2":                 `a.design:1: unsupported design format "2"`,
		"puzzleroom design 1\nshortest 3":     `a.design:2: "shortest" must come after`,
		head + "shortst 3":                    `a.design:3: unknown word "shortst"; did you mean "shortest"?`,
		head + "shortest 1,000":               `a.design:3: "shortest" must be followed by a whole number`,
		head + "positions 0":                  `a.design:3: "positions" must be followed by a whole number from 1`,
		head + "solution up\nsolution down":   `a.design:4: level 1 has a "solution" line already`,
		head + "level 1":                      "a.design:3: level 1 has an entry already, on line 2",
		head + "needs # what?":                `a.design:3: "needs" must be followed`,
		head + `needs "[ a ]`:                 "a.design:3: a rule in quotes",
		head + "fingerprint 12\n\nlevel 2":    "a.design:3: the fingerprint is damaged",
		head + "<<<<<<< HEAD\n  shortest 3\n": "a.design:3: unknown word",
		head + "# caf\xe9":                    "a.design:3: ",
	} {
		_, err := design.Parse("a.design", []byte(text))
		assert.ErrorContains(t, err, expected)
	}
}

func TestEntriesFollowTheirLevels(t *testing.T) {
	// Each letter is a level. A capital is that level after an edit which its solution survives, and a digit is any other.
	for _, c := range []struct{ levels, matched, gone string }{
		{"abcd", "abcd", ""},
		{"dbca", "dbca", ""},
		{"1abcd", "-abcd", ""},
		{"acd", "acd", "b"},
		{"a1cd", "abcd", ""},
		{"1234", "abcd", ""},
		{"1cda", "bcda", ""},
		{"1a2cd", "-abcd", ""},
		{"a1Bcd", "a-bcd", ""},
		{"acdB", "acdb", ""},
		{"acd1", "acd-", "b"},
		{"aabcd", "a-bcd", ""},
	} {
		var entries []*design.Entry
		for i, name := range "abcd" {
			entries = append(entries, &design.Entry{Level: room.Stage(i + 1), Tiles: design.Fingerprint(name)})
		}
		var levels []design.Fingerprint
		for _, name := range c.levels {
			levels = append(levels, design.Fingerprint(name))
		}
		matched, gone := design.Match(entries, levels, func(e *design.Entry, level int) bool {
			return strings.EqualFold(string(e.Tiles), string(levels[level]))
		})
		assert.Equal(t, c.matched, namesOf(matched), c.levels)
		assert.Equal(t, c.gone, namesOf(gone), c.levels)
	}
}

func namesOf(entries []*design.Entry) string {
	var names strings.Builder
	for _, e := range entries {
		if e == nil {
			names.WriteString("-")
		} else {
			names.WriteString(string(e.Tiles))
		}
	}
	return names.String()
}

func FuzzParse(f *testing.F) {
	f.Add(saved())
	f.Fuzz(func(t *testing.T, text string) {
		if read, err := design.Parse("a.design", []byte(text)); err == nil {
			assert.Len(t, parse(t, string(read.Bytes())).Entries, len(read.Entries))
		}
	})
}
