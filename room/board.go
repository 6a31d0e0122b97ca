package room

import (
	"cmp"
	"slices"
)

// Board draws the room as rows of text, in the glyphs of its file: one character a tile, with each entity on the nearest one.
func (v View) Board() []string {
	r, l := v.r, v.r.layout
	grid := slices.Clone(r.terrain)
	draw := func(e Entity) {
		rec, p := e.record(), e.Position()
		tile := Tile{X: (p.X + CellPx - 1) >> 4, Y: (p.Y + CellPx - 1) >> 4}
		if glyph := glyphOf(e, v.Terrain(tile)); glyph != 0 && rec.inSpace() {
			grid[l.tileIndex(tile)] = Terrain(glyph)
		}
	}
	for e := range v.All() {
		draw(e)
	}
	draw(v.Player())
	return l.rowsOf(grid)
}

// glyphOf returns 0 for what is better left out: an entity that has no glyph and is in nobody's way.
func glyphOf(e Entity, under Terrain) byte {
	l, kind := e.r.layout, e.table()
	if len(kind.Modes) > 0 && kind.Modes[e.record().mode].Glyph != 0 {
		return kind.Modes[e.record().mode].Glyph
	}
	for _, g := range slices.Backward(l.tables.Glyphs) {
		if g.Kind == kind.Name && g.Kind != "" && g.Terrain == under && e.Int(g.Field) == g.Value {
			return g.Char
		}
	}
	if e.record().traits == 0 {
		return kind.Glyph
	}
	return cmp.Or(kind.Glyph, '?')
}
