package picture

import (
	"fmt"
	"image"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/art"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const (
	marginPx = 3
	barPx    = art.TextHeightPx + 2*marginPx
)

// paintBars writes the room's name and outcome above the map, and the gauges below it.
// There is no frame number, so that a GIF needs no picture for a frame in which nothing moves.
func (p *painter) paintBars(gauges []state.Gauge) {
	v, size := p.eng.View(), p.canvas.Rect.Size()
	widthPx := size.X - 2*marginPx
	taken := p.paintCaption(outcome(v))
	art.DrawText(p.canvas, image.Pt(marginPx, marginPx), shorten(v.Layout().Name(), widthPx-taken), art.TextColour())

	counts := make([]string, len(gauges))
	for i, gauge := range gauges {
		counts[i] = fmt.Sprintf("%s %d", gauge.Name, gauge.Value)
	}
	line := strings.Join(counts, "   ")
	if art.TextWidthPx(line) > widthPx {
		line = strings.Join(counts, " ")
	}
	art.DrawText(p.canvas, image.Pt(marginPx, size.Y-barPx+marginPx), shorten(line, widthPx), art.TextColour())
}

// paintCaption writes in the top right corner, and returns the width in px that it took.
func (p *painter) paintCaption(caption string) int {
	if caption == "" {
		return 0
	}
	caption = shorten(caption, p.canvas.Rect.Dx()-2*marginPx)
	widthPx := art.TextWidthPx(caption)
	art.DrawText(p.canvas, image.Pt(p.canvas.Rect.Dx()-marginPx-widthPx, marginPx), caption, art.AccentColour())
	return widthPx + 2*marginPx
}

func outcome(v room.View) string {
	switch {
	case v.Phase() == room.Waiting || v.Phase() == room.Active:
		return ""
	case v.Cause() != "":
		return "lost: " + string(v.Cause())
	}
	return string(v.Phase())
}

// shorten cuts a text to fit, and shows that with dots.
func shorten(text string, widthPx int) string {
	if art.TextWidthPx(text) <= widthPx {
		return text
	}
	fitting := ""
	for end := range text {
		cut := text[:end] + "..."
		if art.TextWidthPx(cut) > widthPx {
			break
		}
		fitting = cut
	}
	return fitting
}
