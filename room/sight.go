package room

import (
	"iter"
	"slices"
)

// Sees returns the way in which a watcher sees a target, or NoDirection.
//
// It sees along a row when their positions' y differ by slackPx at most, and no cell between them is [Opaque].
// Those cells lie in the rows that the watcher's 16 px overlap, and in the columns strictly between the ones
// that the two bodies overlap. It sees along a column likewise.
func (v View) Sees(watcher, target Entity, slackPx int32) Direction {
	return v.r.sees(watcher.record(), target.record(), slackPx)
}

func (r *GameRoom) sees(watcher, target *record, slackPx int32) Direction {
	from, to := watcher.position(r.now), target.position(r.now)
	dx, dy := to.X-from.X, to.Y-from.Y
	inRow, inColumn := max(dy, -dy) <= slackPx, max(dx, -dx) <= slackPx
	if !inRow && !inColumn || !watcher.inSpace() || !target.inSpace() {
		return NoDirection
	}
	w, t := areaUnder(from), areaUnder(to)
	switch {
	case inRow && dx >= 0 && r.clear(area{Cell{X: w.max.X + 1, Y: w.min.Y}, Cell{X: t.min.X - 1, Y: w.max.Y}}):
		return Right
	case inRow && dx < 0 && r.clear(area{Cell{X: t.max.X + 1, Y: w.min.Y}, Cell{X: w.min.X - 1, Y: w.max.Y}}):
		return Left
	case inColumn && dy >= 0 && r.clear(area{Cell{X: w.min.X, Y: w.max.Y + 1}, Cell{X: w.max.X, Y: t.min.Y - 1}}):
		return Down
	case inColumn && dy < 0 && r.clear(area{Cell{X: w.min.X, Y: t.max.Y + 1}, Cell{X: w.max.X, Y: w.min.Y - 1}}):
		return Up
	}
	return NoDirection
}

// clear reports whether no cell is opaque in an area.
func (r *GameRoom) clear(a area) bool {
	for y := a.min.Y; y <= a.max.Y; y++ {
		for x := a.min.X; x <= a.max.X; x++ {
			if r.Blocked(Cell{X: x, Y: y}, Opaque) {
				return false
			}
		}
	}
	return true
}

// VisibleFrom yields the other entities that a watcher [View.Sees] with no slack.
func (v View) VisibleFrom(watcher Entity) iter.Seq[Entity] {
	return func(yield func(Entity) bool) { v.r.yieldVisible(watcher.record(), yield) }
}

func (r *GameRoom) yieldVisible(watcher *record, yield func(Entity) bool) {
	if !watcher.inSpace() {
		return
	}
	var buffer [fewFound]slot
	found := buffer[:0]
	for _, d := range Directions() {
		found = r.gather(found, r.sightLine(watcher, d), func(e *record) bool {
			return e != watcher && r.sees(watcher, e, 0) == d
		})
	}
	slices.Sort(found)
	r.yieldFound(found, yield)
}

// sightLine returns the cells from the watcher up to and including the first opaque ones along d.
func (r *GameRoom) sightLine(watcher *record, d Direction) area {
	l, line := r.layout, areaUnder(watcher.position(r.now))
	grid := area{Cell{X: -2, Y: -2}, Cell{X: 2*l.width + 1, Y: 2*l.height + 1}}
	for {
		front := line
		switch d {
		case Up:
			line.min.Y--
			front.min.Y, front.max.Y = line.min.Y, line.min.Y
		case Down:
			line.max.Y++
			front.min.Y, front.max.Y = line.max.Y, line.max.Y
		case Left:
			line.min.X--
			front.min.X, front.max.X = line.min.X, line.min.X
		default:
			line.max.X++
			front.min.X, front.max.X = line.max.X, line.max.X
		}
		if !grid.overlaps(front) || !r.clear(front) {
			return line
		}
	}
}
