package room

import (
	"cmp"
	"slices"
)

// Board draws the room as rows of text, in the glyphs of its file: one character a tile, with each entity on the nearest one.
// Of those that share a tile it shows the player, or else the last of those with the greatest Depth.
func (v View) Board() []string {
	r, l := v.r, v.r.layout
	grid := r.shownTerrain()
	entities := slices.Collect(v.All())
	slices.SortStableFunc(entities, func(a, b Entity) int { return cmp.Compare(a.table().Depth, b.table().Depth) })
	for _, e := range append(entities, v.Player()) {
		p := e.Position()
		tile := Tile{X: (p.X + CellPx - 1) >> 4, Y: (p.Y + CellPx - 1) >> 4}
		if glyph := glyphOf(e, v.Terrain(tile)); glyph != 0 && e.record().inSpace() {
			grid[l.tileIndex(tile)] = Terrain(glyph)
		}
	}
	rows := l.rowsOf(grid)
	if len(r.planes) > 0 {
		v.drawObjects(rows)
	}
	return rows
}

// glyphOf returns 0 for what is better left out: an entity that has no glyph and is in nobody's way.
func glyphOf(e Entity, under Terrain) byte {
	l, kind := e.r.layout, e.table()
	if len(kind.Modes) > 0 && kind.Modes[e.record().mode].Glyph != 0 {
		return kind.Modes[e.record().mode].Glyph
	}
	for _, g := range slices.Backward(l.tables.glyphs) {
		if g.Kind == kind.Name && g.Kind != "" && g.Terrain == under && hasValue(e, g.Field, g.Value) {
			return g.Char
		}
	}
	if e.record().traits == 0 {
		return kind.Glyph
	}
	return cmp.Or(kind.Glyph, '?')
}

// hasValue takes a field of any type, as a [Glyph] does. One that is not declared is 0.
func hasValue(e Entity, field IntField, value int32) bool {
	list, values, _ := e.list()
	if i := list.index(string(field)); i >= 0 {
		return values[i] == value
	}
	return value == 0
}
