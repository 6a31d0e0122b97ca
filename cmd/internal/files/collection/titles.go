package collection

import "strings"

// Text between two boards may speak of either. Blank lines settle most cases;
// for the rest, the two ends of the file show which way its writer goes.
type habit struct {
	keysLead     bool // "Title:" comes before its board.
	titlesFollow bool // A bare title comes after its board.
	// noteKeys are those that are notes even alone before a board: ours, and those of the notes after the last board.
	noteKeys map[string]bool
}

// findHabit takes a file's gaps, one more than it has boards.
func findHabit(gaps []gap) habit {
	h := habit{keysLead: doKeysLead(gaps), titlesFollow: doTitlesFollow(gaps), noteKeys: map[string]bool{}}
	for key := range strings.FieldsSeq("title name author authors collection set copyright game variant comment") {
		h.noteKeys[key] = true
	}
	for _, l := range gaps[len(gaps)-1].notes {
		key, _ := property(l)
		h.noteKeys[key] = true
	}
	return h
}

// loneLine returns a title that is spelled like a note, as "Time: the cellar" is, if it stands alone before the next board.
func (h habit) loneLine(g *gap) string {
	paragraph := g.notes[g.lastParagraph():]
	if len(paragraph) != 1 || len(g.lists) > 0 && !paragraph[0].apart {
		return ""
	}
	if key, _ := property(paragraph[0]); key == "" || h.noteKeys[key] || isHeading(key) {
		return ""
	}
	return tidyName(paragraph[0].prose())
}

func doKeysLead(gaps []gap) bool {
	endsInTitle := func(g *gap) bool { return g.notes[g.lastParagraph():].statedTitle() != "" }
	last := len(gaps) - 1
	return endsInTitle(&gaps[0]) && gaps[last].notes.statedTitle() == "" && (last == 1 || endsInTitle(&gaps[1]))
}

func doTitlesFollow(gaps []gap) bool {
	hugging := len(gaps) > 2 // Every gap is one paragraph that touches only the board above.
	for i := 1; i < len(gaps); i++ {
		g := &gaps[i]
		if len(g.notes) == 0 || !isTitleLine(g.notes[0]) || g.notes[0].apart && g.touchesNext && g.lastParagraph() == 0 {
			return false
		}
		hugging = hugging && !g.notes[0].apart && !g.touchesNext && (g.lastParagraph() == 0 || i == len(gaps)-1)
	}
	before := gaps[0].notes[habit{}.leadStart(&gaps[0], true):].firstTitleLine()
	switch after := levelNumber(gaps[1].notes[0].prose()); {
	case levelNumber(before) >= 0, after == 2:
		return false
	case after == 1:
		return true
	}
	return hugging || before == "" && (len(gaps) > 2 || !gaps[1].notes[0].apart || isComment(gaps[1].notes[0]))
}

// leadStart returns where the notes that introduce the next board start. Those
// before them are about the board above, or in the header about the file.
func (h habit) leadStart(g *gap, isHeader bool) int {
	start, none := g.lastParagraph(), len(g.notes)
	paragraph := g.notes[start:]
	if len(paragraph) == 0 {
		return none
	}
	first, last := paragraph[0], paragraph[len(paragraph)-1]
	touchesAbove := !first.apart && !isHeader
	switch {
	case h.keysLead && paragraph.statedTitle() != "" && (g.touchesNext || !touchesAbove):
		return start
	case h.titlesFollow:
		return none
	case len(g.notes) == 1 && isTitleLine(first): // The only line of text before a board.
		return start
	case touchesAbove && !g.touchesNext && (levelNumber(last.prose()) < 0 || len(paragraph) > 1 && !isComment(last)):
		return none
	case isHeader && levelNumber(first.prose()) >= 0:
		return start
	case isHeader && !isTitleLine(last):
		return g.numberedLead(start)
	case touchesAbove, isHeader:
		if isTitleLine(last) && (len(paragraph) == 1 || g.touchesNext || levelNumber(last.prose()) >= 0) {
			return none - 1
		}
		return none
	case g.touchesNext, isTitleLine(first) && (len(paragraph) == 1 || isComment(first) || levelNumber(first.prose()) >= 0):
		return start
	}
	return g.numberedLead(start)
}

// numberedLead finds a title such as "Level 2" that has a paragraph of notes
// between it and its board.
func (g *gap) numberedLead(paragraph int) int {
	if i := paragraph - 1; i >= g.afterMoves && g.notes[i].apart && levelNumber(g.notes[i].prose()) >= 0 {
		return i
	}
	return len(g.notes)
}

func isComment(l line) bool { return strings.HasPrefix(strings.TrimLeft(l.text, blanks), ";") }
