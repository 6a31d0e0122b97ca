package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
)

func (c *converter) drawObject(layer string, e *element, offset pixels) {
	if c.stopped {
		return
	}
	where := fmt.Sprintf("%s, object %.20s", layer, cmp.Or(e.attr("id"), "without an id"))
	if name := e.attr("name"); name != "" {
		where += fmt.Sprintf(" %.60q", name)
	}
	c.objectsRead++
	if c.objectsRead > maxObjects {
		c.fail(where, tooManyObjects())
	}
	d, ok := c.describe(where, e)
	if !ok {
		return
	}
	shape := c.shapeOf(where, e, d.tile, offset)
	if d.tile != nil {
		d.turn.quarters, _ = shape.quarters() // An odd angle is reported with the area.
	}
	b := c.brushOf(where, d)
	if d.tile != nil && !c.spreads(shape, d.tile, b.role) {
		shape = c.footOf(shape)
	}
	area, err := c.areaOf(e, shape)
	if err == nil {
		err = c.paint(b, area)
	}
	if err != nil {
		c.fail(where, err)
	}
}

// describe reads what an object is, and reports whether it belongs in the room.
func (c *converter) describe(where string, e *element) (drawing, bool) {
	d := drawing{class: e.class(), name: e.attr("name"), own: readProperties(e)}
	if d.own.ignored() || e.child("text") != nil {
		return d, false
	}
	if template := e.attr("template"); template != "" {
		c.failf(where, `it is made from the template %.200q; export the map with "Detach templates" (--detach-templates)`, template)
		return d, false
	}
	if gid := e.attr("gid"); gid != "" && gid != "0" {
		before := len(c.faults)
		d.turn.flags = uint32(c.whole(where, e, "gid", 1, math.MaxUint32))
		if len(c.faults) > before {
			return d, false
		}
		d.tile = c.tileOf(where, d.turn.flags)
		if d.tile == nil {
			return d, false
		}
	}
	return d, !d.holder("ignore").ignored()
}

// A shape is a rectangle that hangs from its anchor, and is rotated about it.
type shape struct {
	position, size  pixels
	anchor          pixels // As fractions of the size.
	rotationDegrees float64
}

func (c *converter) shapeOf(where string, e *element, t *tile, offset pixels) shape {
	s := shape{
		position:        offset.plus(pixels{c.number(where, e, "x"), c.number(where, e, "y")}),
		size:            c.readSize(where, e, "", c.tileSize),
		rotationDegrees: c.number(where, e, "rotation"),
	}
	if t != nil {
		s.anchor = t.set.anchor
	}
	return s
}

// spreads tells a tile object that was drawn over several tiles from one whose picture is only larger than a tile.
func (c *converter) spreads(s shape, t *tile, drawn role) bool {
	const slack = 0.01
	isWide := s.size.x >= 2*c.tileSize.x
	isStretched := math.Abs(s.size.x/t.size.x-s.size.y/t.size.y) > slack
	if drawn == roleTerrain || drawn == roleCurrent || drawn == roleZone {
		return isWide || isStretched
	}
	return isWide && isStretched
}

// footOf returns the one tile at the bottom of a picture. It lies at the anchor, or else under the picture's middle.
func (c *converter) footOf(s shape) shape {
	foot := s
	foot.size = c.tileSize
	foot.anchor.y = 1 - (1-s.anchor.y)*s.size.y/c.tileSize.y
	centred := foot
	centred.anchor.x = 0.5 - (0.5-s.anchor.x)*s.size.x/c.tileSize.x
	quarters, _ := s.quarters()
	for _, candidate := range []shape{foot, centred} {
		if _, onGrid := c.onGrid(candidate.corner(0, quarters)); onGrid {
			return candidate
		}
	}
	return s // It is off the grid, and is reported as it was drawn.
}

// quarters returns the rotation in quarter turns, and whether it is a whole number of them.
func (s shape) quarters() (int, bool) {
	const slackDegrees = 0.01
	degrees := math.Mod(s.rotationDegrees, 360) + 360
	quarters := math.Round(degrees / 90)
	return int(quarters) % 4, math.Abs(degrees-quarters*90) <= slackDegrees
}

// corner returns a corner of the rotated rectangle: 0 for the first, 1 for the opposite.
func (s shape) corner(which float64, quarters int) pixels {
	arm := pixels{(which - s.anchor.x) * s.size.x, (which - s.anchor.y) * s.size.y}
	for range quarters {
		arm = pixels{-arm.y, arm.x}
	}
	return s.position.plus(arm)
}

// areaOf returns the tiles that an object covers. A point is in one tile wherever it is.
func (c *converter) areaOf(e *element, s shape) (image.Rectangle, error) {
	if e.child("polygon") != nil || e.child("polyline") != nil {
		return image.Rectangle{}, errors.New("it is a polygon or a line; draw a tile, a rectangle or a point instead")
	}
	at := s.position
	if e.child("point") != nil {
		s = shape{size: c.tileSize, position: pixels{
			math.Floor(at.x/c.tileSize.x) * c.tileSize.x,
			math.Floor(at.y/c.tileSize.y) * c.tileSize.y,
		}}
	}
	quarters, ok := s.quarters()
	if !ok {
		return image.Rectangle{}, fmt.Errorf("a rotation of %g degrees is off the grid; use a multiple of 90", s.rotationDegrees)
	}
	first, firstOK := c.onGrid(s.corner(0, quarters))
	last, lastOK := c.onGrid(s.corner(1, quarters))
	area := image.Rectangle{Min: first, Max: last}.Canon()
	if !firstOK || !lastOK || area.Empty() {
		advice := "turn on View > Snapping > Snap to Grid, then move or resize it"
		if _, snapped := c.onGrid(at); snapped && e.attr("gid") != "" && s.anchor != (pixels{0, 1}) {
			advice = "move its foot onto a tile, or set its tileset's Object Alignment to Bottom Left"
		}
		return area, fmt.Errorf("%g x %g px at (%g, %g) is off the %g x %g grid; %s", s.size.x, s.size.y, at.x, at.y, c.tileSize.x, c.tileSize.y, advice)
	}
	if isRound := e.child("ellipse") != nil || e.child("capsule") != nil; isRound && area != oneTile(area.Min) {
		return area, errors.New("it is an ellipse or a capsule over several tiles; draw a rectangle instead")
	}
	return area, nil
}
