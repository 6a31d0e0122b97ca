package room

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puzzleroom/puzzleroom/commands"
)

var errTooManyEntities = fmt.Errorf("the room is past the %w of %d entities", commands.ErrLimit, MaxEntities)

// addMap sizes the room and places the map's entities. It returns false if the map has no usable size.
func (p *plan) addMap(report *Report) bool {
	if p.Map != nil {
		p.Width, p.Height = 0, int32(min(len(p.Map), MaxMapTiles+1))
		for _, row := range p.Map {
			p.Width = max(p.Width, int32(min(utf8.RuneCountInString(row), MaxMapTiles+1)))
		}
	}
	switch {
	case min(p.Width, p.Height) <= 0:
		report.failItem(MapKey, WholeValue, errors.New("the map is empty"))
		return false
	case max(p.Width, p.Height) > MaxMapTiles:
		report.failItem(MapKey, WholeValue, fmt.Errorf("the map is past the %w of %d x %[2]d tiles", commands.ErrLimit, MaxMapTiles))
		return false
	case p.Map == nil:
		return true
	}
	if !p.tables.ragged {
		checkWidths(MapKey, p.Map, int32(utf8.RuneCountInString(p.Map[0])), "the first row", report)
	}
	p.placements = make([]placement, 0, min(p.countEntityGlyphs(), MaxEntities))
	report.lacksGlyphs = !eachGlyph(MapKey, p.Map, p.knownGlyphs(), report, func(t Tile, glyph int) {
		if g := &p.tables.glyphs[glyph]; g.Kind != "" {
			p.placeGlyph(g, t, report)
		}
	})
	if report.lacksGlyphs {
		p.Map = oneByteATile(p.Map)
	}
	return true
}

func (p *plan) placeGlyph(g *Glyph, t Tile, report *Report) {
	if len(p.placements) == MaxEntities {
		report.failItem(MapKey, int(t.Y), errTooManyEntities)
		return
	}
	placed := placement{kind: p.tables.kindNumber(g.Kind), tile: t}
	if g.Field != "" {
		fields := p.tables.kinds[placed.kind].fields
		p.placedValues = fields.appendDefaults(p.placedValues)
		placed.valuesEnd = int32(len(p.placedValues))
		p.valuesOf(placed)[fields.index(string(g.Field))] = g.Value
	}
	p.placements = append(p.placements, placed)
}

func (p *plan) knownGlyphs() string {
	known := make([]byte, len(p.tables.glyphs))
	for i := range p.tables.glyphs {
		known[i] = p.tables.glyphs[i].Char
	}
	return string(known)
}

// countEntityGlyphs is a pass of its own, since growing a large room's list would take a sixth of the load.
func (p *plan) countEntityGlyphs() (count int) {
	var places [256]uint8
	for i := range p.tables.glyphs {
		if g := &p.tables.glyphs[i]; g.Kind != "" {
			places[g.Char] = 1
		}
	}
	for _, row := range p.Map {
		for _, char := range []byte(row) {
			count += int(places[char])
		}
	}
	return count
}

// oneByteATile keeps the tiles after an unknown glyph of several bytes in their columns, so that they are judged rightly.
func oneByteATile(rows []string) []string {
	narrow := make([]string, len(rows))
	for y, row := range rows {
		narrow[y] = strings.Map(func(char rune) rune { return min(char, unicode.MaxASCII) }, row)
	}
	return narrow
}

func checkWidths(key KeyName, rows []string, width int32, model string, report *Report) {
	for y, row := range rows {
		if length := utf8.RuneCountInString(row); length != int(width) {
			report.failItem(key, y, fmt.Errorf("row %.40q is %d tiles wide, but %s is %d", row, length, model, width))
		}
	}
}

// eachGlyph visits a grid's known glyphs, each with its position in known, and notes a flaw at the others.
func eachGlyph(key KeyName, rows []string, known string, report *Report, visit func(t Tile, glyph int)) (allKnown bool) {
	allKnown = true
	for y, row := range rows {
		if report.full() {
			return false
		}
		tile := Tile{Y: int32(y)}
		for _, char := range row {
			if glyph := strings.IndexRune(known, char); glyph >= 0 {
				visit(tile, glyph)
			} else if !report.full() {
				allKnown = false
				report.failTile(key, tile, fmt.Errorf("unknown glyph %q; %s", char, glyphAdvice(char, known)))
			}
			tile.X++
		}
	}
	return allKnown
}

func glyphAdvice(char rune, known string) string {
	switch upper := strings.ToUpper(string(char)); {
	case char == ' ' || char == '\t' || char == '\u00a0':
		return "did you mean '" + known[:1] + "'?"
	case strings.Contains(known, upper):
		return "did you mean '" + upper + "'?"
	}
	return `expected one of "` + known + `"`
}

// terrainRows yields each row's number, and the terrain under its glyphs. A row is valid until the next.
func (p *plan) terrainRows(yield func(int32, []Terrain) bool) {
	var under [256]Terrain
	for _, g := range p.tables.glyphs {
		under[g.Char] = g.Terrain
	}
	terrains := make([]Terrain, p.Width)
	for y := range p.Height {
		for x := range terrains {
			switch {
			case p.Map == nil:
				terrains[x] = p.tables.floor
			case x < len(p.Map[y]):
				terrains[x] = cmp.Or(under[p.Map[y][x]], p.tables.floor)
			default:
				terrains[x] = p.tables.outside
			}
		}
		if !yield(y, terrains) {
			return
		}
	}
}
