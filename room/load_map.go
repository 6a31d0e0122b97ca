package room

import (
	"cmp"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room/internal/jsonsrc"
)

// readMap leaves the width 0 if the map is of no use.
func (ld *loader) readMap(value jsonsrc.Value) {
	ld.mapOffset = value.Offset()
	before := ld.source.FaultCount()
	rows, width := ld.readRows(mapKey, value)
	if width == 0 || ld.source.FaultCount() > before {
		if value.Exists() && ld.source.FaultCount() == before {
			value.Fail("the map is empty")
		}
		return
	}
	ld.rows, ld.width, ld.height = rows, width, int32(len(rows))
	ld.gridWidth, ld.gridHeight = ld.width+2, ld.height+2
	if !ld.ragged {
		ld.checkWidths(mapKey, rows, int32(utf8.RuneCountInString(rows[0])), "the first row")
	}
	if ld.readGlyphs(); ld.incomplete {
		ld.rows = oneByteATile(rows)
	}
	ld.firstListed = len(ld.placements)
}

// oneByteATile keeps the tiles after an unknown glyph of several bytes in their columns, so that they are judged rightly.
func oneByteATile(rows []string) []string {
	for y, row := range rows {
		rows[y] = strings.Map(func(char rune) rune { return min(char, unicode.MaxASCII) }, row)
	}
	return rows
}

// readRows returns a grid's rows, and the width of the widest.
func (ld *loader) readRows(key KeyName, value jsonsrc.Value) (rows []string, width int32) {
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
	ld.items[key] = items
	return rows, width
}

func (ld *loader) checkWidths(key KeyName, rows []string, width int32, model string) {
	for y, row := range rows {
		if length := utf8.RuneCountInString(row); length != int(width) {
			ld.items[key][y].Fail("row %.40q is %d tiles wide, but %s is %d", row, length, model, width)
		}
	}
}

// eachGlyph visits a grid's known glyphs, by their position in known, and notes a fault at the others.
func (ld *loader) eachGlyph(key KeyName, rows []string, known string, visit func(t Tile, glyph int)) (allKnown bool) {
	allKnown = true
	for y, row := range rows {
		x := 0
		for _, char := range row {
			if ld.source.Full() {
				return false
			}
			if glyph := strings.IndexRune(known, char); glyph >= 0 {
				visit(Tile{int32(x), int32(y)}, glyph)
			} else {
				allKnown = false
				ld.source.Fail(ld.items[key][y].CharOffset(x), "unknown glyph %q; %s", char, glyphMend(char, known))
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

func (ld *loader) readGlyphs() {
	known := make([]byte, len(ld.glyphs))
	for i := range ld.glyphs {
		known[i] = ld.glyphs[i].Char
	}
	ld.placements = make([]placement, 0, min(ld.countEntityGlyphs(), MaxEntities))
	ld.incomplete = !ld.eachGlyph(mapKey, ld.rows, string(known), func(t Tile, glyph int) {
		g := &ld.glyphs[glyph]
		if g.Kind == "" {
			return
		}
		if len(ld.placements) == MaxEntities {
			refuseEntity(ld.items[mapKey][t.Y])
			return
		}
		p := placement{kind: ld.kindNumber(g.Kind), tile: t}
		if g.Field != "" {
			ld.setValue(&p, ld.kinds[p.kind].fields.index(string(g.Field)), g.Value)
		}
		ld.placements = append(ld.placements, p)
	})
}

// countEntityGlyphs is a pass of its own, since growing a large room's list would take a sixth of the load.
func (ld *loader) countEntityGlyphs() (count int) {
	var places [256]uint8
	for i := range ld.glyphs {
		places[ld.glyphs[i].Char] = uint8(bit(ld.glyphs[i].Kind != ""))
	}
	for _, row := range ld.rows {
		for _, char := range []byte(row) {
			count += int(places[char])
		}
	}
	return count
}

func refuseEntity(where jsonsrc.Value) {
	where.Fail("the room is past the %w of %d entities", commands.ErrLimit, MaxEntities)
}

// glyphTerrains maps each glyph to the terrain that it stands for or on.
func (l *Layout) glyphTerrains() (terrains [256]Terrain) {
	for _, g := range l.glyphs {
		terrains[g.Char] = g.Terrain
	}
	return terrains
}

// terrainUnder returns the terrain that the room file gives a tile.
func (l *Layout) terrainUnder(t Tile, terrains *[256]Terrain) Terrain {
	if row := l.rows[t.Y]; int(t.X) < len(row) {
		return cmp.Or(terrains[row[t.X]], l.floor)
	}
	return l.outside
}

// readTile reads an x and a y that lie in the map. If the map is of no use, any will do.
func (ld *loader) readTile(keys jsonsrc.Object) (Tile, bool) {
	x, xOK := ld.readCoordinate(keys.Need("x"), ld.width, "wide")
	y, yOK := ld.readCoordinate(keys.Need("y"), ld.height, "high")
	return Tile{x, y}, xOK && yOK
}

func (ld *loader) readCoordinate(value jsonsrc.Value, size int32, dimension string) (int32, bool) {
	n, ok := value.Int(math.MinInt32, math.MaxInt32)
	if ok && size > 0 && (n < 0 || n >= size) {
		value.Fail("%d is outside the map, which is %d tiles %s and counts from 0", n, size, dimension)
		return 0, false
	}
	return n, ok
}
