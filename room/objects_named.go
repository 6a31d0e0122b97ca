package room

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// appendObjectFacts gives a tile's objects on each sheet as their names, sorted and joined by spaces.
func (c *contents) appendObjectFacts(facts []fact, t Tile) []fact {
	l := c.layout
	b, size := &l.tables.board, l.planeWords()
	word, mask := l.bitOf(t)
	for sheet, field := range b.sheets {
		var buffer [16]string
		names, planes := buffer[:0], c.planes[sheet*len(b.Objects)*size+word:]
		for _, o := range b.byName {
			if planes[int(o)*size]&mask != 0 {
				names = append(names, b.Objects[o])
			}
		}
		facts = append(facts, nameFact(field, strings.Join(names, " ")))
	}
	return facts
}

// splitObjectFacts gives each object of a tile's facts a fact of its own, as the hash counts them.
func (l *Layout) splitObjectFacts(facts []fact) []fact {
	first := len(facts) - len(l.tables.board.sheets)
	split := slices.Clip(facts[:first])
	for _, f := range facts[first:] {
		for name := range strings.FieldsSeq(f.value.name) {
			split = append(split, nameFact(f.name, name))
		}
	}
	return split
}

// applyObjects undoes appendObjectFacts, for one sheet.
func (d draft) applyObjects(sheet int, t Tile, v Value) error {
	b := &d.layout.tables.board
	if v.form != nameForm {
		return errBadValue
	}
	for o := range b.Objects {
		d.setObject(sheet, t, ObjectID(o), false)
	}
	for name := range strings.FieldsSeq(v.name) {
		o, declared := b.object(name)
		if !declared || d.hasObject(sheet, t, o) {
			return errBadValue
		}
		d.setObject(sheet, t, o, true)
	}
	return nil
}

// objectChanges returns a plane of the tiles on which the sheets of two rooms of one layout differ.
func objectChanges(a, b *contents) []uint64 {
	changes := make([]uint64, a.layout.planeWords())
	for i, word := range a.planes {
		if word != b.planes[i] {
			changes[i%len(changes)] |= word ^ b.planes[i]
		}
	}
	return changes
}

// drawObjects puts the board's objects on the rows of a text board, where those show bare floor.
func (v View) drawObjects(rows []string) {
	l := v.r.layout
	glyphs := map[string]rune{}
	for y, row := range rows {
		line := []rune(row)
		for x, under := range line {
			stack := slices.Collect(v.Stack(Tile{X: int32(x), Y: int32(y)}))
			if len(stack) == 0 || under != rune(l.tables.floor) {
				continue
			}
			key := string(appendInts(nil, stack))
			if glyphs[key] == 0 {
				glyphs[key] = l.glyphOfStack(stack)
			}
			line[x] = glyphs[key]
		}
		rows[y] = string(line)
	}
}

// glyphOfStack falls back on the first letter of the top object.
func (l *Layout) glyphOfStack(stack []ObjectID) rune {
	glyph, _ := utf8.DecodeRuneInString(l.Objects()[stack[len(stack)-1]])
	missing := func(o ObjectID) bool { return !slices.Contains(stack, o) }
	var best []ObjectID
	for _, entry := range l.tables.board.Legend {
		if !slices.ContainsFunc(entry.Objects, missing) && higher(entry.Objects, best) {
			glyph, best = entry.Glyph, entry.Objects
		}
	}
	if !unicode.IsGraphic(glyph) {
		return '?'
	}
	return glyph
}

// higher compares two stacks from the top down.
func higher(a, b []ObjectID) bool {
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) > 0 && (len(b) == 0 || a[len(a)-1] > b[len(b)-1])
}
