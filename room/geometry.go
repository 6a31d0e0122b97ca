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

func directionNames() []string { return []string{"none", "up", "right", "down", "left"} }

// String returns the direction's name in lower case.
func (d Direction) String() string { return directionNames()[d.valid()] }

func (d Direction) valid() Direction {
	if d > Left {
		return NoDirection
	}
	return d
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
	// A string is the one table that can be a constant. This is the hottest code, and has no branch.
	const xs, ys = "\x00\x00\x01\x00\xff\x00\x00\x00", "\x00\xff\x00\x01\x00\x00\x00\x00"
	return int32(int8(xs[d&7])), int32(int8(ys[d&7]))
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

// Cell is a quarter of a tile. Every entity is a body of 2x2 cells, and its place is the top left one.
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
func (c Cell) Strip(d Direction) (first, second Cell) { return c.strip(d.Delta()) }

func (c Cell) strip(dx, dy int32) (first, second Cell) {
	first = Cell{c.X + (3*dx+1)>>1, c.Y + (3*dy+1)>>1} // A delta of -1, 0 or 1 gives -1, 0 or 2.
	return first, Cell{first.X + dy&1, first.Y + dx&1}
}

// Zone is a rectangle of tiles.
type Zone struct{ X, Y, Width, Height int32 }

// Contains reports whether the tile lies in the zone.
func (z Zone) Contains(t Tile) bool {
	dx, dy := int64(t.X)-int64(z.X), int64(t.Y)-int64(z.Y)
	return dx >= 0 && dy >= 0 && dx < int64(z.Width) && dy < int64(z.Height)
}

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
	return area{Cell{min(a.X, b.X), min(a.Y, b.Y)}, Cell{max(a.X, b.X) + 1, max(a.Y, b.Y) + 1}}
}
