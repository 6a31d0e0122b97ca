package picture

import (
	"image"
	"image/draw"

	"github.com/puzzleroom/puzzleroom/cmd/internal/picture/art"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// painter draws an engine's frames at the art's own size: a bar for the title, the map, and a bar for the HUD.
type painter struct {
	eng   *engine.Engine
	set   *art.Set
	scale int
	// tilePx is the sprites' own size, or for tiny ones a multiple of it, which keeps the bars in proportion.
	tilePx  int
	canvas  *image.RGBA
	sprites map[art.Subject]sprite

	// shown is the part of the canvas that holds this frame's map, and origin is where its tile 0, 0 would go.
	shown  *image.RGBA
	origin image.Point
}

type sprite struct {
	*image.RGBA
	// op is Src for an opaque one, which is much faster.
	op draw.Op
}

// newPainter makes a canvas with space for this many tiles.
func newPainter(eng *engine.Engine, set *art.Set, tiles image.Point, scale int) (*painter, error) {
	p := &painter{eng: eng, set: set, sprites: map[art.Subject]sprite{}}
	p.tilePx = set.TilePx() * max(1, art.TilePx/set.TilePx())
	const narrowestPx = 9 * art.TilePx // Room for the HUD under a tiny map.
	size := image.Pt(max(tiles.X*p.tilePx, narrowestPx*p.textZoom()), tiles.Y*p.tilePx+2*barPx*p.textZoom())
	scale, err := fitScale(size, scale)
	if err != nil {
		return nil, err
	}
	p.scale = scale
	p.canvas = image.NewRGBA(image.Rectangle{Max: size})
	return p, nil
}

// extent returns the tiles that a picture of the present frame covers: the camera's window, or else the map and any border.
func extent(eng *engine.Engine, camera state.Camera) image.Rectangle {
	if window := rectangle(camera.Window); !window.Empty() {
		return window
	}
	whole := rectangle(eng.View().Layout().Bounds())
	if hasBorder(eng) {
		return whole.Inset(-1)
	}
	return whole
}

func presentTiles(eng *engine.Engine) (image.Point, error) {
	scene, err := eng.Scene()
	return extent(eng, scene.Camera).Size(), err
}

// hasBorder is false for a ragged map and for a board, which bring their own walls.
func hasBorder(eng *engine.Engine) bool { return !eng.Machine().Rules().Ragged && !isBareBoard(eng) }

// isBareBoard says that a room's objects are all there is to see, since its terrain is the same everywhere.
func isBareBoard(eng *engine.Engine) bool {
	return len(eng.View().Layout().Objects()) > 0 && len(eng.Machine().Rules().Terrain) == 1
}

func rectangle(z room.Zone) image.Rectangle {
	corner := image.Pt(int(z.X), int(z.Y))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(int(z.Width), int(z.Height)))}
}

// paint draws the present frame on the canvas.
func (p *painter) paint() error {
	draw.Draw(p.canvas, p.canvas.Rect, image.NewUniform(p.set.Background()), image.Point{}, draw.Src)
	var gauges []state.Gauge
	err := p.eng.Draw(engine.Drawer{
		Camera:  p.beginMap,
		Terrain: p.tilePainter(),
		Mark:    func(m state.Mark) { p.stamp(m.Cell().Position(), art.Subject{Mark: m.Name}) },
		Entity:  func(e room.Entity, look string) { p.stamp(e.Position(), art.SubjectOf(e, look)) },
		Gauge:   func(g state.Gauge) { gauges = append(gauges, g) },
	})
	p.paintBars(outcome(p.eng.View()), gauges)
	return err
}

// tilePainter returns a func that draws a tile's terrain, and on that its objects.
func (p *painter) tilePainter() func(room.Tile, string) {
	v, bare := p.eng.View(), isBareBoard(p.eng)
	objects := v.Layout().Objects()
	return func(t room.Tile, terrain string) {
		if !bare {
			p.stamp(t.Cell().Position(), art.Subject{Terrain: terrain})
		}
		if len(objects) == 0 {
			return
		}
		for object := range v.Stack(t) {
			p.stamp(t.Cell().Position(), art.Subject{Kind: objects[object]})
		}
	}
}

// beginMap centres what the camera shows, and draws the border.
func (p *painter) beginMap(camera state.Camera) {
	tiles := extent(p.eng, camera)
	size := tiles.Size().Mul(p.tilePx)
	corner := p.canvas.Rect.Size().Sub(size).Div(2)
	p.shown = p.canvas.SubImage(image.Rectangle{Min: corner, Max: corner.Add(size)}).(*image.RGBA)
	p.origin = corner.Sub(tiles.Min.Mul(p.tilePx))
	if !hasBorder(p.eng) {
		return
	}
	bounds := p.eng.View().Layout().Bounds()
	put := func(x, y int32) { p.stamp(room.Tile{X: x, Y: y}.Cell().Position(), art.Subject{Mark: "border"}) }
	for x := range bounds.Width + 2 {
		put(x-1, -1)
		put(x-1, bounds.Height)
	}
	for y := range bounds.Height {
		put(-1, y)
		put(bounds.Width, y)
	}
}

func (p *painter) stamp(at room.Position, subject art.Subject) {
	corner := p.origin.Add(image.Pt(int(at.X), int(at.Y)).Mul(p.tilePx).Div(room.TilePx))
	area := image.Rect(0, 0, p.tilePx, p.tilePx).Add(corner)
	if area.Overlaps(p.shown.Rect) {
		s := p.sprite(subject)
		draw.Draw(p.shown, area, s.RGBA, image.Point{}, s.op)
	}
}

func (p *painter) sprite(subject art.Subject) sprite {
	s, known := p.sprites[subject]
	if !known {
		s = sprite{image.NewRGBA(image.Rect(0, 0, p.tilePx, p.tilePx)), draw.Over}
		draw.Draw(s.RGBA, s.Rect, art.Resized(p.set.Sprite(subject), p.tilePx), image.Point{}, draw.Src)
		if s.Opaque() {
			s.op = draw.Src
		}
		p.sprites[subject] = s
	}
	return s
}
