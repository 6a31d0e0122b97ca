package terminal

import (
	"cmp"
	"fmt"
	"image"

	"github.com/gdamore/tcell/v2"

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

// centred returns the middle of the screen, as much of some size as fits.
func (p *player) centred(columns, rows int) canvas {
	size := image.Pt(p.screen.Size())
	inner := image.Pt(min(columns, size.X), min(rows, size.Y))
	return canvas{p.screen, image.Rectangle{Max: inner}.Add(size.Sub(inner).Div(2))}
}

func (p *player) draw() {
	p.screen.Clear()
	defer p.screen.Show()
	p.mouse.tileAt = nil
	switch {
	case p.tooSmall() && p.question != nil:
		text := column{canvas: p.centred(p.screen.Size())}
		text.say(p.question.text, leastRows, tcell.StyleDefault)
	case p.tooSmall():
		text := column{canvas: p.centred(p.screen.Size())}
		text.say(fmt.Sprintf("Make the terminal at least %dx%d, or press q to quit.", leastColumns, leastRows), leastRows, tcell.StyleDefault)
	case p.page() == helpPage:
		p.drawHelp(p.centred(helpColumns, panelRows))
	case p.page() == splitsPage:
		p.drawSplits(p.centred(helpColumns, panelRows))
	case p.page() == messagePage:
		p.drawMessage(p.game.messages[0])
	case p.game == nil:
		p.drawPanel(p.centred(2*panelColumns, panelRows), nil)
	default:
		p.drawRoom()
	}
}

func (p *player) drawRoom() {
	eng, size := p.game.eng, image.Pt(p.screen.Size())
	scene, sceneErr := eng.Scene()
	space := image.Pt(size.X-gapColumns-panelColumns, size.Y)
	b := newBoard(p.scenery(), scene.Camera, space, showsDots(p.screen))
	width, height := min(b.whole().X, space.X), b.whole().Y
	both := p.centred(width+gapColumns+panelColumns, max(height, panelRows)).area
	window := image.Rect(0, 0, width, height).Add(both.Min).Intersect(both)
	panel := image.Rect(width+gapColumns, 0, both.Dx(), panelRows).Add(both.Min).Intersect(both)
	p.mouse.tileAt, p.pictured = b.pointer(window), b.pictured
	p.report(cmp.Or(sceneErr, b.draw(canvas{p.screen, window})))
	p.drawPanel(canvas{p.screen, panel}, p.game.gauges(scene))
}

// gauges are the rule set's, the lives of a game that counts them, and the score.
func (g *game) gauges(scene state.Scene) []state.Gauge {
	gauges, score := scene.HUD, g.eng.Score()
	if v := g.eng.View(); v.Stage() > 0 && v.Layout().Game().Lives() > 0 {
		gauges = append(gauges, state.Gauge{Name: "lives", Value: int64(v.Lives())})
	}
	return append(append(gauges, state.Gauge{Name: "moves", Value: score.Moves}), score.Counters...)
}
