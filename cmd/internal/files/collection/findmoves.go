package collection

import (
	"context"
	"regexp"
	"strings"
)

// A moveList is moves as written, with the text that introduces them.
type moveList struct {
	title  string
	headed bool   // Its title says that moves follow.
	unread bool   // And what follows is no moves that can be read.
	names  []line // In a file of moves alone, text that may name its level.
	lines  []line
}

const (
	headingWords = `solutions?|moves|pushes|lurd|saved?[ _-]?game|snapshot|l(?:ö|oe|\x{FFFD})sung`
	// Anything longer is never taken for a heading, a key or a title in doubt.
	maxHeadingBytes = 200
	// So many moves in a row are no word in any language.
	plainlyMoves = 16
)

var (
	heading = regexp.MustCompile(`(?i)\b(?:` + headingWords + `)(?:\b|\d)`)
	// What solvers and editors note about a solution, as in "Solution name: Dull".
	aboutMoves = regexp.MustCompile(`(?i)\b(?:name|comment|author|by|date|time|title|notes?)(?: end)?\s*:|:\s*(?:no|none|yes)$`)
	// "Solution rrU", with no colon.
	wordThenMoves = regexp.MustCompile(`(?i)^(solution|moves)\s+([lurd][\dlurd()]*)$`)
	// "rrU (3 moves)", "rrU (3/1)", "rrU # by hand".
	remarkAfterMoves = regexp.MustCompile(`\s+(?:\([^()]*[^\dlurdLURD()*, ][^()]*\)|#.*)$`)
	// "Dull", "Lulu 2". Real solutions end on a push, which is a capital.
	spelledWord = regexp.MustCompile(`^(?:(?:U[lurd]{2,5}|[LRD][lrd]?u[lurd]{1,4})\b[ ,]*)+[\d() ]*$`)
	// "D", "3D", "DULL", "dud".
	shortName = regexp.MustCompile(`^\d* ?(?:[LURD]{1,5}|[LURD]?[lurd]{1,5})$`)
)

// A moveFinder parts the text between two boards into move lists and notes.
type moveFinder struct {
	ctx   context.Context
	lines []line
	// boardFollows is false at the end of the file.
	boardFollows bool
	// expectTitle says that levels here have title lines, so that a short
	// word just before the next board is more likely one than moves.
	expectTitle bool
	// expectMoves says that levels here have moves with no heading, so that
	// the first such word is moves after all.
	expectMoves bool
	// numbered allows "12: rrU", for a file of moves alone.
	numbered bool
}

// next finds the first move list at or after lines[start], and the lines that
// it takes with its title.
func (f moveFinder) next(start int) (list moveList, at span, found bool) {
	for i := start; i < len(f.lines) && f.ctx.Err() == nil; i++ {
		first, title := f.inlineMoves(f.lines[i])
		titleAt := i
		if title == "" {
			var ok bool
			first, ok = f.startOfMoves(start, i)
			if !ok {
				continue
			}
			titleAt = f.titleOf(start, i)
			if titleAt < i {
				title = strings.TrimSuffix(f.lines[titleAt].prose(), ":")
			}
		}
		list = moveList{title: tidyName(title), headed: isHeading(title)}
		if !list.headed && isSpelledWord(first.text) {
			continue
		}
		list.lines = f.gather(first, i, list.title != "" && digitBytes.hasAll(list.title))
		end := i + len(list.lines)
		if list.headed || !f.isText(list, start, end) {
			return list, span{titleAt, end}, true
		}
	}
	return moveList{}, span{}, false
}

// inlineMoves reads "Solution: rrU". The title is empty if l is anything else.
func (f moveFinder) inlineMoves(l line) (moves line, title string) {
	if l.verbatim {
		return l, ""
	}
	text := l.prose()
	colon := strings.LastIndexAny(cutComment(text), ":=")
	if colon < 0 {
		if strings.ContainsAny(text, blanks) {
			if m := wordThenMoves.FindStringSubmatch(text); m != nil {
				l.text, title = m[2], m[1]
			}
		}
		return l, title
	}
	title = text[:colon]
	l.text = moveText(text[colon+1:])
	if (isMoves(l.text) || isDamagedMoves(l.text, 2)) &&
		(isHeading(text[:colon+1]) || f.numbered && levelNumber(title) >= 0 && !isSpelledWord(l.text)) {
		return l, title
	}
	return l, ""
}

