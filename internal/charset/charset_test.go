package charset_test

import (
	"bufio"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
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

func TestEachEncodingGivesTheSameText(t *testing.T) {
	const text = "€ déjà vu\r\n#@$.#\n"
	for i, as := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
	} {
		assert.Equal(t, text, string(charset.Decode(encode(t, as, text+"\x1a"))), i)
	}
}

func TestPastedLinesAreDecodedOneByOne(t *testing.T) {
	assert.Equal(t, "é\ré\né", string(charset.Decode([]byte("\uFEFF\xe9\ré\n\xe9"))))
}

func TestADeclarationYieldsToUnicode(t *testing.T) {
	for _, as := range []encoding.Encoding{charmap.KOI8R, unicode.UTF8, unicode.UTF16(unicode.BigEndian, unicode.UseBOM)} {
		assert.Equal(t, "ящик", string(charset.DecodeDeclared(encode(t, as, "ящик"), charmap.KOI8R)))
	}
}

func TestStream(t *testing.T) {
	for saved, want := range map[string]string{"up": "up", "u\x00p\x00": "up", "\xfe\xff\x00u": "\uFEFFu"} {
		in, err := charset.Stream(bufio.NewReader(strings.NewReader(saved)))
		require.NoError(t, err)
		text, err := io.ReadAll(in)
		require.NoError(t, err)
		assert.Equal(t, want, string(text))
	}
}
