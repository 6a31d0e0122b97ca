package collection

import (
	"context"
	"regexp"
	"strings"
)

const (
	floors       = blanks + "-_"
	letterGlyphs = "pPbBW"
	runMarks     = digits + "()|"
	rowAlphabet  = "#.@+$*" + floors + letterGlyphs + runMarks
)

// A shape is how much one line, taken alone, looks like a row of a board.
type shape uint8

const (
	notRow     shape = iota
	sureRow          // Well formed, with walls: "#@$.#", "4#|#2-#".
	maybeRow         // Well formed, but it could be a title: "***", "-----", "2b".
	damagedRow       // Has walls, but cannot be read: "#@x.#", "3#2(-#".
	walledText       // Words between walls: a banner, unless a board is around it.
)

var (
	rowBytes, runMarkBytes, digitBytes = newByteSet(rowAlphabet), newByteSet(runMarks), newByteSet(digits)

	// In "## 12 ##" the number is no count: an encoder would merge the spaces.
	looseNumber = regexp.MustCompile(` \d+ `)
	// "#50 (3)" and its like.
	numberSign        = regexp.MustCompile(`^#\s*\d[^#|@$]*$`)
	floorBetweenWalls = regexp.MustCompile(`#[ .@+$*_-]+#`)
	// A row with words to its right. One space after a plain wall is a Markdown heading.
	rowThenWords = regexp.MustCompile(`^([ \t#.@+$*_-]*(?:#[ .@+$*_-]+#+[ \t]|###(?:  |\t)))[^#]*[\pL\x{FFFD}]{2}[^#]*$`)
)

// rowText returns the line without any remark at its end.
func rowText(text string) string {
	text = cutComment(text)
	if rowBytes.hasAll(text) {
		return text
	}
	if m := rowThenWords.FindStringSubmatch(text); m != nil {
		return strings.TrimRight(m[1], blanks)
	}
	return text
}

func shapeOf(text string) shape {
	text = strings.TrimLeft(text, blanks)
	if text == "" || digitBytes.hasAll(text) {
		return notRow
	}
	glyphs := strings.Trim(text, floors+runMarks)
	if rowBytes.hasAll(text) && !hasLooseNumber(text) {
		if _, err := measureRuns(text, nil); err == nil {
			return wellFormedShape(text, glyphs)
		}
	}
	starts, ends := strings.HasPrefix(glyphs, "#"), strings.HasSuffix(glyphs, "#")
	switch {
	case !starts && !ends, isNumberSign(text):
		return notRow
	case !isWordy(text), isRowWithLostBytes(text):
		return damagedRow
	case starts && ends:
		return walledText
	case floorBetweenWalls.MatchString(text):
		return damagedRow
	}
	return notRow
}

func wellFormedShape(text, glyphs string) shape {
	walls := strings.Count(text, "#")
	switch {
	case glyphs == "":
		return maybeRow
	case walls > 1 && !isNumberSign(text),
		walls > 0 && (hasOnly(glyphs, "#") || strings.ContainsAny(text, "@|")),
		len(text) > 1 && glyphs[0] == 'W' && glyphs[len(glyphs)-1] == 'W':
		return sureRow
	}
	return maybeRow
}

func isNumberSign(text string) bool { return digitBytes.hasAny(text) && numberSign.MatchString(text) }

func hasLooseNumber(text string) bool {
	return digitBytes.hasAny(text) && looseNumber.MatchString(strings.TrimLeft(text, blanks))
}

// isWordy tells a line of words from a row with a slip in it.
func isWordy(text string) bool {
	letters := 0
	for _, r := range text {
		if isLetter(r) && !strings.ContainsRune(letterGlyphs, r) {
			letters++
		}
	}
	return letters > max(1, countAny(text, "@$"))
}

// isRowWithLostBytes knows a row whose floor is no-break spaces in another encoding. A banner has plain spaces round its words.
func isRowWithLostBytes(text string) bool {
	return strings.Contains(text, lostByte) && strings.HasSuffix(text, "#") && hasOnly(strings.TrimLeft(text, blanks), "#.@+$*"+lostByte)
}

// markRows gives each line its shape, and joins rows that were broken in the
// middle of a count or a group.
func markRows(ctx context.Context, lines []line) []line {
	out := lines[:0]
	for i := 0; i < len(lines) && ctx.Err() == nil; i++ {
		l := lines[i]
		if !l.verbatim {
			text, used := joinBrokenRow(lines[i:])
			l.shape = shapeOf(text)
			if l.shape != notRow || used > 1 {
				l.text = text
			}
			i += used - 1
		}
		out = append(out, l)
	}
	return out
}

// joinBrokenRow returns the row that starts at lines[0], and how many lines it takes.
func joinBrokenRow(lines []line) (text string, used int) {
	text = rowText(lines[0].text)
	if !strings.Contains(text, "#") || !rowBytes.hasAll(text) || !runMarkBytes.hasAny(text) {
		return text, 1
	}
	bare := strings.TrimLeft(text, blanks)
	isTitle := isNumberSign(bare) || strings.Contains(bare, " ") && !strings.ContainsAny(bare, "|@$")
	parts, depth := []string{text}, 0
	for _, next := range lines[1:] {
		last := parts[len(parts)-1]
		depth += strings.Count(last, "(") - strings.Count(last, ")")
		rest := strings.TrimLeft(cutComment(next.text), blanks)
		if depth <= 0 && !isDigit(last[len(last)-1]) || next.apart || rest == "" || !rowBytes.hasAll(rest) {
			break
		}
		if isTitle && len(parts) == 1 && rest[0] != '0' { // No count starts with 0.
			break
		}
		parts = append(parts, rest)
	}
	return strings.Join(parts, ""), len(parts)
}

// pieces counts what stands on some rows.
type pieces struct{ players, boxes, goals int64 }

func (p *pieces) add(glyph byte, times int64) {
	switch glyph {
	case '@', '+', 'p', 'P':
		p.players += times
	case '$', '*', 'b', 'B':
		p.boxes += times
	}
	switch glyph {
	case '.', '+', '*', 'P', 'B':
		p.goals += times
	}
}

func (p pieces) plus(q pieces) pieces {
	return pieces{p.players + q.players, p.boxes + q.boxes, p.goals + q.goals}
}

func (p pieces) playable() bool { return p.players == 1 && p.boxes > 0 && p.boxes == p.goals }

func countPieces(rows []line) (p pieces) {
	for _, row := range rows {
		switch row.shape {
		case walledText:
		case damagedRow:
			p.players += int64(countAny(row.text, "@"))
			p.boxes += int64(countAny(row.text, "$"))
		default:
			_, _ = measureRuns(row.text, p.add) // Its shape says that it is well formed.
		}
	}
	return p
}
