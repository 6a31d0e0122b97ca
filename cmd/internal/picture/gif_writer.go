package picture

import (
	"bufio"
	"bytes"
	"compress/lzw"
	"errors"
	"image"
	"image/color"
	"io"
	"math"
	"math/bits"
	"slices"
)

type centiseconds int

// gifWriter streams a GIF, where image/gif would hold every picture until the end.
// Of each picture it stores only the rectangle that changed, with the unchanged pixels in it transparent.
type gifWriter struct {
	// out keeps its first error, so only the last write of a picture is checked.
	out       *bufio.Writer
	scale     int
	indexBits int
	inks      inks
	// shown is what a viewer sees once the pending patch is drawn, before its colours are fitted to the palette.
	shown *image.RGBA
	// pending waits to be written until it is known how long it lasts.
	pending     *image.Paletted
	pendingTime centiseconds
}

// newGIFWriter starts a GIF of opaque pictures that have these bounds.
func newGIFWriter(w io.Writer, bounds image.Rectangle, palette color.Palette, scale int) *gifWriter {
	g := &gifWriter{
		out: bufio.NewWriter(w), scale: scale,
		indexBits: bits.Len(uint(len(palette) - 1)),
		shown:     image.NewRGBA(bounds),
		inks:      newInks(palette),
	}
	const hasPalette, colourDepth = 0x80, 0x70
	colours := make([]byte, 3<<g.indexBits)
	for i, colour := range palette {
		red, green, blue, _ := colour.RGBA()
		copy(colours[3*i:], []byte{byte(red >> 8), byte(green >> 8), byte(blue >> 8)})
	}
	_, _ = g.out.Write(slices.Concat(
		[]byte("GIF89a"), words(bounds.Dx()*scale, bounds.Dy()*scale),
		[]byte{hasPalette | colourDepth | byte(g.indexBits-1), transparent, 0}, colours,
		[]byte("\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"), // Loop for ever.
	))
	return g
}

// add shows a picture for some time.
func (g *gifWriter) add(picture *image.RGBA, lasting centiseconds) error {
	changed := difference(g.shown, picture)
	if changed.Empty() {
		if g.pendingTime+lasting <= math.MaxUint16 {
			g.pendingTime += lasting
			return nil
		}
		changed = image.Rect(0, 0, 1, 1) // An invisible patch carries the rest of the time.
	}
	err := g.writePending()
	g.pending = image.NewPaletted(changed, g.inks.palette)
	g.pendingTime = lasting
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		for x := changed.Min.X; x < changed.Max.X; x++ {
			if now := picture.RGBAAt(x, y); now != g.shown.RGBAAt(x, y) {
				g.pending.SetColorIndex(x, y, g.inks.nearest(now))
				g.shown.SetRGBA(x, y, now)
			}
		}
	}
	return err
}

// difference returns the smallest rectangle outside which two pictures of one size are alike.
func difference(a, b *image.RGBA) (changed image.Rectangle) {
	for y := range a.Rect.Dy() {
		aRow, bRow := a.Pix[y*a.Stride:][:a.Stride], b.Pix[y*b.Stride:][:b.Stride]
		if bytes.Equal(aRow, bRow) {
			continue
		}
		first, last := 0, len(aRow)-1
		for aRow[first] == bRow[first] {
			first++
		}
		for aRow[last] == bRow[last] {
			last--
		}
		changed = changed.Union(image.Rect(first/rgbaBytes, y, last/rgbaBytes+1, y+1))
	}
	return changed
}

func (g *gifWriter) writePending() error {
	if g.pending == nil {
		return nil
	}
	patch := enlarge(g.pending, g.scale)
	var packed bytes.Buffer
	packer := lzw.NewWriter(&packed, lzw.LSB, g.indexBits)
	_, err := packer.Write(patch.Pix)
	if err := errors.Join(err, packer.Close()); err != nil {
		return err
	}
	const controlBlock, imageBlock, keepPicture, hasTransparent = "\x21\xf9\x04", "\x2c", 1 << 2, 1
	_, _ = g.out.Write(slices.Concat(
		[]byte(controlBlock), []byte{keepPicture | hasTransparent}, words(int(g.pendingTime)), []byte{transparent, 0},
		[]byte(imageBlock), words(patch.Rect.Min.X, patch.Rect.Min.Y, patch.Rect.Dx(), patch.Rect.Dy()), []byte{0, byte(g.indexBits)},
	))
	for block := range slices.Chunk(packed.Bytes(), math.MaxUint8) {
		_ = g.out.WriteByte(byte(len(block)))
		_, _ = g.out.Write(block)
	}
	return g.out.WriteByte(0)
}

func (g *gifWriter) close() error {
	const trailer = 0x3b
	if err := g.writePending(); err != nil {
		return err
	}
	_ = g.out.WriteByte(trailer)
	return g.out.Flush()
}

// words returns numbers as a GIF has them: 16 bits each, the low byte first.
func words(numbers ...int) (encoded []byte) {
	for _, n := range numbers {
		encoded = append(encoded, byte(n), byte(n>>8))
	}
	return encoded
}
