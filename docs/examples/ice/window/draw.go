package main

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const (
	marginPx, linePx = 12, 16
	help             = "Arrows: red   I J K L: green   Click: walk   Hold R: rewind   Esc: quit"
)

func (w *window) Draw(screen *ebiten.Image) {
	screen.Fill(color.RGBA{R: 0x1d, G: 0x2b, B: 0x45, A: 0xff})
	v := w.Engine.View()
	status := fmt.Sprintf("%s (%d of %d)   moves %d", v.Layout().Name(), v.Stage(), v.Layout().Game().Stages(), w.Engine.Score().Moves)
	w.drawError = w.Engine.Draw(engine.Drawer{
		Terrain: func(t room.Tile, name string) {
			w.stamp(screen, w.sprites.Terrain(name), float64(t.X*room.TilePx), float64(t.Y*room.TilePx))
		},
		Entity: func(e room.Entity, look string) {
			x, y := w.Place(e)
			w.stamp(screen, w.sprites.Entity(e, look), x, y)
		},
		Gauge: func(g state.Gauge) { status += fmt.Sprintf("   %s %d", g.Name, g.Value) },
	})
	if rewinding() {
		status += "   << rewind"
	}
	ebitenutil.DebugPrintAt(screen, status+"\n"+strings.Join(v.Messages(), "\n"), marginPx, marginPx)
	ebitenutil.DebugPrintAt(screen, help, marginPx, screenHeightPx-marginPx-linePx)
}

// stamp draws a sprite at a position in the room's px.
func (w *window) stamp(screen *ebiten.Image, sprite image.Image, x, y float64) {
	if w.textures[sprite] == nil {
		w.textures[sprite] = ebiten.NewImageFromImage(sprite)
	}
	var options ebiten.DrawImageOptions
	scale, corner := zoom*room.TilePx/float64(sprite.Bounds().Dx()), w.mapArea().Min
	options.GeoM.Scale(scale, scale)
	options.GeoM.Translate(float64(corner.X)+zoom*x, float64(corner.Y)+zoom*y)
	if rewinding() {
		options.ColorScale.Scale(0.7, 0.8, 1, 1)
	}
	screen.DrawImage(w.textures[sprite], &options)
}
