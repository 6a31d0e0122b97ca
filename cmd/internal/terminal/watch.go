package terminal

import (
	"strings"

	"github.com/puzzleroom/puzzleroom/room"
)

// A replay's speed is counted in quarters, so that it can run slow.
const (
	slowestSpeed = 1
	normalSpeed  = 4
	fastestSpeed = 256
)

// watch shows the timeline from its start.
func (g *game) watch() {
	g.eng.Restart()
	g.watching, g.paused, g.credit = true, false, 0
}

func (g *game) takeOver() {
	g.watching = false
	g.pause()
}

func (g *game) playBack() error {
	_, last := g.eng.Span()
	g.credit += g.speed
	for price := normalSpeed * g.frameTicks(); g.credit >= price && g.eng.Frame() < last; price = normalSpeed * g.frameTicks() {
		g.credit -= price
		if err := g.seekBy(1); err != nil {
			return err
		}
	}
	g.paused = g.eng.Frame() == last
	return nil
}

// seekBy moves along the timeline, as far as that goes.
func (g *game) seekBy(frames int64) error {
	first, last := g.eng.Span()
	return g.eng.Seek(room.Frame(min(max(int64(g.eng.Frame())+frames, int64(first)), int64(last))))
}

// seekTenth goes to some tenths of the way along the timeline.
func (g *game) seekTenth(tenths room.Frame) error {
	first, last := g.eng.Span()
	return g.eng.Seek(first + (last-first)*tenths/10)
}

// stride is how far one key scrubs.
func (g *game) stride() int64 {
	if g.rules().TurnBased {
		return 10
	}
	return 30
}

func (p *player) replayBindings() []binding {
	g := p.game
	step := func(frames int64) func() { return func() { g.pause(); p.report(g.seekBy(frames)) } }
	tenth := func(n room.Frame) func() { return func() { g.pause(); p.report(g.seekTenth(n)) } }
	bindings := []binding{
		bind("space", "pause", g.togglePause, "space", "p").inPanel(true).once(),
		bind("enter", "take over", g.takeOver, "enter", "t").inPanel(true),
		bind("← →", "step", step(-1), "left", ",").inPanel(true),
		bind("", "", step(1), "right", "."),
		bind("↑ ↓", "scrub", step(-g.stride()), "up", "pgup", "r").inPanel(true),
		bind("", "", step(g.stride()), "down", "pgdn"),
		bind("home", "first frame", tenth(0), "home"),
		bind("end", "last frame", tenth(10), "end"),
		{label: "0-9", does: "jump", often: true},
		bind("- +", "speed", func() { g.speed = max(g.speed/2, slowestSpeed) }, "-").inPanel(true),
		bind("", "", func() { g.speed = min(g.speed*2, fastestSpeed) }, "+", "="),
	}
	for n, digit := range strings.Split("0123456789", "") {
		bindings = append(bindings, bind("", "", tenth(room.Frame(n)), key(digit)))
	}
	return bindings
}
