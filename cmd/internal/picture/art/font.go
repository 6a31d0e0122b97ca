package art

import (
	"image"
	"image/color"
	"image/draw"
	"unicode"
)

// TextHeightPx is the height of a line of text, without spacing.
const TextHeightPx = 5

const (
	letterGapPx = 1
	spacePx     = 2
)

// DrawText draws one line with its top left corner at the given point. Letters
// come out as capitals, and what the font lacks as "?".
func DrawText(dst draw.Image, at image.Point, text string, ink color.Color) {
	for _, r := range text {
		letter := glyph(r)
		for y, row := range letter {
			for x, pixel := range row {
				if pixel != transparent {
					dst.Set(at.X+x, at.Y+y, ink)
				}
			}
		}
		at.X += letter.width() + letterGapPx
	}
}

// TextWidthPx returns the width of what [DrawText] draws.
func TextWidthPx(text string) int {
	width := 0
	for _, r := range text {
		width += glyph(r).width() + letterGapPx
	}
	return max(0, width-letterGapPx)
}

func glyph(r rune) sprite {
	if r == ' ' {
		return blank(spacePx, TextHeightPx)
	}
	font := sheets().font
	if letter, ok := font[string(unicode.ToUpper(r))]; ok {
		return letter
	}
	return font["?"]
}

// lettering returns a short text as a white sprite.
func lettering(text string) sprite {
	line, x := blank(TextWidthPx(text), TextHeightPx), 0
	for _, r := range text {
		line = line.with(glyph(r), x, 0)
		x += glyph(r).width() + letterGapPx
	}
	return line
}
