package room

// The sizes of a tile and of a cell.
const (
	TilePx = 16
	CellPx = 8
)

// Direction is a way to face or to step. Ties break in the order of its values.
type Direction uint8

// The directions, clockwise.
const (
	NoDirection Direction = iota
	Up
	Right
	Down
	Left
)

// Directions returns up, right, down and left.
func Directions() [4]Direction { return [4]Direction{Up, Right, Down, Left} }

func isDirection(d Direction) bool { return d >= Up && d <= Left }

// String returns the direction's name in lower case.
func (d Direction) String() string {
	switch d {
	case Up:
		return "up"
	case Right:
		return "right"
	case Down:
		return "down"
	case Left:
		return "left"
	}
	return "none"
}

// Clockwise returns the direction after a quarter turn to the right.
func (d Direction) Clockwise() Direction {
	if d == NoDirection {
		return d
	}
	return d%4 + 1
}

// Reverse returns the opposite direction.
func (d Direction) Reverse() Direction {
	if d == NoDirection {
		return d
	}
	return (d+1)%4 + 1
}

// Horizontal reports whether d is left or right.
func (d Direction) Horizontal() bool { return d == Right || d == Left }

// Delta returns the unit step along d. x grows right and y grows down.
func (d Direction) Delta() (dx, dy int32) {
	switch d {
	case Up:
		dy = -1
	case Right:
		dx = 1
	case Down:
		dy = 1
	case Left:
		dx = -1
	}
	return dx, dy
}

// Position is a point in px.
type Position struct {
	X int32 `json:"x"`
	Y int32 `json:"y"`
}

// Tile is a square of the map, counted from its top left.
type Tile struct {
	X int32 `json:"x"`
	Y int32 `json:"y"`
}

// Cell returns the tile's top left cell, which is the place of a body that stands exactly on it.
func (t Tile) Cell() Cell { return Cell{2 * t.X, 2 * t.Y} }

// Next returns the neighbouring tile along d.
func (t Tile) Next(d Direction) Tile {
	dx, dy := d.Delta()
	return Tile{t.X + dx, t.Y + dy}
}

// Cell is a quarter of a tile. Every entity covers 2x2 cells, and its place is the top left one.
type Cell struct{ X, Y int32 }

// Tile returns the tile that holds the cell.
func (c Cell) Tile() Tile { return Tile{c.X >> 1, c.Y >> 1} }

// OnTile reports whether a body at this place stands exactly on a tile.
func (c Cell) OnTile() bool { return (c.X|c.Y)&1 == 0 }

// Position returns the cell's top left corner.
func (c Cell) Position() Position { return Position{c.X * CellPx, c.Y * CellPx} }

// Toward returns the cell that is some cells away along d.
func (c Cell) Toward(d Direction, cells int32) Cell {
	dx, dy := d.Delta()
	return Cell{c.X + dx*cells, c.Y + dy*cells}
}

// Body returns the cells of a body at this place, in reading order.
func (c Cell) Body() [4]Cell { return [4]Cell{c, {c.X + 1, c.Y}, {c.X, c.Y + 1}, {c.X + 1, c.Y + 1}} }

// Strip returns the two cells that a body at this place would newly claim by a step along d.
func (c Cell) Strip(d Direction) (first, second Cell) {
	switch d {
	case Up:
		return Cell{c.X, c.Y - 1}, Cell{c.X + 1, c.Y - 1}
	case Right:
		return Cell{c.X + 2, c.Y}, Cell{c.X + 2, c.Y + 1}
	case Down:
		return Cell{c.X, c.Y + 2}, Cell{c.X + 1, c.Y + 2}
	case Left:
		return Cell{c.X - 1, c.Y}, Cell{c.X - 1, c.Y + 1}
	}
	return c, c
}

// Zone is a rectangle of tiles.
type Zone struct{ X, Y, Width, Height int32 }

// Contains reports whether the tile lies in the zone.
func (z Zone) Contains(t Tile) bool {
	dx, dy := int64(t.X)-int64(z.X), int64(t.Y)-int64(z.Y)
	return dx >= 0 && dy >= 0 && dx < int64(z.Width) && dy < int64(z.Height)
}
