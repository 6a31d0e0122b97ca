package main

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"example.com/ice"
	"example.com/ice/window/pace"
	"github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
)

const (
	screenWidthPx, screenHeightPx = 480, 270
	// zoom enlarges the room, and not the text.
	zoom = 2
)

// window is the game as Ebitengine runs it.
type window struct {
	pace.Pacer
	keys     map[ebiten.Key]commands.Command
	sprites  *game.Sprites
	textures map[image.Image]*ebiten.Image
	// drawError waits for Update, since Draw cannot return one.
	drawError error
}

func newWindow(eng *engine.Engine, sprites *game.Sprites) *window {
	keys := map[ebiten.Key]commands.Command{
		ebiten.KeyUp: commands.Up, ebiten.KeyDown: commands.Down, ebiten.KeyLeft: commands.Left, ebiten.KeyRight: commands.Right,
	}
	for name, command := range ice.Game.Keys {
		var key ebiten.Key
		if key.UnmarshalText([]byte(name)) == nil {
			keys[key] = command
		}
	}
	return &window{Pacer: pace.Pacer{Engine: eng}, keys: keys, sprites: sprites, textures: map[image.Image]*ebiten.Image{}}
}

func (*window) Layout(int, int) (widthPx, heightPx int) { return screenWidthPx, screenHeightPx }

func (w *window) Update() error {
	if w.drawError != nil {
		return w.drawError
	}
	if ebiten.IsKeyPressed(ebiten.KeyEscape) {
		return ebiten.Termination
	}
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		if command, bound := w.keys[key]; bound {
			w.Press(command)
		}
	}
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		w.click(image.Pt(ebiten.CursorPosition()))
	}
	return w.Tick(rewinding())
}

func rewinding() bool { return ebiten.IsKeyPressed(ebiten.KeyR) }

func (w *window) click(at image.Point) {
	if area := w.mapArea(); at.In(area) {
		tile := at.Sub(area.Min).Div(zoom * room.TilePx)
		w.Press(commands.Command("goto").With(int32(tile.X), int32(tile.Y)))
	}
}

// mapArea centres the room on the screen.
func (w *window) mapArea() image.Rectangle {
	bounds := w.Engine.View().Layout().Bounds()
	size := image.Pt(int(bounds.Width), int(bounds.Height)).Mul(zoom * room.TilePx)
	return image.Rectangle{Max: size}.Add(image.Pt(screenWidthPx, screenHeightPx).Sub(size).Div(2))
}
