package picture

import (
	"image"
	"image/color"
	"slices"
)

const (
	// transparent is a palette's index for no colour.
	transparent = 0
	rgbaBytes   = 4
)

// inks fits opaque colours to a palette, and remembers its answers.
type inks struct {
	palette color.Palette
	found   map[color.RGBA]uint8
}

func newInks(palette color.Palette) inks { return inks{palette, map[color.RGBA]uint8{}} }

func (i inks) nearest(c color.RGBA) uint8 {
	index, known := i.found[c]
	if !known {
		index = uint8(i.palette[transparent+1:].Index(c) + 1)
		i.found[c] = index
	}
	return index
}

// index returns a picture in the palette's colours, or false if that would change any.
func (i inks) index(picture *image.RGBA) (indexed *image.Paletted, exact bool) {
	indexed = image.NewPaletted(picture.Rect, i.palette)
	var last color.RGBA
	var index uint8
	for at := range indexed.Pix {
		pixel := picture.Pix[at*rgbaBytes:]
		if c := (color.RGBA{R: pixel[0], G: pixel[1], B: pixel[2], A: pixel[3]}); c != last {
			last = c
			index = i.nearest(c)
			if i.palette[index] != color.Color(c) {
				return nil, false
			}
		}
		indexed.Pix[at] = index
	}
	return indexed, true
}

func enlarge(small *image.Paletted, scale int) *image.Paletted {
	if scale == 1 {
		return small
	}
	large := image.NewPaletted(scaled(small.Rect, scale), small.Palette)
	repeatPixels(large.Pix, small.Pix, small.Stride, 1, scale)
	return large
}

func enlargeRGBA(small *image.RGBA, scale int) *image.RGBA {
	if scale == 1 {
		return small
	}
	large := image.NewRGBA(scaled(small.Rect, scale))
	repeatPixels(large.Pix, small.Pix, small.Stride, rgbaBytes, scale)
	return large
}

func scaled(r image.Rectangle, scale int) image.Rectangle {
	return image.Rectangle{Min: r.Min.Mul(scale), Max: r.Max.Mul(scale)}
}

// repeatPixels makes each pixel a square. It copies bytes, where a general scaler would search the palette for every pixel.
func repeatPixels(large, small []byte, rowBytes, pixelBytes, scale int) {
	large = large[:0]
	for row := range slices.Chunk(small, rowBytes) {
		start := len(large)
		for pixel := range slices.Chunk(row, pixelBytes) {
			for range scale {
				large = append(large, pixel...)
			}
		}
		wide := large[start:]
		for range scale - 1 {
			large = append(large, wide...)
		}
	}
}
