package picture

import (
	"image"

	"github.com/puzzleroom/puzzleroom/cmd/internal/art"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// transparent is the palette's index for no colour.
const transparent = 0

// painter draws an engine's frames at the art's own size: a bar for the title, the map in its border, and a bar for the HUD.
type painter struct {
	eng    *engine.Engine
	scale  int
	canvas *image.Paletted
	// origin is where the map's first tile goes.
	origin          image.Point
	terrains, marks map[string]*image.Paletted
	entities        map[art.Look]*image.Paletted
}

func newPainter(eng *engine.Engine, scale int) (*painter, error) {
	const narrowestPx = 9 * art.TilePx // Room for the HUD under a tiny map.
	bounds := eng.View().Layout().Bounds()
	bordered := image.Pt(int(bounds.Width)+2, int(bounds.Height)+2).Mul(art.TilePx)
	size := image.Pt(max(bordered.X, narrowestPx), bordered.Y+2*barPx)
	scale, err := fitScale(size, scale)
	if err != nil {
		return nil, err
	}
	return &painter{
		eng: eng, scale: scale,
		canvas:   image.NewPaletted(image.Rectangle{Max: size}, art.Palette()),
		origin:   image.Pt((size.X-bordered.X)/2+art.TilePx, barPx+art.TilePx),
		terrains: map[string]*image.Paletted{}, marks: map[string]*image.Paletted{}, entities: map[art.Look]*image.Paletted{},
	}, nil
}

// paint returns the present frame, in a picture that the next call draws over.
func (p *painter) paint() *image.Paletted {
	backdrop := uint8(p.canvas.Palette.Index(art.Backdrop()))
	for i := range p.canvas.Pix {
		p.canvas.Pix[i] = backdrop
	}
	if !p.eng.Machine().Rules().Ragged { // A ragged map brings its own walls.
		p.paintBorder()
	}
	var gauges []state.Gauge
	p.eng.Render(engine.Drawer{
		Terrain: func(t room.Tile, name string) { p.stamp(t.Cell().Position(), cached(p.terrains, name, art.Terrain)) },
		Mark:    func(m state.Mark) { p.stamp(m.Cell().Position(), cached(p.marks, m.Name, art.Mark)) },
		Entity: func(e room.Entity, look string) {
			p.stamp(e.Position(), cached(p.entities, lookOf(e, look), art.Entity))
		},
		Gauge: func(g state.Gauge) { gauges = append(gauges, g) },
	})
	p.paintBars(gauges)
	return p.canvas
}

func lookOf(e room.Entity, look string) art.Look {
	var pose int
	if _, pace, progress := e.Step(); progress > 0 && progress <= pace/2 {
		pose = 1
	}
	return art.Look{Kind: string(e.Kind()), Mode: string(e.Mode()), Facing: e.Facing().String(), Look: look, Pose: pose}
}

func (p *painter) paintBorder() {
	bounds, border := p.eng.View().Layout().Bounds(), cached(p.marks, "border", art.Mark)
	put := func(x, y int32) { p.stamp(room.Tile{X: x, Y: y}.Cell().Position(), border) }
	for x := range bounds.Width + 2 {
		put(x-1, -1)
		put(x-1, bounds.Height)
	}
	for y := range bounds.Height {
		put(-1, y)
		put(bounds.Width, y)
	}
}

// stamp draws a sprite. No entity gets further out than the border, and a mark that is there is left out.
func (p *painter) stamp(at room.Position, sprite *image.Paletted) {
	corner := p.origin.Add(image.Pt(int(at.X), int(at.Y)))
	if !sprite.Rect.Add(corner).In(p.canvas.Rect) {
		return
	}
	for y := range sprite.Rect.Dy() {
		to := row(p.canvas, corner.Y+y)[corner.X:]
		for x, index := range row(sprite, y) {
			if index != transparent {
				to[x] = index
			}
		}
	}
}

func cached[Key comparable](sprites map[Key]*image.Paletted, key Key, draw func(Key) *image.Paletted) *image.Paletted {
	sprite, ok := sprites[key]
	if !ok {
		sprite = draw(key)
		sprites[key] = sprite
	}
	return sprite
}
