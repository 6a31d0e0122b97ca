// Package picture draws a frame as a PNG and a stretch of play as a GIF, in the sprites of package art.
package picture

import (
	"fmt"
	"image"
	"image/png"
	"io"

	"github.com/puzzleroom/puzzleroom/cmd/internal/picture/art"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
)

const (
	// MaxScale is the greatest enlargement.
	MaxScale = 16
	// maxPixels bounds memory: a pixel is four bytes, and at most two whole pictures are held at once.
	maxPixels = 32_000_000
	// maxSidePx is all that a GIF can hold.
	maxSidePx = 65_535
)

// PNG writes the engine's present frame, enlarged by scale. A scale of 0 picks one that suits the map.
func PNG(w io.Writer, eng *engine.Engine, set *art.Set, scale int) error {
	p, err := paintPresent(eng, set, scale)
	if err != nil {
		return err
	}
	if indexed, exact := newInks(set.Palette()).index(p.canvas); exact {
		return png.Encode(w, enlarge(indexed, p.scale))
	}
	return png.Encode(w, enlargeRGBA(p.canvas, p.scale))
}

// Pixels returns the engine's present frame at the art's own size.
func Pixels(eng *engine.Engine, set *art.Set) (*image.RGBA, error) {
	p, err := paintPresent(eng, set, 1)
	if err != nil {
		return nil, err
	}
	return p.canvas, nil
}

func paintPresent(eng *engine.Engine, set *art.Set, scale int) (*painter, error) {
	tiles, err := presentTiles(eng)
	if err != nil {
		return nil, err
	}
	p, err := newPainter(eng, set, tiles, scale)
	if err != nil {
		return nil, err
	}
	return p, p.paint()
}

// fitScale checks the scale for a picture of this size, or for 0 picks one.
func fitScale(size image.Point, scale int) (int, error) {
	const comfortablePx, mostByDefault = 800, 4
	if scale == 0 {
		scale = min(max(comfortablePx/max(size.X, size.Y), 1), mostByDefault)
	}
	size = size.Mul(scale)
	switch {
	case int64(size.X)*int64(size.Y) > maxPixels:
		return 0, fmt.Errorf("a picture of %d x %d px is past the %w of %d pixels", size.X, size.Y, commands.ErrLimit, maxPixels)
	case max(size.X, size.Y) > maxSidePx:
		return 0, fmt.Errorf("a picture of %d x %d px is past the %w of %d px a side", size.X, size.Y, commands.ErrLimit, maxSidePx)
	}
	return scale, nil
}
