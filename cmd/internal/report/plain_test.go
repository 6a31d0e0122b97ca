package report_test

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
)

func TestLine(t *testing.T) {
	for text, want := range map[string]string{
		`Lösung "倉庫番" C:\a`:  `Lösung "倉庫番" C:\a`,
		"\x1b[2J\a\x7f":      `\x1b[2J\a\x7f`,
		"a\r\nb\tc":          `a\r\nb\tc`,
		"\u009b\u202e\u2028": `\u009b\u202e\u2028`,
		"\x9b\xff\ufffd":     `\x9b\xff` + "\ufffd",
	} {
		assert.Equal(t, want, report.PlainLine(text))
	}
}

func TestLinesKeepsOnlyLineBreaks(t *testing.T) {
	assert.Equal(t, "a\\r\n\\x1bb\n", report.PlainLines("a\r\n\x1bb\n"))
}

func TestJSONOfEveryCharacterIsHarmlessAndReadsBack(t *testing.T) {
	var all strings.Builder
	for r := range rune(0x11000) {
		if utf8.ValidRune(r) {
			all.WriteRune(r)
		}
	}
	line, err := report.JSON(all.String())
	require.NoError(t, err)

	text, ended := strings.CutSuffix(string(line), "\n")
	assert.True(t, ended)
	assert.Equal(t, -1, strings.IndexFunc(text, func(r rune) bool {
		return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
	}))
	var back string
	require.NoError(t, json.Unmarshal(line, &back))
	assert.Equal(t, all.String(), back)
}
