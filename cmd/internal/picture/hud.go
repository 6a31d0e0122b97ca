package picture

import (
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/picture/art"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const (
	marginPx = 3
	barPx    = art.TextHeightPx + 2*marginPx
)

// textZoom keeps the bars legible beside large sprites.
func (p *painter) textZoom() int { return max(1, p.tilePx/art.TilePx) }

// paintBars writes the room's name and a caption above the map, and the gauges below it.
// There is no frame number, so that a GIF needs no picture for a frame in which nothing moves.
func (p *painter) paintBars(caption string, gauges []state.Gauge) {
	widthPx := p.canvas.Rect.Dx()/p.textZoom() - 2*marginPx
	caption = shorten(caption, widthPx)
	freePx := widthPx
	if caption != "" {
		freePx -= art.TextWidthPx(caption) + 2*marginPx
	}
	p.paintBar(0, shorten(title(p.eng.View()), freePx), caption)

	if lives := p.eng.View().Lives(); lives > 0 {
		gauges = append(gauges, state.Gauge{Name: "lives", Value: int64(lives)})
	}
	counts := make([]string, len(gauges))
	for i, gauge := range gauges {
		counts[i] = fmt.Sprintf("%s %d", gauge.Name, gauge.Value)
	}
	line := strings.Join(counts, "   ")
	if art.TextWidthPx(line) > widthPx {
		line = strings.Join(counts, " ")
	}
	p.paintBar(p.canvas.Rect.Dy()-barPx*p.textZoom(), shorten(line, widthPx), "")
}

// paintBar has a backdrop of its own, since the text must be legible whatever the game's background.
func (p *painter) paintBar(top int, left, right string) {
	zoom := p.textZoom()
	bar := image.NewRGBA(image.Rect(0, 0, (p.canvas.Rect.Dx()+zoom-1)/zoom, barPx))
	draw.Draw(bar, bar.Rect, image.NewUniform(art.Backdrop()), image.Point{}, draw.Src)
	art.DrawText(bar, image.Pt(marginPx, marginPx), left, art.TextColour())
	art.DrawText(bar, image.Pt(bar.Rect.Dx()-marginPx-art.TextWidthPx(right), marginPx), right, art.AccentColour())
	large := enlargeRGBA(bar, zoom)
	draw.Draw(p.canvas, large.Rect.Add(image.Pt(0, top)), large, image.Point{}, draw.Src)
}

func title(v room.View) string {
	game := v.Layout().Game()
	if game == nil {
		return v.Layout().Name()
	}
	return fmt.Sprintf("%d/%d %s", v.Stage(), game.Stages(), cmp.Or(v.Layout().Name(), game.Name()))
}

func outcome(v room.View) string {
	switch {
	case v.Phase() == room.Waiting || v.Phase() == room.Active:
		return ""
	case v.Cause() != "":
		return "lost: " + string(v.Cause())
	case v.Phase() == room.Between:
		return string(room.Cleared)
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
