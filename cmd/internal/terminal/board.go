package terminal

import (
	"cmp"
	"image"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Sizes in columns and rows. A character is about twice as tall as it is wide, and a large tile has a row for each cell.
var (
	largeTile  = image.Pt(4, 2)
	smallTile  = image.Pt(2, 1)
	borderSize = image.Pt(2, 1)
)

var borderSprite = sprite{ink: tcell.Color60, ground: tcell.Color236}

// eachSprite visits all that the engine draws, back to front. Terrain is left out where wanted says no.
func eachSprite(eng *engine.Engine, wanted func(room.Tile) bool, visit func(at room.Position, name string, s sprite)) {
	kinds := eng.Machine().Rules().Kinds
	eng.Render(engine.Drawer{
		Terrain: func(t room.Tile, name string) {
			if wanted(t) {
				visit(t.Cell().Position(), name, tileSprite(terrainSprites, name))
			}
		},
		Mark: func(m state.Mark) { visit(m.Cell().Position(), m.Name, tileSprite(markSprites, m.Name)) },
		Entity: func(e room.Entity, look string) {
			if kind := kinds[e.KindIndex()]; wanted(e.Place().Tile()) {
				visit(e.Position(), string(kind.Name)+" "+variantOf(e, look, kind), entitySprite(e, look, kind))
			}
		},
	})
}

// board is a window on the map and its border.
type board struct {
	eng *engine.Engine
	// tile and whole are the sizes of one tile and of the map with its border.
	tile, whole image.Point
}

// newBoard picks the size of tile for the space there is.
func newBoard(g *game, space image.Point) board {
	bounds := g.eng.View().Layout().Bounds()
	sized := func(tile image.Point) board {
		return board{g.eng, tile, image.Pt(int(bounds.Width)*tile.X, int(bounds.Height)*tile.Y).Add(borderSize.Mul(2))}
	}
	large := sized(largeTile)
	if g.turnBased && (large.whole.X > space.X || large.whole.Y > space.Y) && drawsSmall(g.eng) {
		return sized(smallTile)
	}
	return large
}

// drawsSmall reports whether small tiles would lose nothing.
func drawsSmall(eng *engine.Engine) bool {
	rules := eng.Machine().Rules()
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

// characters converts a position to columns and rows from the map's corner, to the nearest.
func (b board) characters(at room.Position) image.Point {
	// Counted from a tile further out, so that nothing negative is rounded.
	convert := func(px int32, tile int) int { return ((int(px)+room.TilePx)*tile+room.TilePx/2)/room.TilePx - tile }
	return image.Pt(convert(at.X, b.tile.X), convert(at.Y, b.tile.Y))
}

// scroll returns how much of the whole lies above and left of a window, which keeps the player in its middle.
func (b board) scroll(window image.Point) image.Point {
	player := b.eng.View().Player()
	if !player.Exists() {
		return image.Point{}
	}
	wish := b.characters(player.Position()).Add(borderSize).Add(b.tile.Div(2)).Sub(window.Div(2))
	most := b.whole.Sub(window)
	return image.Pt(min(max(wish.X, 0), most.X), min(max(wish.Y, 0), most.Y))
}

func (b board) draw(c canvas) {
	scroll := b.scroll(c.area.Size())
	origin := c.area.Min.Sub(scroll).Add(borderSize)
	if !b.eng.Machine().Rules().Ragged { // A ragged map brings its own walls.
		c.fill('░', c.style(borderSprite, tcell.ColorDefault))
	}
	// Two tiles more on each side, for what reaches into the window from outside it.
	near := room.Zone{
		X: int32(scroll.X/b.tile.X) - 2, Y: int32(scroll.Y/b.tile.Y) - 2,
		Width: int32(c.area.Dx()/b.tile.X) + 4, Height: int32(c.area.Dy()/b.tile.Y) + 4,
	}
	eachSprite(b.eng, near.Contains, func(at room.Position, _ string, s sprite) {
		if corner := origin.Add(b.characters(at)); b.tile == smallTile {
			c.stamp(corner, s, cmp.Or(s.small, fit(s.top, smallTile.X)))
		} else {
			c.stamp(corner, s, s.top, s.bottom)
		}
	})
	b.drawEdges(c, scroll)
}

// drawEdges points to where the map goes on.
func (b board) drawEdges(c canvas, scroll image.Point) {
	size, last := c.area.Size(), c.area.Max.Sub(image.Pt(1, 1))
	middle := c.area.Min.Add(size.Div(2))
	point := func(more bool, x, y int, arrow string) {
		if more {
			c.stamp(image.Pt(x, y), sprite{ink: white, solid: true}, arrow)
		}
	}
	point(scroll.Y > borderSize.Y, middle.X, c.area.Min.Y, "↑")
	point(scroll.Y+size.Y < b.whole.Y-borderSize.Y, middle.X, last.Y, "↓")
	point(scroll.X > borderSize.X, c.area.Min.X, middle.Y, "←")
	point(scroll.X+size.X < b.whole.X-borderSize.X, last.X, middle.Y, "→")
}
