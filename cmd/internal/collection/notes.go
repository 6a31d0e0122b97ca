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

// property reads "Key: value", with the key in lower case. Both are empty
// unless the key is one that notes use.
func property(l line) (key, value string) {
	key, value, ok := strings.Cut(l.prose(), ":")
	if !ok || l.verbatim || len(key) > maxHeadingBytes {
		return "", ""
	}
	key = strings.ToLower(strings.TrimSpace(key))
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
	// afterMoves is where the notes that follow the last move list start.
	afterMoves int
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
		if !keep(list) {
			continue
		}
		titleLine := f.lines[at.from]
		g.addNotes(f.lines[start:at.from])
		if f.numbered {
			titleLine.text = list.title
			list.names = append([]line{titleLine}, g.notes[max(g.afterMoves, len(g.notes)-maxNameLines):]...)
		}
		g.lists = append(g.lists, list)
		g.afterMoves, start = len(g.notes), at.to
	}
	if rest := f.lines[start:]; len(rest) > 0 && f.boardFollows {
		last := rest[len(rest)-1]
		g.touchesNext = !boardIsApart
		if !hasWords(last.text) && !last.verbatim {
			g.ornament = tidyName(last.prose())
		}
	}
	g.addNotes(f.lines[start:])
	return g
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
