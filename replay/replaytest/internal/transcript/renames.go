package transcript

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/state"
)

// Renames lists the objects, kinds and terrains that have new names, as in "crate is now box", if nothing else differs
// between two transcripts. The rules are those of actual.
func Renames(recorded, actual Transcript, rules state.Rules) []string {
	changes, comparable := changedWords(recorded, actual)
	if !comparable || len(changes.gone) != len(changes.come) {
		return nil
	}
	// A new name has come in exactly the places that its old one has gone from.
	declared, successors := declaredNames(rules), map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(changes.come)) {
		if !declared[name] || changes.recorded[name] {
			return nil
		}
		places := fmt.Sprint(changes.come[name])
		successors[places] = append(successors[places], name)
	}
	var renames []string
	for _, name := range slices.Sorted(maps.Keys(changes.gone)) {
		places := fmt.Sprint(changes.gone[name])
		if declared[name] || len(successors[places]) == 0 {
			return nil
		}
		renames = append(renames, name+" is now "+successors[places][0])
		successors[places] = successors[places][1:]
	}
	return renames
}

func declaredNames(rules state.Rules) map[string]bool {
	names := map[string]bool{}
	for _, object := range rules.Board.Objects {
		names[object] = true
	}
	for _, kind := range rules.Kinds {
		names[string(kind.Name)] = true
	}
	for _, terrain := range rules.Terrain {
		names[terrain.Name] = true
	}
	return names
}

// wordChanges says how the words of two transcripts differ. A place is the number of an item, counted through the whole file.
type wordChanges struct {
	gone, come map[string][]int
	// recorded has the words of the recorded transcript, but for those in the texts of events.
	recorded map[string]bool
	place    int
}

// changedWords reports false if the transcripts differ in more than which words they use.
func changedWords(recorded, actual Transcript) (wordChanges, bool) {
	c := wordChanges{gone: map[string][]int{}, come: map[string][]int{}, recorded: map[string]bool{}}
	return c, recorded.Outcome == actual.Outcome && slices.EqualFunc(withoutGlyphs(recorded), withoutGlyphs(actual), func(was, now line) bool {
		wasSubject, wasItems := parseSentence(was.text)
		nowSubject, nowItems := parseSentence(now.text)
		return was.frame == now.frame && was.part == now.part && c.add(wasSubject, nowSubject) && slices.EqualFunc(wasItems, nowItems, c.add)
	})
}

// withoutGlyphs returns the lines with each first frame spelt out tile by tile, and without the last boards, which follow
// from the rest. A glyph may be the first letter of a name.
func withoutGlyphs(t Transcript) []line {
	var lines, start []line
	for _, l := range t.lines {
		if l.part == inStart {
			start = append(start, l)
			continue
		}
		if len(start) > 0 {
			known := factsOf(start)
			for _, f := range known.order {
				lines = append(lines, line{start[0].frame, inStart, sentence(f.subject, []string{f.field + "=" + known.values[f]})})
			}
			start = nil
		}
		if !isRow(l.text) {
			lines = append(lines, l)
		}
	}
	return lines
}

// add ignores the order of an item's words, since a tile's objects are sorted by name.
func (c *wordChanges) add(was, now string) bool {
	c.place++
	wasWords := wordsOf(was)
	if !strings.HasPrefix(was, emitsPrefix) {
		for _, name := range wasWords {
			c.recorded[name] = true
		}
	}
	if was == now {
		return true
	}
	nowWords, changed := wordsOf(now), false
	for _, name := range wasWords {
		if !slices.Contains(nowWords, name) {
			c.gone[name], changed = append(c.gone[name], c.place), true
		}
	}
	for _, name := range nowWords {
		if !slices.Contains(wasWords, name) {
			c.come[name] = append(c.come[name], c.place)
		}
	}
	return changed
}

// wordsOf keeps a place such as 3,2 as one word.
func wordsOf(item string) []string {
	return strings.FieldsFunc(item, func(r rune) bool { return strings.ContainsRune(` ="@+/#`, r) })
}
