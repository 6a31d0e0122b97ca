package collection

import (
	"bytes"
	"context"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"

	"github.com/puzzleroom/puzzleroom/internal/charset"
)

var (
	declaredCharset = regexp.MustCompile(`<\?xml[^>]*encoding\s*=\s*["']([^"']+)`)
	colourCode      = regexp.MustCompile(`\x1b\[[\d;]*[mK]`)

	// CR CR LF is what a second conversion to DOS line ends leaves.
	lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
)

// decode turns a file into UTF-8 with LF line ends and ordinary spaces. It goes piece by piece, so that it can be stopped.
func decode(ctx context.Context, data []byte, declared encoding.Encoding) string {
	const pieceBytes = 1 << 20
	rest := charset.DecodeDeclared(data, declared)
	var text strings.Builder
	text.Grow(len(rest))
	for len(rest) > 0 && ctx.Err() == nil {
		end := len(rest)
		if at := bytes.IndexByte(rest[min(pieceBytes, end):], '\n'); at >= 0 {
			end = pieceBytes + at + 1
		}
		text.WriteString(plainText(string(rest[:end])))
		rest = rest[end:]
	}
	return text.String()
}

func plainText(text string) string {
	text = lineEnds.Replace(text)
	if strings.Contains(text, "\x1b") { // A solver's output, saved from a terminal.
		text = colourCode.ReplaceAllString(text, "")
	}
	return strings.Map(plainRune, text)
}

// declaredEncoding returns what an XML declaration names, or nil.
func declaredEncoding(data []byte) (encoding.Encoding, error) {
	const declarationBytes = 1024
	m := declaredCharset.FindSubmatch(data[:min(len(data), declarationBytes)])
	if m == nil || bytes.HasPrefix(bytes.ToLower(m[1]), []byte("utf")) || utf8.Valid(data) {
		return nil, nil
	}
	return encodingNamed(string(m[1]))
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
