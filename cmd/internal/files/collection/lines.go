package collection

import (
	"context"
	"strings"
	"unicode"
)

const (
	digits = "0123456789"
	blanks = " \t"
)

// A line is one line that is not blank. It is kept small: a file may hold millions.
type line struct {
	text     string
	number   int32
	shape    shape
	apart    bool // A blank line, or the start of the file, comes before it.
	verbatim bool // It is inside a comment block.
}

// splitLines drops blank lines, mail quoting, "::" comments and code fences.
func splitLines(ctx context.Context, text string) []line {
	count := 0
	for range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' }) {
		if ctx.Err() != nil {
			return nil
		}
		count++
	}
	lines := make([]line, 0, count)
	number, apart := int32(0), true
	for raw := range strings.Lines(text) {
		if ctx.Err() != nil {
			return nil
		}
		number++
		raw = strings.TrimRight(unquote(raw), blanks+"\n")
		bare := strings.TrimLeft(raw, blanks)
		switch {
		case bare == "", isFence(bare):
			apart = true
		case strings.HasPrefix(bare, "::"):
			// It is as good as blank, except that wrapped moves run on past it.
			apart = apart || !moveBytes.hasAll(firstRunes(lines[len(lines)-1].text, plainlyMoves))
		default:
			lines = append(lines, line{text: raw, number: number, apart: apart})
			apart = false
		}
	}
	markCommentBlocks(lines)
	return lines
}

// unquote removes mail quoting. It leaves the space after the last ">", which
// may be floor; if it is not, it goes with the board's indent.
func unquote(text string) string {
	prefix := text[:len(text)-len(strings.TrimLeft(text, blanks+">"))]
	return text[strings.LastIndexByte(prefix, '>')+1:]
}

func isFence(text string) bool {
	return strings.HasPrefix(text, "```") || strings.EqualFold(text, "[code]") || strings.EqualFold(text, "[/code]")
}

// markCommentBlocks marks from each "Comment-End:" back to its "Comment:". A
// "Comment:" with no end is one line, so that it cannot swallow levels.
func markCommentBlocks(lines []line) {
	start := -1
	for i, l := range lines {
		key, _, isProperty := strings.Cut(l.prose(), ":")
		if len(key) < len("comment") || !strings.EqualFold(key[:len("comment")], "comment") {
			continue
		}
		switch rest := strings.ToLower(strings.Trim(key[len("comment"):], " -_")); {
		case rest == "" && isProperty:
			start = i
		case rest == "end" && start >= 0:
			for j := start; j <= i; j++ {
				lines[j].verbatim = true
			}
			start = -1
		}
	}
}

// prose returns the line as text for people, without its comment mark.
func (l line) prose() string {
	text := strings.TrimLeft(l.text, blanks+";")
	for _, mark := range [...]string{"//", "% ", "# ", "## ", "### "} {
		if rest, ok := strings.CutPrefix(text, mark); ok {
			return strings.Trim(strings.TrimSuffix(rest, " "+strings.TrimSpace(mark)), blanks)
		}
	}
	return text
}

// cutComment removes a comment from the end of a row or a line of moves.
func cutComment(text string) string {
	for _, mark := range [...]string{";", "::", "//"} {
		text, _, _ = strings.Cut(text, mark)
	}
	return strings.TrimRight(text, blanks)
}

func hasOnly(text, alphabet string) bool { return strings.TrimLeft(text, alphabet) == "" }

// A byteSet is an alphabet that every line is held to, several times. Package strings would build its table for each.
type byteSet [256]bool

func newByteSet(alphabet string) *byteSet {
	var set byteSet
	for _, b := range []byte(alphabet) {
		set[b] = true
	}
	return &set
}

// count returns how many of the text's bytes are in the set.
func (s *byteSet) count(text string) (n int) {
	for i := range len(text) {
		if s[text[i]] {
			n++
		}
	}
	return n
}

func (s *byteSet) hasAll(text string) bool { return s.count(text) == len(text) }

func (s *byteSet) hasAny(text string) bool { return s.count(text) > 0 }

func countAny(text, alphabet string) (n int) {
	for i := range len(text) {
		if strings.IndexByte(alphabet, text[i]) >= 0 {
			n++
		}
	}
	return n
}

func hasWords(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return isLetter(r) || unicode.IsDigit(r) })
}
