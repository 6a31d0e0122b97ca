package terminal

import (
	"cmp"
	"fmt"
	"image"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// A board is measured in dots, which are square: a character is one dot wide and two high.
const (
	largeSide, smallSide = 4, 2
	borderDots           = 2
)

// largeTile is in columns and rows, and has a row for each cell.
var largeTile = image.Pt(largeSide, largeSide/2)

var borderSprite = sprite{ink: tcell.Color60, ground: tcell.Color236}

// board is a window on the map and its border.
type board struct {
	*scenery
	focus room.Position
	// zone is the part of the map that may be seen.
	zone room.Zone
	// side is a tile's, and border the width around the zone, in dots.
	side, border int
	// pictured draws the game's own sprites, and not characters.
	pictured bool
}

// newBoard picks the size of tile for the space there is.
func newBoard(s *scenery, camera state.Camera, space image.Point, dots bool) board {
	b := board{scenery: s, focus: camera.Focus, zone: s.layout.Bounds(), side: largeSide, border: borderDots}
	if camera.Window.Width > 0 && camera.Window.Height > 0 {
		b.zone, b.border = camera.Window, 0
	}
	rules := s.eng.Machine().Rules()
	if pictured := b.asPicture(space, rules); dots && s.allOwn && pictured.fits(space) {
		return pictured
	}
	if rules.TurnBased && !b.fits(space) && drawsSmall(rules) {
		b.side = smallSide
	}
	return b
}

// asPicture returns the largest picture that fits, or else the least. Above the sprites' own size it takes only multiples of that.
func (b board) asPicture(space image.Point, rules state.Rules) board {
	b.pictured = true
	if rules.Marks == nil { // Only a mark lies outside the map.
		b.border = 0
	}
	least, most := b.dotSides()
	b.side = most
	for b.side > least && (!b.fits(space) || b.side > b.art.TilePx() && b.side%b.art.TilePx() != 0) {
		b.side--
	}
	return b
}

// drawsSmall reports whether small tiles would lose nothing.
func drawsSmall(rules state.Rules) bool {
	for _, terrain := range rules.Terrain {
		if terrainSprites[terrain.Name].small == "" {
			return false
		}
	}
	for _, kind := range rules.Kinds {
		if entitySprites[string(kind.Name)].small == "" {
			return false
		}
	}
	return rules.Marks == nil
}

// whole is the size of the zone with its border, in columns and rows.
func (b board) whole() image.Point {
	return image.Pt(int(b.zone.Width)*b.side+2*b.border, (int(b.zone.Height)*b.side+2*b.border+1)/2)
}

func (b board) fits(space image.Point) bool { return b.whole().X <= space.X && b.whole().Y <= space.Y }

// dots converts a position to the nearest dot from the border's corner. A sprite of characters starts on a whole row.
func (b board) dots(at room.Position) image.Point {
	convert := func(px, firstTile int32, perTile int) int {
		return floorDiv(int(px-firstTile*room.TilePx)*perTile+room.TilePx/2, room.TilePx)
	}
	x, y := convert(at.X, b.zone.X, b.side), convert(at.Y, b.zone.Y, b.side)
	if !b.pictured {
		y = 2 * convert(at.Y, b.zone.Y, b.side/2)
	}
	return image.Pt(x+b.border, y+b.border)
}

func floorDiv(n, divisor int) int {
	if n < 0 {
		n -= divisor - 1
	}
	return n / divisor
}

// scroll returns how many columns and rows lie left of and above a window, which keeps the focus in its middle.
func (b board) scroll(window image.Point) image.Point {
	middle := b.dots(b.focus).Add(image.Pt(b.side/2, b.side/2))
	wish, most := image.Pt(middle.X, middle.Y/2).Sub(window.Div(2)), b.whole().Sub(window)
	return image.Pt(min(max(wish.X, 0), most.X), min(max(wish.Y, 0), most.Y))
}

// tileAt returns the tile in the middle of a character, which is counted from the border's corner.
func (b board) tileAt(character image.Point) room.Tile {
	x, y := floorDiv(character.X-b.border, b.side), floorDiv(2*character.Y+1-b.border, b.side)
	return room.Tile{X: b.zone.X + int32(x), Y: b.zone.Y + int32(y)}
}

// pointer returns what turns a place on the screen into a tile of the map.
func (b board) pointer(window image.Rectangle) func(image.Point) (room.Tile, bool) {
	origin := window.Min.Sub(b.scroll(window.Size()))
	return func(at image.Point) (room.Tile, bool) {
		t := b.tileAt(at.Sub(origin))
		return t, at.In(window) && b.zone.Contains(t) && b.layout.Bounds().Contains(t)
	}
}

func (b board) draw(c canvas) error {
	scroll := b.scroll(c.area.Size())
	// Two tiles more on each side, for what reaches into the window from outside it.
	first, last := b.tileAt(scroll), b.tileAt(scroll.Add(c.area.Size()))
	near := room.Zone{X: first.X - 2, Y: first.Y - 2, Width: last.X - first.X + 5, Height: last.Y - first.Y + 5}
	defer b.drawEdges(c, scroll)
	if b.pictured {
		return b.drawPicture(c, near, image.Pt(scroll.X, 2*scroll.Y))
	}
	if !b.eng.Machine().Rules().Ragged { // A ragged map brings its own walls.
		c.fill("░", c.style(borderSprite, tcell.ColorDefault))
	}
	origin := c.area.Min.Sub(scroll)
	return b.eachFigure(near.Contains, func(f figure) {
		s, at := b.sprite(f), b.dots(f.at)
		if corner := origin.Add(image.Pt(at.X, at.Y/2)); b.side == smallSide {
			c.stamp(corner, s, cmp.Or(s.small, fmt.Sprintf("%.*s", smallSide, s.top)))
		} else {
			c.stamp(corner, s, s.top, s.bottom)
		}
	})
}

func (b board) drawPicture(c canvas, near room.Zone, scrollDots image.Point) error {
	sheet := newSheet(c.area.Size(), b.art.Background())
	// The last row of characters may reach half a row past the zone.
	bottom := int(b.zone.Height)*b.side + 2*b.border - scrollDots.Y
	inside, _ := sheet.SubImage(image.Rect(0, 0, c.area.Dx(), bottom)).(*image.NRGBA)
	err := b.eachFigure(near.Contains, func(f figure) { paste(inside, b.dots(f.at).Sub(scrollDots), b.picture(f.subject, b.side)) })
	c.show(c.area.Min, sheet)
	return err
}

// drawEdges points to where the map goes on.
func (b board) drawEdges(c canvas, scroll image.Point) {
	size, last, border := c.area.Size(), c.area.Max.Sub(image.Pt(1, 1)), image.Pt(b.border, b.border/2)
	middle := c.area.Min.Add(size.Div(2))
	point := func(more bool, x, y int, arrow string) {
		if more {
			c.stamp(image.Pt(x, y), sprite{ink: white, solid: true}, arrow)
		}
	}
	point(scroll.Y > border.Y, middle.X, c.area.Min.Y, "↑")
	point(scroll.Y+size.Y < b.whole().Y-border.Y, middle.X, last.Y, "↓")
	point(scroll.X > border.X, c.area.Min.X, middle.Y, "←")
	point(scroll.X+size.X < b.whole().X-border.X, last.X, middle.Y, "→")
}
