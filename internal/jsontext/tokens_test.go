package jsontext_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/puzzleroom/puzzleroom/internal/jsontext"
)

func TestTokensSkipCommentsAndTakeFaultyText(t *testing.T) {
	const text = "// a [\r{\"a\\\"//\":/* ] */-1.5e3,b:[true/**/\"cut"
	var found []string
	for token := range jsontext.Tokens(text) {
		assert.Equal(t, token.Text, text[token.Offset:token.End()])
		found = append(found, token.Text)
	}
	assert.Equal(t, []string{"{", `"a\"//"`, ":", "-1.5e3", ",", "b", ":", "[", "true", `"cut`}, found)
	assert.Equal(t, "{", jsontext.First(text))
	assert.Empty(t, jsontext.First(" /* only */ // comments"))
}

func TestStandardBlanksCommentsAndTrailingCommas(t *testing.T) {
	for text, want := range map[string]string{
		`[1,/*,*/] // end`:  `[1      ]       `,
		"{\"//\":[2,],\n}":  "{\"//\":[2 ] \n}",
		"/*a\r\nb*/1":       "   \r\n   1",
		`[,] [1,,] {"a":,}`: `[,] [1,,] {"a":,}`,
		`[1, /* open ,]`:    `[1, /* open ,]`,
	} {
		assert.Equal(t, want, jsontext.Standard(text))
	}
}

func TestKeysAreThoseOfTheOuterObject(t *testing.T) {
	keys := func(text string) []string { return slices.Collect(jsontext.Keys(text)) }
	assert.Equal(t, []string{"a", "map"}, keys(`/**/{"a": {"b": "c"}, "m\u0061p" /**/ : ["d"]} {"e": 1}`))
	assert.Equal(t, []string{"a"}, keys(`{"a": [{"b": `))
	assert.Empty(t, keys(`"a": 1`))
}

func TestCursorGivesPaths(t *testing.T) {
	const text = `{"entities": [1, {"kind": "x"}], "a b": true}`
	cursor := jsontext.NewCursor(text)
	var paths []string
	for _, at := range []string{`{"ent`, `1`, `{"kind`, `"kind"`, `"x"`, `true`} {
		paths = append(paths, cursor.PathAt(strings.Index(text, at)))
	}
	assert.Equal(t, []string{"$", "entities[0]", "entities[1]", "entities[1].kind", "entities[1].kind", `["a b"]`}, paths)
}
