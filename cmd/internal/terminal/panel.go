package terminal

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// With these, an 11x11 room and the panel beside it fill 80x24.
const (
	panelColumns, gapColumns = 30, 2
	panelRows                = 24
	leastColumns, leastRows  = 48, 12
)

func (p *player) tooSmall() bool {
	columns, rows := p.screen.Size()
	return columns < leastColumns || rows < leastRows
}

func (p *player) draw() {
	p.screen.Clear()
	defer p.screen.Show()
	size := image.Pt(p.screen.Size())
	centred := func(width, height int) image.Rectangle {
		inner := image.Pt(min(width, size.X), min(height, size.Y))
		return image.Rectangle{Max: inner}.Add(size.Sub(inner).Div(2))
	}
	switch {
	case p.tooSmall():
		text := column{canvas: canvas{p.screen, image.Rectangle{Max: size}}}
		text.say(fmt.Sprintf("Make the terminal at least %dx%d, or press q to quit.", leastColumns, leastRows), size.Y, tcell.StyleDefault)
	case p.helping:
		p.drawHelp(canvas{p.screen, centred(helpColumns, panelRows)})
	case p.game == nil:
		p.drawPanel(canvas{p.screen, centred(2*panelColumns, panelRows)})
	default:
		space := image.Pt(size.X-gapColumns-panelColumns, size.Y)
		b := newBoard(p.game, space)
		width := min(b.whole.X, space.X)
		both := centred(width+gapColumns+panelColumns, max(b.whole.Y, panelRows))
		window := image.Rect(0, 0, width, b.whole.Y).Add(both.Min).Intersect(both)
		panel := image.Rect(width+gapColumns, 0, both.Dx(), panelRows).Add(both.Min).Intersect(both)
		b.draw(canvas{p.screen, window})
		p.drawPanel(canvas{p.screen, panel})
	}
}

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

func (p *player) drawPanel(area canvas) {
	c, title := &column{canvas: area}, p.rooms[p.at].Title
	if p.game != nil {
		title = cmp.Or(p.game.eng.View().Layout().Name(), title)
	}
	c.say(title, 2, tcell.StyleDefault.Bold(true))
	if len(p.rooms) > 1 {
		c.say(fmt.Sprintf("Room %d of %d", p.at+1, len(p.rooms)), 1, tcell.StyleDefault.Dim(true))
	}
	if p.game != nil {
		c.row++
		c.drawGauges(p.game)
	}
	switch {
	case p.asking:
		c.paragraph(p.question(), c.ink(tcell.ColorOlive))
		return
	case p.notice != "":
		c.paragraph(p.notice, c.ink(tcell.ColorOlive))
	case p.game != nil:
		status, colour := p.status()
		c.paragraph(status, c.ink(colour))
	}
	if p.game != nil && !p.hidingHints {
		c.paragraph(p.game.hint, tcell.StyleDefault.Italic(true))
	}
	c.drawKeys(p.bindings())
}

func (c *column) drawGauges(g *game) {
	var cells []string
	g.eng.Render(engine.Drawer{Gauge: func(gauge state.Gauge) {
		cells = append(cells, fmt.Sprintf("%s %d", gauge.Name, gauge.Value))
	}})
	for _, line := range inPairs(cells, func(cell string) string { return cell }) {
		for i, cell := range line {
			c.write(i*panelColumns/2, c.row, cell, tcell.StyleDefault.Bold(true))
		}
		c.row++
	}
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
		c.write(0, c.row, footing(g.eng.View()), dim)
	}
	c.row++
}

// footing names the terrain that the player's sprite hides, unless it is the rule set's plain one.
func footing(v room.View) string {
	if !v.Player().Exists() {
		return ""
	}
	for _, cell := range v.Player().Place().Body() {
		if name := v.Layout().TerrainName(v.Terrain(cell.Tile())); name != "floor" && v.Layout().Bounds().Contains(cell.Tile()) {
			return "on " + name
		}
	}
	return ""
}

// status says how things stand, and what to press.
func (p *player) status() (string, tcell.Color) {
	g := p.game
	switch v := g.eng.View(); {
	case g.watching:
		return g.replayStatus(), tcell.ColorTeal
	case v.Phase() == room.Cleared && p.at < len(p.rooms)-1:
		return "Cleared! Press enter for the next room, or v to view the replay.", tcell.ColorGreen
	case v.Phase() == room.Cleared:
		return "Cleared! Press v to view the replay.", tcell.ColorGreen
	case v.Phase() == room.Dying || v.Phase() == room.Failed:
		return fmt.Sprintf("Lost: %s. Press u to undo, hold r to rewind, or press R to restart.", v.Cause()), tcell.ColorMaroon
	case g.turnBased:
		return "", tcell.ColorDefault
	case v.Phase() == room.Waiting:
		return "Move to start.", tcell.ColorTeal
	case g.paused:
		return "Paused. Move to play on.", tcell.ColorTeal
	}
	return "", tcell.ColorDefault
}

func (g *game) replayStatus() string {
	switch v := g.eng.View(); {
	case v.Cause() != "":
		return fmt.Sprintf("Replay, lost: %s", v.Cause())
	case v.Phase() == room.Cleared:
		return "Replay, cleared!"
	case g.paused:
		return "Replay, paused"
	}
	return fmt.Sprintf("Replay at %gx", float64(g.speed)/normalSpeed)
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
