package room

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room/internal/jsonsrc"
)

// readMap leaves the width 0 if the map is of no use.
func (r *fileReader) readMap(value jsonsrc.Value) {
	r.mapOffset = value.Offset()
	before := r.source.FaultCount()
	rows, width := r.readRows(mapKey, value)
	if width == 0 || r.source.FaultCount() > before {
		if value.Exists() && r.source.FaultCount() == before {
			value.Fail("the map is empty")
		}
		return
	}
	if r.refuseAsOtherRules(rows) {
		return
	}
	r.Rows, r.Width, r.Height = rows, width, int32(len(rows))
	if !r.Tables.ragged {
		r.checkWidths(mapKey, rows, int32(utf8.RuneCountInString(rows[0])), "the first row")
	}
	r.readGlyphs()
	if r.incomplete {
		r.Rows = oneByteATile(rows)
	}
	r.firstListed = len(r.Placements)
}

// refuseAsOtherRules notes one fault for a map that is likely meant for another rule set, if the room names none.
// A slip of the shift key is no sign of that.
func (r *fileReader) refuseAsOtherRules(rows []string) bool {
	if r.RulesFor == nil || r.root.Has("rules") {
		return false
	}
	known := r.knownGlyphs()
	known += strings.ToLower(known)
	for y, row := range rows {
		rest := strings.TrimLeft(row, known)
		if rest == "" {
			continue
		}
		other := r.RulesFor(rows)
		if other != "" {
			at := r.items[mapKey][y].CharOffset(len(row) - len(rest))
			r.source.Fail(at, `unknown glyph %q; the rule set %q knows all of this map's, so add "rules": %[2]q`, rest[0], other)
		}
		return other != ""
	}
	return false
}

// oneByteATile keeps the tiles after an unknown glyph of several bytes in their columns, so that they are judged rightly.
func oneByteATile(rows []string) []string {
	for y, row := range rows {
		rows[y] = strings.Map(func(char rune) rune { return min(char, unicode.MaxASCII) }, row)
	}
	return rows
}

// readRows returns a grid's rows, and the width of the widest.
func (r *fileReader) readRows(key KeyName, value jsonsrc.Value) (rows []string, width int32) {
	const usualRows = 16
	items := make([]jsonsrc.Value, 0, usualRows)
	for item := range value.Items {
		row, _ := item.Text()
		if length := utf8.RuneCountInString(row); length > MaxMapTiles || len(rows) == MaxMapTiles {
			item.Fail("%q is past the %w of %d x %d tiles", key, commands.ErrLimit, MaxMapTiles, MaxMapTiles)
		} else {
			rows, items, width = append(rows, row), append(items, item), max(width, int32(length))
		}
	}
	r.items[key] = items
	return rows, width
}

func (r *fileReader) checkWidths(key KeyName, rows []string, width int32, model string) {
	for y, row := range rows {
		if length := utf8.RuneCountInString(row); length != int(width) {
			r.items[key][y].Fail("row %.40q is %d tiles wide, but %s is %d", row, length, model, width)
		}
	}
}

// eachGlyph visits a grid's known glyphs, by their position in known, and notes a fault at the others.
func (r *fileReader) eachGlyph(key KeyName, rows []string, known string, visit func(t Tile, glyph int)) (allKnown bool) {
	allKnown = true
	for y, row := range rows {
		if r.source.Full() {
			return false
		}
		x := 0
		for _, char := range row {
			if glyph := strings.IndexRune(known, char); glyph >= 0 {
				visit(Tile{X: int32(x), Y: int32(y)}, glyph)
			} else if !r.source.Full() {
				allKnown = false
				r.source.Fail(r.items[key][y].CharOffset(x), "unknown glyph %q; %s", char, glyphMend(char, known))
			}
			x++
		}
	}
	return allKnown
}

func glyphMend(char rune, known string) string {
	switch upper := strings.ToUpper(string(char)); {
	case char == ' ' || char == '\t' || char == '\u00a0':
		return "did you mean '" + known[:1] + "'?"
	case strings.Contains(known, upper):
		return "did you mean '" + upper + "'?"
	}
	return `expected one of "` + known + `"`
}

func (r *fileReader) knownGlyphs() string {
	known := make([]byte, len(r.Tables.glyphs))
	for i := range r.Tables.glyphs {
		known[i] = r.Tables.glyphs[i].Char
	}
	return string(known)
}

func (r *fileReader) readGlyphs() {
	r.Placements = make([]placement, 0, min(r.countEntityGlyphs(), MaxEntities))
	r.incomplete = !r.eachGlyph(mapKey, r.Rows, r.knownGlyphs(), func(t Tile, glyph int) {
		g := &r.Tables.glyphs[glyph]
		if g.Kind == "" {
			return
		}
		if len(r.Placements) == MaxEntities {
			refuseEntity(r.items[mapKey][t.Y])
			return
		}
		p := placement{Kind: r.Tables.kindNumber(g.Kind), Tile: t}
		if g.Field != "" {
			r.setValue(&p, r.Tables.kinds[p.Kind].fields.index(string(g.Field)), g.Value)
		}
		r.Placements = append(r.Placements, p)
	})
}

// countEntityGlyphs is a pass of its own, since growing a large room's list would take a sixth of the load.
func (r *fileReader) countEntityGlyphs() (count int) {
	var places [256]uint8
	for i := range r.Tables.glyphs {
		if g := &r.Tables.glyphs[i]; g.Kind != "" {
			places[g.Char] = 1
		}
	}
	for _, row := range r.Rows {
		for _, char := range []byte(row) {
			count += int(places[char])
		}
	}
	return count
}

func refuseEntity(where jsonsrc.Value) {
	where.Fail("the room is past the %w of %d entities", commands.ErrLimit, MaxEntities)
}

// readTile reads an x and a y that lie in the map. If the map is of no use, any will do.
func (r *fileReader) readTile(keys jsonsrc.Object) (Tile, bool) {
	x, xOK := r.readCoordinate(keys.Need("x"), r.Width, "wide")
	y, yOK := r.readCoordinate(keys.Need("y"), r.Height, "high")
	return Tile{X: x, Y: y}, xOK && yOK
}

func (r *fileReader) readCoordinate(value jsonsrc.Value, size int32, dimension string) (int32, bool) {
	n, ok := value.Int(math.MinInt32, math.MaxInt32)
	if ok && size > 0 && (n < 0 || n >= size) {
		value.Fail("%d is outside the map, which is %d tiles %s and counts from 0", n, size, dimension)
		return 0, false
	}
	return n, ok
}
