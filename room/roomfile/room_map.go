package roomfile

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/room/roomfile/internal/jsonsrc"
)

// readMap leaves the map nil if it is of no use. Its glyphs are checked when the room is built.
func (r *roomReader) readMap(value jsonsrc.Value, namesRules bool) {
	before := r.json.FaultCount()
	rows, width := r.readRows(room.MapKey, value)
	switch {
	case r.json.FaultCount() > before || !value.Exists():
	case width == 0:
		value.Fail("the map is empty")
	case namesRules || !r.refuseAsOtherRules(rows):
		r.Map, r.Width, r.Height = rows, width, int32(len(rows))
	}
}

// refuseAsOtherRules notes one fault for a map that is likely meant for another rule set than the default.
// A slip of the shift key is no sign of that.
func (r *roomReader) refuseAsOtherRules(rows []string) bool {
	known := glyphsOf(r.schema)
	known += strings.ToLower(known)
	for y, row := range rows {
		rest := strings.TrimLeft(row, known)
		if rest == "" {
			continue
		}
		other := slices.IndexFunc(r.known.Rules, func(d Declared) bool { return hasOnly(rows, glyphsOf(d.Schema)) })
		if other >= 0 {
			at := r.offsetOf(room.Flaw{Key: room.MapKey, Item: y, Column: len(row) - len(rest)})
			r.json.Fail(at, `unknown glyph %q; the rule set %q knows all of this map's, so add "rules": %[2]q`, rest[0], r.known.Rules[other].Name)
		}
		return other >= 0
	}
	return false
}

func glyphsOf(schema *room.Schema) string {
	glyphs := schema.MapGlyphs()
	chars := make([]byte, len(glyphs))
	for i := range glyphs {
		chars[i] = glyphs[i].Char
	}
	return string(chars)
}

func hasOnly(rows []string, glyphs string) bool {
	return !slices.ContainsFunc(rows, func(row string) bool { return strings.Trim(row, glyphs) != "" })
}

// readRows returns a grid's rows, and the width of the widest.
func (r *roomReader) readRows(key room.KeyName, value jsonsrc.Value) (rows []string, width int32) {
	const usualRows = 16
	rows = make([]string, 0, usualRows)
	offsets := make([]int, 0, usualRows)
	for item := range value.Items {
		row, _ := item.Text()
		length := utf8.RuneCountInString(row)
		if length > room.MaxMapTiles || len(rows) == room.MaxMapTiles {
			item.Fail("%q is past the %w of %d x %[3]d tiles", key, commands.ErrLimit, room.MaxMapTiles)
			break
		}
		rows = append(rows, row)
		offsets = append(offsets, item.Offset())
		width = max(width, int32(length))
	}
	r.keys = append(r.keys, keyPlaces{key, value.Offset(), offsets})
	return rows, width
}

// readTile reads an x and a y that lie in the map. If the map is of no use, any will do.
func (r *roomReader) readTile(keys jsonsrc.Object) (room.Tile, bool) {
	x, xOK := readCoordinate(keys.Need("x"), r.Width, "wide")
	y, yOK := readCoordinate(keys.Need("y"), r.Height, "high")
	return room.Tile{X: x, Y: y}, xOK && yOK
}

func readCoordinate(value jsonsrc.Value, size int32, dimension string) (int32, bool) {
	n, ok := value.Int(math.MinInt32, math.MaxInt32)
	if ok && size > 0 && (n < 0 || n >= size) {
		value.Fail("%d is outside the map, which is %d tiles %s and counts from 0", n, size, dimension)
		return 0, false
	}
	return n, ok
}
