package collection

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	// Keys that mark a line as a note. A line with any other may be a title,
	// as "Part 2: The cellar" is.
	noteKey = regexp.MustCompile(`^(?:title|name|authors?|collection|set|copyright|game|variant|id|` +
		`comments?|description|notes?|difficulty|date|created|e-?mail|url|https?|homepage|web ?site|` +
		`view|size|boxorder|goalorder|solver|solutions?|own solution|optimizer|optimality|` +
		`moves|pushes|time|best|from|to|subject)(?:[ _/-][\pL _-]*)?$`)
	// "12", "#12", "Level 12", "Maze: 12", "12. The cellar".
	numberedTitle = regexp.MustCompile(`(?i)^(?:level|puzzle|maze|problem|screen|stage|no|nr)?[ :.#_-]*(\d{1,9})(?:$|[ :.)'"])`)
)

// property reads "Key: value" or "Key = value", with the key in lower case. Both are empty
// unless the key is one that notes use.
func property(l line) (key, value string) {
	text := l.prose()
	sign := strings.IndexAny(text, ":=")
	if sign < 0 || sign > maxHeadingBytes || l.verbatim {
		return "", ""
	}
	key, value = strings.ToLower(strings.TrimSpace(text[:sign])), text[sign+1:]
	if !noteKey.MatchString(key) {
		return "", ""
	}
	return key, strings.TrimSpace(value)
}

func isTitleLine(l line) bool {
	key, _ := property(l)
	return key == "" && !l.verbatim && hasWords(l.text)
}

// levelNumber returns the number that a title starts with, or -1.
func levelNumber(title string) int {
	m := numberedTitle.FindStringSubmatch(title)
	if m == nil {
		return -1
	}
	n, _ := strconv.Atoi(m[1]) // Nine digits always fit.
	return n
}

// notes are lines of text.
type notes []line

// value returns the first value under the first of the keys that has one.
func (n notes) value(keys ...string) string {
	best, found := len(keys), ""
	for _, l := range n {
		key, value := property(l)
		for rank, wanted := range keys[:best] {
			if key == wanted && value != "" {
				best, found = rank, value
			}
		}
	}
	return tidyName(found)
}

func (n notes) statedTitle() string { return n.value("title", "name") }

func (n notes) author() string { return n.value("author", "authors") }

// firstTitleLine returns the first line that could be a title.
func (n notes) firstTitleLine() string {
	for _, l := range n {
		if isTitleLine(l) {
			return tidyName(l.prose())
		}
	}
	return ""
}

// A gap is the text before the first board, between two, or after the last.
type gap struct {
	notes notes // Without move lists, their titles, and lines that have no words.
	lists []moveList
	// The notes before the first move list end at beforeMoves, and those after the last start at afterMoves.
	beforeMoves, afterMoves int
	// touchesNext says that no blank line parts the notes from the next board.
	touchesNext bool
	// ornament is a line without words just before the next board, such as "***".
	ornament string
}

// newGap sorts the finder's lines, whose storage it takes over. boardIsApart
// says that a blank line comes before the next board.
func newGap(f moveFinder, boardIsApart bool, keep func(moveList) bool) gap {
	g := gap{notes: f.lines[:0]}
	start := 0
	for from := 0; len(g.lists) <= maxMoveLists; {
		list, at, found := f.next(from)
		if !found {
			break
		}
		from = at.to
		if keep(list) {
			g.addText(f, f.lines[start:at.from], func(above moveList) bool {
				// Words between a heading and its moves are a remark.
				return keep(above) && (list.headed || hasOnlyMoveLetters(above.lines[0].text))
			})
			g.addList(f, list, f.lines[at.from])
			start = at.to
		}
	}
	if rest := f.lines[start:]; len(rest) > 0 && f.boardFollows {
		last := rest[len(rest)-1]
		g.touchesNext = !boardIsApart
		if !hasWords(last.text) && !last.verbatim {
			g.ornament = tidyName(last.prose())
		}
	}
	g.addText(f, f.lines[start:], keep)
	if len(g.lists) == 0 {
		g.beforeMoves = len(g.notes)
	}
	return g
}

func (g *gap) addList(f moveFinder, list moveList, titleLine line) {
	if f.numbered {
		titleLine.text = list.title
		list.names = append([]line{titleLine}, g.notes[max(g.afterMoves, len(g.notes)-maxNameLines):]...)
	}
	if len(g.lists) == 0 {
		g.beforeMoves = len(g.notes)
	}
	g.lists = append(g.lists, list)
	g.afterMoves = len(g.notes)
}

// addText takes lines in which the finder found no moves. They are notes, but for what stands under a solution's heading.
func (g *gap) addText(f moveFinder, lines []line, keep func(moveList) bool) {
	start := 0
	for i := 0; i < len(lines) && f.ctx.Err() == nil; i++ {
		list, used := unreadMoves(lines[i:], f.boardFollows || f.numbered)
		if used > 0 && keep(list) {
			g.addNotes(lines[start:i])
			g.addList(f, list, lines[i])
			start = i + used
			i = start - 1
		}
	}
	g.addNotes(lines[start:])
}

// addNotes keeps the lines that have words. The others, such as rules and a
// bare ";", part paragraphs as blank lines do.
func (g *gap) addNotes(lines []line) {
	apart := false
	for _, l := range lines {
		if !l.verbatim && !hasWords(l.text) {
			apart = true
			continue
		}
		l.apart = apart || l.apart && !l.continuesComment(g.notes)
		apart = false
		g.notes = append(g.notes, l)
	}
}

func (l line) continuesComment(above notes) bool {
	return l.verbatim && len(above) > 0 && above[len(above)-1].verbatim
}

// lastParagraph returns where the last paragraph after any moves starts.
func (g *gap) lastParagraph() int {
	for i := len(g.notes) - 1; i > g.afterMoves; i-- {
		if g.notes[i].apart {
			return i
		}
	}
	return g.afterMoves
}
