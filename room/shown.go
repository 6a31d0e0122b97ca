package room

import "slices"

// Map returns the terrain to draw, as rows of glyphs. See [View.Shown].
func (v View) Map() []string { return v.r.layout.rowsOf(v.r.shownTerrain()) }

// Shown returns the terrain to draw on a tile. That is its own, but for what a ragged map's short rows leave out:
// away from where play can go, that is drawn as floor, like the indent at the start of a row.
func (v View) Shown(t Tile) Terrain {
	l, terrain := v.r.layout, v.Terrain(t)
	if l.beyond != nil && terrain == l.tables.outside && l.inMap(t) && l.beyond[l.tileIndex(t)] {
		return l.tables.floor
	}
	return terrain
}

// shownTerrain returns a grid of the caller's own.
func (r *GameRoom) shownTerrain() []Terrain {
	grid := slices.Clone(r.terrain)
	for index, beyond := range r.layout.beyond {
		if beyond {
			grid[index] = r.Shown(r.layout.tileAt(int32(index)))
		}
	}
	return grid
}

func (l *Layout) rowsOf(grid []Terrain) []string {
	rows := make([]string, l.height)
	for y := range l.height {
		rows[y] = string(grid[l.tileIndex(Tile{Y: y}):][:l.width])
	}
	return rows
}

// findBeyond marks what short rows leave out, and then unmarks what borders on ground that an entity could walk to.
func (r *GameRoom) findBeyond() []bool {
	l := r.layout
	if !slices.ContainsFunc(l.file.Map, func(row string) bool { return len(row) < int(l.width) }) {
		return nil
	}
	beyond, reached := make([]bool, len(r.terrain)), make([]bool, len(r.terrain))
	for t := range l.tiles {
		beyond[l.tileIndex(t)] = int(t.X) >= len(l.file.Map[t.Y])
	}
	var pending []Tile
	reach := func(t Tile) {
		index := l.tileIndex(t)
		beyond[index] = false
		if l.inMap(t) && !reached[index] && int(t.X) < len(l.file.Map[t.Y]) && l.TerrainTraits(r.terrain[index])&Solid == 0 {
			reached[index] = true
			pending = append(pending, t)
		}
	}
	for _, p := range l.file.placements {
		reach(p.tile)
	}
	for len(pending) > 0 {
		t := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for _, d := range Directions() {
			dx, dy := d.Delta()
			reach(Tile{X: t.X + dx, Y: t.Y + dy})
		}
	}
	return beyond
}
