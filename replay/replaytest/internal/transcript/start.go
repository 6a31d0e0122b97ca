package transcript

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/room"
)

func rowsOf(board []string) (texts []string) {
	for _, row := range board {
		texts = append(texts, bar+row+bar)
	}
	return texts
}

// inFull describes a scene's first frame: its board, what the glyphs stand for, the room's own fields, and the entities.
func inFull(v room.View, names *cast) []string {
	items := map[string][]string{}
	for _, d := range room.Diff(room.View{}, v) {
		if !goesWithoutSaying(d) {
			subject := names.subject(d)
			items[subject] = append(items[subject], names.item(d))
		}
	}
	var entities []string
	var lastID room.ID
	for e := range v.All() {
		name := names.name(e.ID(), e.Kind())
		var first []string
		if e.ID() != lastID+1 {
			first = append(first, fmt.Sprint("id=", e.ID()))
		}
		if m := motionOf(e, motion{}); m.step != room.NoDirection || !placedByName(name, e) {
			first = append(first, m.String())
		}
		entities, lastID = append(entities, sentence(name, append(first, items[name]...))), e.ID()
	}
	if v.LastID() != lastID {
		items[roomSubject] = append(items[roomSubject], fmt.Sprint(lastIDField, "=", v.LastID()))
	}
	board := v.Board()
	own := []string{sentence(roomSubject, items[roomSubject])}
	return slices.Concat(rowsOf(board), legendOf(board, v.Layout().Bounds(), items), own, entities)
}

// goesWithoutSaying reports whether a field is told by other means: by a name, a motion, or the order of the entities.
func goesWithoutSaying(d room.FieldDiff) bool {
	if d.Entity == 0 {
		return d.Tile == nil && d.Field == lastIDField
	}
	return d.Field == kindField || isMotionField(d.Field)
}

// placedByName reports whether the name says where the entity is, or the entity is nowhere.
func placedByName(name string, e room.Entity) bool {
	return strings.Contains(name, "@") || e.Carried() && e.Place() == room.Cell{}
}

// legendOf gives each glyph the fields of the first tile that shows it, and then lists the tiles that have others.
func legendOf(board []string, bounds room.Zone, items map[string][]string) (texts []string) {
	legend := map[string][]string{}
	var exceptions []string
	for y := range bounds.Height {
		var row []rune
		if int(y) < len(board) {
			row = []rune(board[y])
		}
		for x := range bounds.Width {
			glyph, tile := glyphSubject(row, int(x)), tileSubject(room.Tile{X: x, Y: y})
			if usual, seen := legend[glyph]; !seen {
				legend[glyph] = items[tile]
			} else if !slices.Equal(usual, items[tile]) {
				exceptions = append(exceptions, sentence(tile, items[tile]))
			}
		}
	}
	for _, glyph := range slices.Sorted(maps.Keys(legend)) {
		if len(legend[glyph]) > 0 {
			texts = append(texts, sentence(glyph, legend[glyph]))
		}
	}
	return append(texts, exceptions...)
}

func glyphSubject(row []rune, x int) string {
	if x >= len(row) {
		return glyphPrefix + "' '"
	}
	return glyphPrefix + "'" + string(row[x]) + "'"
}

// fact is a field of a frame that is given in full.
type fact struct{ subject, field string }

// facts are the values of such a frame, with the legend spelt out.
type facts struct {
	order  []fact
	values map[fact]string
}

func (f *facts) add(subject string, items []string) {
	for _, item := range items {
		field, value, isField := strings.Cut(item, "=")
		if !isField {
			field, value = "place", strings.TrimPrefix(item, atPrefix)
		}
		f.order, f.values[fact{subject, field}] = append(f.order, fact{subject, field}), value
	}
}

func factsOf(start []line) facts {
	f := facts{values: map[fact]string{}}
	ofTiles := map[string][]string{}
	for _, l := range start {
		switch subject, items := parseSentence(l.text); {
		case l.text == "" || isRow(l.text):
		case strings.HasPrefix(subject, tilePrefix), strings.HasPrefix(subject, glyphPrefix):
			ofTiles[subject] = items
		case subject == roomSubject, subject == settingsSubject:
			f.add(subject, items)
		default:
			f.add(subject, append([]string{"exists=true"}, items...))
		}
	}
	for y, text := range boardOf(start) {
		row := []rune(text)
		for x := range row {
			tile := tileSubject(room.Tile{X: int32(x), Y: int32(y)})
			items, isException := ofTiles[tile]
			if !isException {
				items = ofTiles[glyphSubject(row, x)]
			}
			f.add(tile, items)
		}
	}
	return f
}

// differences lists the fields in which two frames that are given in full differ.
func differences(recordedStart, actualStart []line, floor string) (texts []string) {
	recorded, actual := factsOf(recordedStart), factsOf(actualStart)
	told := map[fact]bool{}
	for _, f := range slices.Concat(actual.order, recorded.order) {
		was, now := recorded.values[f], actual.values[f]
		existence := fact{f.subject, "exists"}
		switch {
		case was == now || told[f] || told[existence]:
			continue
		case f == existence && was == "":
			texts = append(texts, f.subject+" is new")
		case f == existence:
			texts = append(texts, f.subject+" is gone")
		default:
			texts = append(texts, fmt.Sprintf("%s %s: recorded %s, actual %s", f.subject, f.field, f.spell(was, floor), f.spell(now, floor)))
		}
		told[f] = true
	}
	return texts
}

// spell words a field that is left out, as one is that holds 0, false or the first of its names.
func (f fact) spell(value, floor string) string {
	switch {
	case value != "":
		return value
	case f.field == terrainField:
		return floor
	}
	return "unset"
}
