package room

import "slices"

// walker is the scratch memory of ShortestWalk. It is not state.
type walker struct {
	// cameBy holds the step that first reached each cell, and is all NoDirection between searches.
	cameBy []Direction
	queue  []Cell
	steps  []Direction
}

// ShortestWalk returns the fewest steps that take a body from one place to another, or false if there are none.
// free says whether a body at a place may step along d. Of equally short walks it picks the one that goes
// up, else right, else down, else left at the first difference. The steps are valid until the next call.
func (v View) ShortestWalk(from, to Cell, free func(v View, place Cell, d Direction) bool) ([]Direction, bool) {
	return v.shortestWalk(from, to, 1, free)
}

// ShortestTileWalk is [View.ShortestWalk] for a game that moves by whole tiles. It stays within the map,
// and free says whether a move may be made from one tile to the next.
func (v View) ShortestTileWalk(from, to Tile, free func(v View, from, to Tile) bool) ([]Direction, bool) {
	const tileCells = TilePx / CellPx
	l := v.r.layout
	if !l.inMap(from) || !l.inMap(to) {
		return nil, false
	}
	return v.shortestWalk(from.Cell(), to.Cell(), tileCells, func(v View, place Cell, d Direction) bool {
		next := place.Toward(d, tileCells).Tile()
		return l.inMap(next) && free(v, place.Tile(), next)
	})
}

func (v View) shortestWalk(from, to Cell, strideCells int32, free func(View, Cell, Direction) bool) ([]Direction, bool) {
	r, l, w := v.r, v.r.layout, &v.r.walker
	if !l.holds(from) || !l.holds(to) {
		return nil, false
	}
	w.reset(r)
	w.visit(r, from, Up)
	for next := 0; next < len(w.queue); next++ { //nolint:intrange // The queue grows as the loop runs.
		place := w.queue[next]
		if place == to {
			return w.retrace(r, from, to, strideCells), true
		}
		for _, d := range Directions() {
			if ahead := place.Toward(d, strideCells); l.holds(ahead) && w.cameBy[r.cellIndex(ahead)] == NoDirection && free(v, place, d) {
				w.visit(r, ahead, d)
			}
		}
	}
	return nil, false
}

// reset clears only what the last search touched, so that a short walk is cheap on a large map.
func (w *walker) reset(r *GameRoom) {
	if len(w.cameBy) != len(r.cells) {
		w.cameBy, w.queue = make([]Direction, len(r.cells)), nil
	}
	for _, c := range w.queue {
		w.cameBy[r.cellIndex(c)] = NoDirection
	}
	w.queue = w.queue[:0]
}

func (w *walker) visit(r *GameRoom, c Cell, by Direction) {
	w.cameBy[r.cellIndex(c)] = by
	w.queue = append(w.queue, c)
}

func (w *walker) retrace(r *GameRoom, from, to Cell, strideCells int32) []Direction {
	w.steps = w.steps[:0]
	for to != from {
		d := w.cameBy[r.cellIndex(to)]
		w.steps = append(w.steps, d)
		to = to.Toward(d, -strideCells)
	}
	slices.Reverse(w.steps)
	return w.steps
}
