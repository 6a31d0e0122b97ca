package collection

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const sniffBytes = 1024

var (
	declaredCharset = regexp.MustCompile(`<\?xml[^>]*encoding\s*=\s*["']([^"']+)`)
	colourCode      = regexp.MustCompile(`\x1b\[[\d;]*[mK]`)

	// CR CR LF is what a second conversion to DOS line ends leaves.
	lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
)

// decode turns a file into UTF-8 with LF line ends and ordinary spaces.
func decode(data []byte) string {
	if enc := sniffEncoding(data); enc != nil {
		data, _ = enc.NewDecoder().Bytes(data) // Decoders replace bad bytes; they do not fail.
	}
	text := mendLegacyLines(lineEnds.Replace(string(data)))
	if strings.Contains(text, "\x1b") { // A solver's output, saved from a terminal.
		text = colourCode.ReplaceAllString(text, "")
	}
	return strings.Map(plainRune, text)
}

// sniffEncoding returns nil for UTF-8, and when the file gives no hint.
func sniffEncoding(data []byte) encoding.Encoding {
	head := data[:min(len(data), sniffBytes)]
	var zeros [2]int // At even and at odd offsets.
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	starts := func(bom string) bool { return bytes.HasPrefix(head, []byte(bom)) }
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xff\xfe"), starts("\xfe\xff"), zeros[1] > 2*zeros[0]+len(head)/8:
		return utf16.UTF16(utf16.LittleEndian, utf16.UseBOM)
	case zeros[0] > 2*zeros[1]+len(head)/8:
		return utf16.UTF16(utf16.BigEndian, utf16.UseBOM)
	case utf8.Valid(data):
		return nil // Whatever it declares: editors convert a file and leave its declaration.
	}
	if m := declaredCharset.FindSubmatch(head); m != nil && !bytes.HasPrefix(bytes.ToLower(m[1]), []byte("utf")) {
		enc, _ := htmlindex.Get(string(m[1])) // An unknown name is no hint.
		return enc
	}
	return nil
}

// mendLegacyLines reads each line that is not UTF-8 as Windows-1252. It goes
// by line because collections are pasted together from many sources.
func mendLegacyLines(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	var out strings.Builder
	for l := range strings.Lines(text) {
		if utf8.ValidString(l) {
			out.WriteString(l)
			continue
		}
		for _, b := range []byte(strings.TrimPrefix(l, "\ufeff")) {
			out.WriteRune(charmap.Windows1252.DecodeByte(b))
		}
	}
	return out.String()
}

// plainRune makes every kind of space plain, and drops what cannot be seen:
// byte order marks, Ctrl-Z, form feeds, terminal escapes.
func plainRune(r rune) rune {
	switch {
	case r == '\n', r == '\t', ' ' <= r && r <= '~':
		return r
	case r == '\u0085', r == '\u2028', r == '\u2029':
		return '\n'
	case unicode.Is(unicode.Zs, r):
		return ' '
	case unicode.IsControl(r), r == '\ufeff', r == '\u200b', unicode.Is(unicode.Bidi_Control, r):
		return -1
	}
	return r
}

// tidyName makes a title or an author one line of bounded length.
func tidyName(text string) string {
	text = firstRunes(strings.TrimSpace(text), maxNameRunes)
	return strings.Join(strings.Fields(strings.Map(plainRune, text)), " ")
}
