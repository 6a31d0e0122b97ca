// Package picture draws a frame as a PNG and a stretch of play as a GIF, in the sprites of package art.
package picture

import (
	"fmt"
	"image"
	"image/png"
	"io"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
)

const (
	// MaxScale is the greatest enlargement.
	MaxScale = 16
	// maxPixels bounds memory: a pixel is a byte, and at most four pictures are held at once.
	maxPixels = 32_000_000
	// maxSidePx is all that a GIF can hold.
	maxSidePx = 65_535
)

// PNG writes the engine's present frame, enlarged by scale. A scale of 0 picks one that suits the map.
func PNG(w io.Writer, eng *engine.Engine, scale int) error {
	p, err := newPainter(eng, scale)
	if err != nil {
		return err
	}
	return png.Encode(w, enlarge(p.paint(), p.scale))
}

// fitScale checks the scale for a picture of this size, or for 0 picks one.
func fitScale(size image.Point, scale int) (int, error) {
	const comfortablePx, mostByDefault = 800, 4
	if scale == 0 {
		scale = min(max(comfortablePx/max(size.X, size.Y), 1), mostByDefault)
	}
	switch size = size.Mul(scale); {
	case int64(size.X)*int64(size.Y) > maxPixels:
		return 0, fmt.Errorf("a picture of %d x %d px is past the %w of %d pixels", size.X, size.Y, commands.ErrLimit, maxPixels)
	case max(size.X, size.Y) > maxSidePx:
		return 0, fmt.Errorf("a picture of %d x %d px is past the %w of %d px a side", size.X, size.Y, commands.ErrLimit, maxSidePx)
	}
	return scale, nil
}

// enlarge makes each pixel a square. It copies indexes, where a general scaler would search the palette for every pixel.
func enlarge(small *image.Paletted, scale int) *image.Paletted {
	large := image.NewPaletted(image.Rectangle{Min: small.Rect.Min.Mul(scale), Max: small.Rect.Max.Mul(scale)}, small.Palette)
	for y := large.Rect.Min.Y; y < large.Rect.Max.Y; y++ {
		from, to := row(small, y/scale), row(large, y)
		for x := range to {
			to[x] = from[x/scale]
		}
	}
	return large
}

// row returns one row of a picture's pixels.
func row(picture *image.Paletted, y int) []uint8 {
	return picture.Pix[picture.PixOffset(picture.Rect.Min.X, y):][:picture.Rect.Dx()]
}
