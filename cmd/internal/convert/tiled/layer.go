package tiled

import (
	"fmt"
	"image"
	"math"
)

// pixels is a position or a size on Tiled's canvas.
type pixels struct{ x, y float64 }

func (p pixels) plus(q pixels) pixels { return pixels{p.x + q.x, p.y + q.y} }

// onGrid returns the tile corner at p, if p is one but for Tiled's rounding.
func (c *converter) onGrid(p pixels) (image.Point, bool) {
	const slackPx = 0.01
	x, y := math.Round(p.x/c.tileSize.x), math.Round(p.y/c.tileSize.y)
	ok := math.Abs(x*c.tileSize.x-p.x) <= slackPx && math.Abs(y*c.tileSize.y-p.y) <= slackPx
	if !ok || max(math.Abs(x), math.Abs(y)) > maxCoordinate {
		return image.Point{}, false
	}
	return image.Pt(int(x), int(y)), true
}

func isLayer(e *element) bool {
	return e.name == "layer" || e.name == "objectgroup" || e.name == "group" || e.name == "imagelayer"
}

// drawLayers draws from the bottom layer up. Hidden layers count: hiding one is
// a way to see what is under it.
func (c *converter) drawLayers(parent *element, offset pixels) {
	for _, layer := range parent.children {
		if c.stopped || !isLayer(layer) {
			continue
		}
		where := fmt.Sprintf("layer %.60q", layer.attr("name"))
		if readProperties(layer).ignored() {
			continue
		}
		at := offset.plus(pixels{c.number(where, layer, "offsetx"), c.number(where, layer, "offsety")})
		switch layer.name {
		case "group":
			c.drawLayers(layer, at)
		case "layer":
			// Old versions of Tiled could move a layer by whole tiles.
			moved := pixels{c.number(where, layer, "x") * c.tileSize.x, c.number(where, layer, "y") * c.tileSize.y}
			c.drawTileLayer(where, layer, at.plus(moved))
		case "objectgroup":
			for _, object := range layer.all("object") {
				c.drawObject(where, object, at)
			}
		}
	}
}

func (c *converter) drawTileLayer(where string, layer *element, offset pixels) {
	origin, ok := c.onGrid(offset)
	if !ok {
		c.failf(where, "offset (%g, %g) px is off the %g x %g grid; make it a whole number of tiles", offset.x, offset.y, c.tileSize.x, c.tileSize.y)
		return
	}
	data := layer.child("data")
	if data == nil {
		c.failf(where, "it has no data; save the map from Tiled again")
		return
	}
	format := layerFormat{encoding: data.attr("encoding"), compression: data.attr("compression")}
	chunks := data.all("chunk")
	if len(chunks) == 0 && (c.canvas.fixed || opener(data.text) != 0) {
		size := c.canvas.bounds.Size()
		if layer.attr("width") != "" || !c.canvas.fixed {
			size = c.size(where, layer)
		}
		c.drawTiles(where, format, data.text, image.Rectangle{Max: size}, origin)
	}
	for _, chunk := range chunks {
		if c.stopped {
			return
		}
		x := c.whole(where+", a chunk", chunk, "x", -maxCoordinate, maxCoordinate)
		y := c.whole(where+", a chunk", chunk, "y", -maxCoordinate, maxCoordinate)
		area := image.Rectangle{Max: c.size(where+", a chunk", chunk)}.Add(image.Pt(int(x), int(y)))
		c.drawTiles(where, format, chunk.text, area, origin)
	}
}

// drawTiles draws a whole layer, or one chunk of it.
func (c *converter) drawTiles(where string, format layerFormat, text string, area image.Rectangle, origin image.Point) {
	const usualChunkTiles = 256 // Starting to inflate has a cost, however little comes out.
	if area.Empty() {
		return
	}
	count := area.Dx() * area.Dy()
	if err := c.spendTiles(max(count, usualChunkTiles)); err != nil {
		c.fail(where, err)
		return
	}
	gids, err := format.decode(text, count, &c.inflater)
	if err != nil {
		c.failf(where, "the %d x %d tiles at (%d, %d): %w", area.Dx(), area.Dy(), area.Min.X, area.Min.Y, err)
	}
	for i, gid := range gids {
		if gid&gidMask != 0 && !c.stopped {
			c.drawTile(where, gid, area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx())), origin)
		}
	}
}

// drawTile names a faulty gid only where it is first met.
func (c *converter) drawTile(layer string, gid uint32, at, origin image.Point) {
	where := func() string { return fmt.Sprintf("%s, tile (%d, %d)", layer, at.X, at.Y) }
	b, seen := c.brushes[gid]
	if !seen {
		if t := c.tileOf(where(), gid); t != nil {
			b = c.brushOf(where(), drawing{tile: t, turn: turn{flags: gid}})
		}
		c.brushes[gid] = b
	}
	if err := c.paint(b, oneTile(at.Add(origin))); err != nil {
		c.fail(where(), err)
	}
}

func oneTile(at image.Point) image.Rectangle {
	return image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))}
}