func (f moveFinder) startOfMoves(start, i int) (line, bool) {
	l := f.lines[i]
	if l.verbatim {
		return l, false
	}
	if text := moveText(l.text); isMoves(text) || isDamagedMoves(text, plainlyMoves) {
		l.text = text
		return l, true
	}
	// Straight after a heading, less is enough: moves behind ";", a slip, or
	// only the start of a count or group.
	l.text = moveText(l.prose())
	isStart := isMoves(l.text) || isDamagedMoves(l.text, 2) ||
		l.text != "" && hasOnly(l.text, digits+"(") && f.hasMovesBelow(i)
	return l, isStart && i > start && !l.apart && isHeading(f.lines[i-1].prose())
}

// titleOf returns where the title of the moves at lines[i] is, or i.
func (f moveFinder) titleOf(start, i int) int {
	// A heading may have a few notes between it and its moves.
	const maxNotes = 8
	title := i
	for j := i - 1; j >= max(start, i-maxNotes) && !f.lines[j].verbatim; j-- {
		l := f.lines[j]
		key, value := property(l)
		if isHeading(l.prose()) && (title == i || value == "") {
			title = j
			if value == "" {
				break
			}
		}
		if l.apart || key == "" && value == "" {
			break
		}
	}
	if title == i && i > start {
		if l := f.lines[i-1]; (l.apart || i-1 == start) && isTitleLine(l) {
			return i - 1
		}
	}
	return title
}

// gather returns first, which stands for lines[i], and the lines it wraps
// onto. Where numbers are titles, a bare one starts the next list.
func (f moveFinder) gather(first line, i int, numbersAreTitles bool) []line {
	lines, kept := []line{first}, 1
	for j := i + 1; j < len(f.lines) && !f.lines[j].apart && !f.lines[j].verbatim; j++ {
		l := f.lines[j]
		if isComment(f.lines[i]) {
			l.text = l.prose()
		}
		l.text = moveText(l.text)
		isTitle := numbersAreTitles && digitBytes.hasAll(l.text) ||
			j == len(f.lines)-1 && f.boardFollows && f.expectTitle && isSpelledWord(l.text)
		runsOn := moveBytes.hasAll(l.text) || isDamagedMoves(l.text, plainlyMoves/2) || f.isSlipWithin(j)
		if l.text == "" || isTitle || !runsOn {
			break
		}
		lines = append(lines, l)
		// A bare number belongs only if moves follow it.
		if strings.ContainsAny(l.text, directions+"[]") || strings.Count(l.text, ")") > strings.Count(l.text, "(") {
			kept = len(lines)
		}
	}
	return lines[:kept]
}

// isSlipWithin reports whether lines[j] is a short damaged line with more moves after it.
func (f moveFinder) isSlipWithin(j int) bool {
	return isDamagedMoves(moveText(f.lines[j].text), 2) && f.hasMovesBelow(j)
}

func (f moveFinder) hasMovesBelow(i int) bool {
	return i+1 < len(f.lines) && !f.lines[i+1].apart && isMoves(moveText(f.lines[i+1].text))
}

// isText reports whether a list with no heading, found in lines[start:end], is
// really a title that happens to be spelled with l, u, r and d.
func (f moveFinder) isText(list moveList, start, end int) bool {
	text := list.lines[0].text
	if len(list.lines) > 1 || len(text) >= plainlyMoves {
		return false
	}
	if bare := strings.TrimRight(text, ")"); bare != "" && isDigit(bare[len(bare)-1]) {
		return true // As in "R2D2" or "D (2)".
	}
	if !f.boardFollows || end < len(f.lines) || f.expectMoves && start == 0 || !shortName.MatchString(text) {
		return false
	}
	return f.expectTitle && list.title == "" && (list.lines[0].apart || len(f.lines) == 1)
}

// moveText returns a line without its indent and any remark at its end.
func moveText(text string) string {
	text = strings.TrimLeft(cutComment(text), blanks)
	if moveBytes.hasAll(text) {
		return text
	}
	if strings.ContainsAny(text, "(#") {
		text = remarkAfterMoves.ReplaceAllString(text, "")
	}
	return strings.Trim(strings.TrimSuffix(text, "."), `"'`+"`")
}

func isSpelledWord(text string) bool {
	return len(text) < plainlyMoves && spelledWord.MatchString(text)
}

func isMoves(text string) bool {
	return moveBytes.hasAll(text) && (directionBytes.hasAny(text) || strings.HasPrefix(text, "[]"))
}

// isDamagedMoves reports whether text is at least so many moves with the odd
// slip among them. Those get an error, where other text is passed over.
func isDamagedMoves(text string, fewest int) bool {
	slips, moves := len(text)-moveBytes.count(text), directionBytes.count(text)
	return slips > 0 && moves >= fewest && slips <= 1+moves/10 && !strings.Contains(text, ":")
}

func isHeading(text string) bool {
	return len(text) >= len("lurd") && len(text) <= maxHeadingBytes && heading.MatchString(text) && !aboutMoves.MatchString(text)
}
