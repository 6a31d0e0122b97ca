package terminal

import (
	"image"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzleroom/puzzleroom/room"
)

const (
	helpColumns   = 80
	labelColumns  = 13
	legendColumn  = 31
	legendColumns = 16
)

// drawHelp lists every key, and beside them names all that is in the room.
func (p *player) drawHelp(c canvas) {
	bold := tcell.StyleDefault.Bold(true)
	keys := c
	keys.area.Max.X = c.area.Min.X + legendColumn - 1
	c.write(0, 0, "Keys", bold)
	c.write(len("Keys "), 0, "(any key goes back)", tcell.StyleDefault.Dim(true))
	row := 2
	for _, b := range p.bindings() {
		if b.label != "" {
			keys.write(0, row, b.label, c.ink(tcell.ColorTeal))
			keys.write(labelColumns, row, b.does, tcell.StyleDefault)
			row++
		}
	}
	c.write(legendColumn, 0, "In this room", bold)
	c.area.Min = c.area.Min.Add(image.Pt(legendColumn, 2))
	p.drawLegend(c)
}

func (p *player) drawLegend(c canvas) {
	var names []string
	sprites := map[string]sprite{}
	eachSprite(p.game.eng, func(room.Tile) bool { return true }, func(_ room.Position, name string, s sprite) {
		if _, seen := sprites[name]; !seen {
			names, sprites[name] = append(names, name), s
		}
	})
	slices.Reverse(names) // What moves comes first, in case not all fit.
	across, spacing := max(c.area.Dx()/legendColumns, 1), largeTile.Y+1
	if len(names) > across*((c.area.Dy()+1)/spacing) {
		spacing = largeTile.Y
	}
	for i, name := range names {
		x, y, s := i%across*legendColumns, i/across*spacing, sprites[name]
		corner := c.area.Min.Add(image.Pt(x, y))
		c.stamp(corner, terrainSprites["floor"], "    ", "    ")
		c.stamp(corner, s, s.top, s.bottom)
		for j, line := range wrap(strings.NewReplacer("-", " ", ":", " ").Replace(name), legendColumns-largeTile.X-2, largeTile.Y) {
			c.write(x+largeTile.X+1, y+j, line, tcell.StyleDefault)
		}
	}
}
