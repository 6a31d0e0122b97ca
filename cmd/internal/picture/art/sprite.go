package art

import (
	"bytes"
	"image"
)

const transparent = '.'

// A sprite is rows of palette letters. Its methods return changed copies.
type sprite [][]byte

func generate(width, height int, pixel func(x, y int) byte) sprite {
	s := make(sprite, height)
	for y := range s {
		s[y] = make([]byte, width)
		for x := range s[y] {
			s[y][x] = pixel(x, y)
		}
	}
	return s
}

func blank(width, height int) sprite {
	return generate(width, height, func(int, int) byte { return transparent })
}

func (s sprite) width() int { return len(s[0]) }

func (s sprite) mirrored() sprite {
	return generate(s.width(), len(s), func(x, y int) byte { return s[y][s.width()-1-x] })
}

// turned rotates by a quarter, clockwise.
func (s sprite) turned() sprite {
	return generate(len(s), s.width(), func(x, y int) byte { return s[len(s)-1-x][y] })
}

func (s sprite) recoloured(from, to byte) sprite {
	out := make(sprite, len(s))
	for y, row := range s {
		out[y] = bytes.ReplaceAll(row, []byte{from}, []byte{to})
	}
	return out
}

// with lays another sprite, which may be nil, over s.
func (s sprite) with(over sprite, left, top int) sprite {
	return generate(s.width(), len(s), func(x, y int) byte {
		u, v := x-left, y-top
		if v >= 0 && v < len(over) && u >= 0 && u < len(over[v]) && over[v][u] != transparent {
			return over[v][u]
		}
		return s[y][x]
	})
}

func (s sprite) withCentred(over sprite, top int) sprite {
	return s.with(over, (s.width()-over.width())/2, top)
}

func (s sprite) image() *image.Paletted {
	img := image.NewPaletted(image.Rect(0, 0, s.width(), len(s)), Palette())
	indexOf := inks().indexOf
	for y, row := range s {
		for x, letter := range row {
			img.SetColorIndex(x, y, indexOf[letter])
		}
	}
	return img
}
