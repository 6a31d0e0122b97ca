package charset_test

import (
	"bytes"
	"io"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/puzzleroom/puzzleroom/internal/charset"
)

func encode(t *testing.T, as encoding.Encoding, text string) []byte {
	t.Helper()
	data, err := as.NewEncoder().Bytes([]byte(text))
	require.NoError(t, err)
	return data
}

func TestUnicodeWithItsMarkGivesTheSameText(t *testing.T) {
	const text = "€ déjà vu \uFFFD\r\n#@$.#\n"
	for _, as := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		decoded := charset.Read(encode(t, as, text+"\x1a"))
		assert.Equal(t, charset.Text{Content: text}, decoded, as)
		require.NoError(t, decoded.Err())
		assert.False(t, decoded.Lost(text), "the author wrote that U+FFFD")

		streamed, err := io.ReadAll(charset.NewReader(iotest.OneByteReader(bytes.NewReader(encode(t, as, text)))))
		require.NoError(t, err)
		assert.Equal(t, text, string(streamed), as)
	}
}

func TestNoOtherEncodingIsGuessed(t *testing.T) {
	for title, as := range map[string]encoding.Encoding{"étage": charmap.Windows1252, "ящик": charmap.Windows1251, "あい": japanese.ShiftJIS} {
		text := charset.Read(encode(t, as, "one\r\ntwo\rTitle: "+title+"\n#@$.#"))
		assert.Equal(t, [2]int{3, 8}, [2]int{text.BadLine, text.BadColumn}, title)
		require.EqualError(t, text.Err(), "line 3: this line has bytes that are not UTF-8 text; save the file as UTF-8")
		assert.Regexp(t, "^one\r\ntwo\rTitle: \uFFFD+(tage)?\n#@\\$\\.#$", text.Content)
		assert.True(t, text.Lost(text.Content))
		assert.False(t, text.Lost("#@$.#"))
	}
	for _, as := range []encoding.Encoding{
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
	} {
		require.ErrorIs(t, charset.Read(encode(t, as, "#@$.#")).Err(), charset.ErrNotUTF8, as)
	}
}

func TestAMarkDoesNotHideBadBytes(t *testing.T) {
	assert.Equal(t, charset.Text{Content: "é\uFFFD", BadLine: 1, BadColumn: 2}, charset.Read([]byte("\uFEFFé\xe9")))
}
