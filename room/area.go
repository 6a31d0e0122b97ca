package room

// area is a rectangle of cells that includes both corners.
type area struct{ min, max Cell }

func (a area) contains(c Cell) bool {
	return c.X >= a.min.X && c.X <= a.max.X && c.Y >= a.min.Y && c.Y <= a.max.Y
}

func (a area) overlaps(b area) bool {
	return a.min.X <= b.max.X && b.min.X <= a.max.X && a.min.Y <= b.max.Y && b.min.Y <= a.max.Y
}

// sweptArea returns the cells that a body covers on its way between two places.
func sweptArea(a, b Cell) area {
	return area{Cell{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, Cell{X: max(a.X, b.X) + 1, Y: max(a.Y, b.Y) + 1}}
}

// areaUnder returns the cells under the 16 px of a body at this position.
func areaUnder(p Position) area {
	return area{Cell{X: p.X >> 3, Y: p.Y >> 3}, Cell{X: (p.X + TilePx - 1) >> 3, Y: (p.Y + TilePx - 1) >> 3}}
}

func areaOfZone(z Zone) area {
	x, y := 2*int64(z.X), 2*int64(z.Y)
	return area{Cell{X: near(x), Y: near(y)}, Cell{X: near(x + 2*int64(z.Width) - 1), Y: near(y + 2*int64(z.Height) - 1)}}
}
