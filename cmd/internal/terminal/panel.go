package terminal

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// column is a canvas that is written from the top down.
type column struct {
	canvas
	row int
}

func (c *column) say(text string, mostLines int, style tcell.Style) {
	for _, line := range wrap(text, c.area.Dx(), mostLines) {
		c.write(0, c.row, line, style)
		c.row++
	}
}

// paragraph is say after a blank line, if there is any text.
func (c *column) paragraph(text string, style tcell.Style) {
	if text != "" {
		c.row++
		c.say(text, c.area.Dy(), style)
	}
}

func (p *player) drawPanel(area canvas, gauges []state.Gauge) {
	c, title := &column{canvas: area}, p.rooms[p.at].Title
	if p.game != nil {
		title = cmp.Or(p.game.eng.View().Layout().Name(), title)
	}
	c.say(title, 2, tcell.StyleDefault.Bold(true))
	c.say(p.whereabouts(), 1, tcell.StyleDefault.Dim(true))
	if p.game != nil {
		c.row++
		c.drawGauges(gauges)
		c.drawClock(p.game)
	}
	switch {
	case p.question != nil:
		c.paragraph(p.question.text, c.ink(tcell.ColorOlive))
		return
	case p.notice != "":
		c.paragraph(p.notice, c.ink(tcell.ColorOlive))
	case p.game != nil:
		status, colour := p.status()
		c.paragraph(status, c.ink(colour))
	}
	if p.game != nil && !p.hidingHints {
		c.paragraph(p.scenery().hint, tcell.StyleDefault.Italic(true))
	}
	c.drawKeys(p.bindings())
}

func (c *column) drawGauges(gauges []state.Gauge) {
	var cells []string
	for _, gauge := range gauges {
		cells = append(cells, fmt.Sprintf("%s %d", gauge.Name, gauge.Value))
	}
	for _, line := range inPairs(cells, func(cell string) string { return cell }) {
		for i, cell := range line {
			c.write(i*panelColumns/2, c.row, cell, tcell.StyleDefault.Bold(true))
		}
		c.row++
	}
}

func (c *column) drawClock(g *game) {
	first, last := g.eng.Span()
	clock, dim := fmt.Sprintf("frame %d", g.eng.Frame()), tcell.StyleDefault.Dim(true)
	if g.watching || last > g.eng.Frame() {
		clock += fmt.Sprintf(" of %d", last)
	}
	c.say(clock, 1, dim)
	if g.watching || last > g.eng.Frame() {
		past := int((g.eng.Frame() - first) * panelColumns / max(last-first, 1))
		c.write(0, c.row, strings.Repeat("─", panelColumns), dim)
		c.write(0, c.row, strings.Repeat("━", past), c.ink(tcell.ColorTeal))
	} else {
		c.write(0, c.row, footing(g.eng.View(), g.rules().Terrain), dim)
	}
	c.row++
}

// footing names the terrain that the player's sprite hides, unless it is the rule set's plain one.
func footing(v room.View, declared []room.TerrainSpec) string {
	if !v.Player().Exists() {
		return ""
	}
	for _, cell := range v.Player().Place().Body() {
		if name := v.Layout().TerrainName(v.Terrain(cell.Tile())); name != declared[0].Name && v.Layout().Bounds().Contains(cell.Tile()) {
			return "on " + name
		}
	}
	return ""
}

// drawKeys fills the bottom of the panel. If space is short, the last keys stay, since help is among them.
func (c *column) drawKeys(bindings []binding) {
	var often []binding
	for _, b := range bindings {
		if b.often {
			often = append(often, b)
		}
	}
	lines := inPairs(often, func(b binding) string { return b.label + " " + b.does })
	for i, line := range lines {
		if y := c.area.Dy() - len(lines) + i; y > c.row {
			for j, b := range line {
				c.write(j*panelColumns/2, y, b.label, c.ink(tcell.ColorTeal))
				c.write(j*panelColumns/2+uniseg.StringWidth(b.label)+1, y, b.does, tcell.StyleDefault)
			}
		}
	}
}

// inPairs lays items out two to a line of the panel, and a long one by itself.
func inPairs[Item any](items []Item, text func(Item) string) (lines [][]Item) {
	width := func(i int) int { return uniseg.StringWidth(text(items[i])) }
	for len(items) > 0 {
		count := 1
		if len(items) > 1 && width(0) < panelColumns/2 && width(1) <= panelColumns/2 {
			count = 2
		}
		lines, items = append(lines, items[:count]), items[count:]
	}
	return lines
}
