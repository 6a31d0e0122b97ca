package tiled

import (
	"fmt"
	"image"
)

// A canvas is the room so far, in Tiled's tile coordinates.
type canvas struct {
	bounds   image.Rectangle
	fixed    bool // A finite map. An infinite one's bounds grow to fit what is drawn.
	terrain  grid
	currents grid
	flows    bool // Whether any current is drawn.
	things   map[role][]thing
}

// A thing is an entry in one of the room file's lists, or its exit.
type thing struct {
	head, tail string
	area       image.Rectangle
}

// A grid holds glyphs, 0 where none is drawn. Its coordinates wrap round, so it
// takes a room of any legal size without knowing where the room will start.
type grid struct{ rows [maxSideTiles][]rune }

const wrapMask = maxSideTiles - 1

func (g *grid) at(x, y int) rune {
	if row := g.rows[y&wrapMask]; row != nil {
		return row[x&wrapMask]
	}
	return 0
}

func (g *grid) fill(area image.Rectangle, glyph rune) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := &g.rows[y&wrapMask]
		if *row == nil {
			*row = make([]rune, maxSideTiles)
		}
		for x := area.Min.X; x < area.Max.X; x++ {
			(*row)[x&wrapMask] = glyph
		}
	}
}

// cover makes an area part of the room.
func (c *canvas) cover(area image.Rectangle) error {
	if area.In(c.bounds) {
		return nil
	}
	if c.fixed {
		return fmt.Errorf("it lands at tile (%d, %d) and is not inside the %d x %d map; move it, or use Map > Resize Map",
			area.Min.X, area.Min.Y, c.bounds.Dx(), c.bounds.Dy())
	}
	grown := c.bounds.Union(area)
	if max(grown.Dx(), grown.Dy()) > maxSideTiles {
		return fmt.Errorf("a room of %w; erase stray tiles", tooWide(int64(grown.Dx()), int64(grown.Dy())))
	}
	c.bounds = grown
	return nil
}

func (c *converter) paint(b brush, area image.Rectangle) error {
	if b.role == roleNone {
		return nil
	}
	if b.role != roleExit { // A door is just outside the room.
		if err := c.canvas.cover(area); err != nil {
			return err
		}
	}
	glyphs := &c.canvas.terrain
	if b.role == roleCurrent {
		glyphs, c.canvas.flows = &c.canvas.currents, true
	} else if b.role != roleTerrain {
		return c.place(b, area)
	}
	glyphs.fill(area, b.glyph)
	return c.spendTiles(area.Dx()*area.Dy() - 1) // A lone tile was paid for when it was read.
}

func (c *converter) place(b brush, area image.Rectangle) error {
	placed := c.canvas.things[b.role]
	if b.role != roleZone && area != oneTile(area.Min) {
		return fmt.Errorf("it covers %d x %d tiles; resize it to one tile", area.Dx(), area.Dy())
	}
	if b.role == roleExit && len(placed) > 0 {
		first := placed[0].area.Min
		return fmt.Errorf("there is already an exit at tile (%d, %d); keep one", first.X, first.Y)
	}
	c.thingsPlaced++
	if c.thingsPlaced > maxObjects {
		return tooManyObjects()
	}
	c.canvas.things[b.role] = append(placed, thing{head: b.head, tail: b.tail, area: area})
	return nil
}

func (c *converter) spendTiles(count int) error {
	c.tilesRead += count
	if c.tilesRead > maxTotalTiles {
		return fmt.Errorf("the layers together are %w; merge some", limitf("%d tiles", maxTotalTiles))
	}
	return nil
}

// spendText bounds what objects copy from their tiles' properties.
func (c *converter) spendText(bytes int) error {
	if bytes > maxFileBytes-c.textBytesMade {
		return roomTooLong()
	}
	c.textBytesMade += bytes
	return nil
}

func tooManyObjects() error {
	return fmt.Errorf("the map is %w", limitf("%d objects", maxObjects))
}

func roomTooLong() error {
	return fmt.Errorf("the room file would be %w", limitf("%d MiB", maxFileBytes>>20))
}
