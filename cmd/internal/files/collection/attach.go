package collection

import (
	"errors"
	"fmt"
	"strings"

	"github.com/puzzleroom/puzzleroom/internal/plural"
)

// maxNameLines is how far above its own title a move list's level may be named.
const maxNameLines = 4

// Attach adds the move lists of a file of moves alone to the levels that they
// are for, after any that those have. With one board, all are for it. With
// several, the text above each list must name its level, by title or as in
// "Level 3", or else there must be exactly one list for each board, in order.
// Anything else is an error, and changes nothing.
func (c *Collection) Attach(moves *Collection) error {
	if c.MovesOnly() || !moves.MovesOnly() {
		return errors.New("need one file with boards and one with moves alone")
	}
	lists := moves.loose
	if len(c.Levels) > 1 && len(lists) == 1 && len(lists[0].lines) == len(c.Levels) {
		lists = lists[0].byLine()
	}
	owners, err := c.owners(lists)
	if err != nil {
		return err
	}
	for i, list := range lists {
		c.Levels[owners[i]].add(list.solution())
	}
	return nil
}

// byLine makes each line a list of its own, unless they look like one that
// was wrapped: all as long as each other, but for a shorter last.
func (m moveList) byLine() []moveList {
	const narrowestWrap = 40
	width := len(m.lines[0].text)
	wrapped := width >= narrowestWrap
	lists := make([]moveList, len(m.lines))
	for i, l := range m.lines {
		wrapped = wrapped && (len(l.text) == width || len(l.text) < width && i == len(m.lines)-1)
		lists[i].lines = m.lines[i : i+1]
	}
	if wrapped || m.title != "" && !m.headed {
		return []moveList{m}
	}
	return lists
}

// owners returns the index of each list's level.
func (c *Collection) owners(lists []moveList) ([]int, error) {
	owners := make([]int, len(lists))
	if len(c.Levels) == 1 {
		return owners, nil
	}
	byTitle := c.indexTitles()
	var unnamed *moveList
	inOrder := len(lists) == len(c.Levels)
	for i, list := range lists {
		owner, name := list.owner(byTitle)
		switch {
		case name == "" && i > 0 && list.headed && unnamed == nil:
			owner = owners[i-1] // A second solution under the same name.
		case name == "":
			unnamed, owner = &lists[i], i
		case owner < 0 || owner >= len(c.Levels):
			return nil, atLine(list.lines[0].number,
				fmt.Errorf("these moves are for %s, but the levels are 1 to %d", excerpt(name), len(c.Levels)))
		}
		owners[i] = owner
		inOrder = inOrder && owner == i
	}
	if unnamed != nil && !inOrder {
		return nil, atLine(unnamed.lines[0].number, fmt.Errorf(
			`cannot tell which of %d boards these moves are for, with %s in the file; put a line such as "Level 2" above each`,
			len(c.Levels), plural.Count(len(lists), "move list")))
	}
	return owners, nil
}

// indexTitles maps titles in lower case to levels, and to -1 if several share one.
func (c *Collection) indexTitles() map[string]int {
	byTitle := make(map[string]int, len(c.Levels))
	for i, level := range c.Levels {
		title := strings.ToLower(level.Title)
		if _, taken := byTitle[title]; taken || title == "" {
			i = -1
		}
		byTitle[title] = i
	}
	return byTitle
}

// owner returns the level that the list names, and the name; "" if it names none.
func (m moveList) owner(byTitle map[string]int) (index int, name string) {
	number := -1
	for _, l := range m.names {
		text := notes{l}.statedTitle()
		if text == "" {
			text = tidyName(l.prose())
		}
		if i, ok := byTitle[strings.ToLower(text)]; ok && i >= 0 {
			return i, text
		}
		if n := levelNumber(text); n >= 0 && !isStatistic(text) {
			number, name = n, text
		}
	}
	if i, ok := byTitle[fmt.Sprint(number)]; ok && i >= 0 {
		return i, name // "Level 51" is the level titled "51", wherever it stands.
	}
	return number - 1, name
}

// isStatistic knows "12 moves, 3 pushes" from a level's number.
func isStatistic(text string) bool { return isDigit(text[0]) && isHeading(text) }
