package collection

import (
	"context"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	colourCode = regexp.MustCompile(`\x1b\[[\d;]*[mK]`)

	// CR CR LF is what a second conversion to DOS line ends leaves.
	lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
)

// normalize gives a text LF line ends and ordinary spaces. It goes piece by piece, so that it can be stopped.
func normalize(ctx context.Context, rest string) string {
	const pieceBytes = 1 << 20
	var text strings.Builder
	text.Grow(len(rest))
	for len(rest) > 0 && ctx.Err() == nil {
		end := len(rest)
		if at := strings.IndexByte(rest[min(pieceBytes, end):], '\n'); at >= 0 {
			end = pieceBytes + at + 1
		}
		text.WriteString(plainText(rest[:end]))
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

// lostByte stands in a text for each byte that was not UTF-8.
const lostByte = "\uFFFD"

// isLetter counts a lost byte as a letter, so that a title saved in another encoding is still told from a row.
func isLetter(r rune) bool { return unicode.IsLetter(r) || r == utf8.RuneError }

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
