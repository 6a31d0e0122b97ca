package jsontext_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/internal/jsontext"
)

func TestTooDeepFindsTheBracket(t *testing.T) {
	offset, found := jsontext.TooDeep(`[{"[[\"[": []}, [[[`, 3)
	assert.True(t, found)
	assert.Equal(t, 18, offset)
	_, found = jsontext.TooDeep(`[[[]],[[]]]`, 3)
	assert.False(t, found)
}

// Each text goes wrong where ‸ stands.
func TestCheckSaysWhereAndWhy(t *testing.T) {
	for marked, want := range map[string]string{
		`{"a" ‸1}`:        "unexpected '1' after object key; is a colon missing?",
		`{"a": [1]‸]`:     "unexpected ']' after object key:value pair; is a comma missing?",
		`[{}, true ‸1]`:   "unexpected '1' after array element; is a comma missing?",
		`{"a": 1, ‸b: 2}`: "unexpected 'b' looking for beginning of object key string; keys and names need double quotes",
		`["a", tr‸ee]`:    "unexpected 'e' in a number or a bare word; keys and names need double quotes",
		"[\"a\\\"‸\tb\"]": `unexpected '\t' in a string; is a closing quote missing, or a \ not doubled?`,
		"[1]‸\x00":        `unexpected '\x00' after top-level value`,
		"[1,‸ \n":         "it ends too soon; is a closing bracket or quote missing?",
	} {
		before, after, _ := strings.Cut(marked, "‸")
		err := jsontext.Check(before + after)
		require.EqualError(t, err, want, marked)
		assert.Equal(t, len(before), err.Offset, marked)
	}
}

func TestEveryStartOfGoodJSONIsCutAndNoMore(t *testing.T) {
	const text = `{"a\u00e9\"": [-1.5e+3, true, null, {}], "b": "é"}`
	assert.Nil(t, jsontext.Check(text))
	for length := range len(text) {
		assert.True(t, jsontext.Check(text[:length]).Cut, length)
		assert.False(t, jsontext.Check(text[:length]+"\x01").Cut, length)
	}
}

func TestAppendLeavesGlyphsReadable(t *testing.T) {
	text, err := jsontext.Append([]byte("map: "), []string{"<&>"})
	require.NoError(t, err)
	assert.Equal(t, `map: ["<&>"]`, string(text))
}

// Room ids are digests of these bytes.
func TestBuilderEscapesNoMoreThanItMust(t *testing.T) {
	var b jsontext.Builder
	b.Text("text", "<é>&\u2028/\"\\\n\x7f")
	b.Texts("none", nil)
	b.List("list", 2, func(item *jsontext.Builder, i int) {
		if i == 1 {
			item.Int("n", -1)
		}
	})
	got := b.Bytes()
	assert.Equal(t, "{\"text\":\"<é>&\u2028/"+`\"\\\u000a\u007f","list":[{},{"n":-1}]}`, string(got)) //nolint:testifylint // The very bytes matter.
	assert.True(t, json.Valid(got))
}
