package terminal

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"
)

const (
	helpColumns   = 80
	labelColumns  = 13
	legendColumn  = 31
	legendColumns = 16
	legendSide    = 6
)

// drawHelp lists every key, and beside them names all that is in the room.
func (p *player) drawHelp(c canvas) {
	keys := c
	keys.area.Max.X = c.area.Min.X + legendColumn - 1
	c.heading("Keys")
	row := 2
	for _, b := range p.bindings() {
		if b.label != "" {
			keys.write(0, row, b.label, c.ink(tcell.ColorTeal))
			keys.write(labelColumns, row, b.does, tcell.StyleDefault)
			row++
		}
	}
	c.write(legendColumn, 0, "In this room", tcell.StyleDefault.Bold(true))
	c.area.Min = c.area.Min.Add(image.Pt(legendColumn, 2))
	p.drawLegend(c)
}

func (p *player) drawLegend(c canvas) {
	s, figures := p.scenery(), []figure{}
	seen := map[string]bool{}
	// A fault of the rules shows beside the board.
	_ = s.eachFigure(everywhere, func(f figure) {
		if !seen[f.name()] {
			figures, seen[f.name()] = append(figures, f), true
		}
	})
	slices.Reverse(figures) // What moves comes first, in case not all fit.
	size := largeTile
	if p.pictured {
		side := min(s.art.TilePx(), legendSide)
		size = image.Pt(side, (side+1)/2)
	}
	across, spacing := max(c.area.Dx()/legendColumns, 1), size.Y+1
	if len(figures) > across*((c.area.Dy()+1)/spacing) {
		spacing = size.Y
	}
	for i, f := range figures {
		x, y := i%across*legendColumns, i/across*spacing
		if corner := c.area.Min.Add(image.Pt(x, y)); p.pictured {
			sheet := newSheet(size, s.art.Background())
			paste(sheet, image.Point{}, s.picture(figures[len(figures)-1].subject, size.X)) // The ground.
			paste(sheet, image.Point{}, s.picture(f.subject, size.X))
			c.show(corner, sheet)
		} else {
			c.stamp(corner, terrainSprites["floor"], "    ", "    ")
			c.stamp(corner, s.sprite(f), s.sprite(f).top, s.sprite(f).bottom)
		}
		for j, line := range wrap(strings.NewReplacer("-", " ", ":", " ").Replace(f.name()), legendColumns-size.X-2, size.Y) {
			c.write(x+size.X+1, y+j, line, tcell.StyleDefault)
		}
	}
}

// drawSplits lists the rooms that have been cleared, or as many of the latest as fit.
func (p *player) drawSplits(c canvas) {
	g := p.game
	c.heading("Splits")
	splits := g.eng.Score().Splits
	if len(splits) == 0 {
		c.write(0, 2, "No room has been cleared yet.", tcell.StyleDefault)
	}
	for i, split := range splits[max(len(splits)-(c.area.Dy()-2), 0):] {
		c.write(0, 2+i, fmt.Sprintf("Room %-4d frame %-8d %s", split.Stage, split.Frame, g.splitText(split)), tcell.StyleDefault)
	}
}

func (p *player) drawMessage(message string) {
	const mostColumns = 56
	columns, rows := p.screen.Size()
	var lines []string
	for paragraph := range strings.SplitSeq(message, "\n") {
		lines = append(lines, wrap(paragraph, min(columns, mostColumns), rows)...)
	}
	lines = append(lines[:min(len(lines), rows-2)], "", "Press any key.")
	c := p.centred(columns, len(lines))
	for y, line := range lines {
		last := y == len(lines)-1
		c.write((columns-uniseg.StringWidth(line))/2, y, line, tcell.StyleDefault.Bold(!last).Dim(last))
	}
}

func (c canvas) heading(text string) {
	c.write(0, 0, text, tcell.StyleDefault.Bold(true))
	c.write(len(text)+1, 0, "(any key goes back)", tcell.StyleDefault.Dim(true))
}
