package terminal

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzleroom/puzzleroom/cmd/internal/picture/art"
)

// halfBlock shows two dots, one above the other: its ink and its ground.
const halfBlock = '▀'

// showsDots reports whether the terminal can draw pictures.
func showsDots(screen tcell.Screen) bool {
	return screen.Colors() >= 256 && showsUnicode(screen)
}

// dotSides returns the least and the most dots that a tile's side may take in a picture. Small sprites are
// drawn to be known by their colours, and survive shrinking better than large ones.
func (s *scenery) dotSides() (least, most int) {
	const smallSpritePx, leastForSmall, leastForLarge = 8, 3, 5
	sidePx := s.art.TilePx()
	if sidePx <= smallSpritePx {
		return min(leastForSmall, sidePx), sidePx * (art.TilePx / sidePx)
	}
	return leastForLarge, min(sidePx, art.TilePx)
}

type sizedSubject struct {
	subject art.Subject
	side    int
}

// picture returns a subject's sprite at some size.
func (s *scenery) picture(subject art.Subject, side int) *image.NRGBA {
	sized := sizedSubject{subject, side}
	if s.pictures[sized] == nil {
		s.pictures[sized] = scaled(s.art.Sprite(subject), side)
	}
	return s.pictures[sized]
}

// scaled makes each dot the mean of the pixels that it covers, so that a thin line is not lost.
func scaled(sprite *image.NRGBA, side int) *image.NRGBA {
	result, from := image.NewNRGBA(image.Rect(0, 0, side, side)), sprite.Bounds().Dx()
	span := func(dot int) (first, end int) {
		first = (2*dot*from + side - 1) / (2 * side)
		return min(first, from-1), max((2*(dot+1)*from+side-1)/(2*side), first+1)
	}
	for y := range side {
		for x := range side {
			left, right := span(x)
			top, bottom := span(y)
			result.SetNRGBA(x, y, meanColour(sprite, image.Rect(left, top, right, bottom).Intersect(sprite.Bounds())))
		}
	}
	return result
}

func meanColour(picture *image.NRGBA, part image.Rectangle) color.NRGBA {
	var red, green, blue, alpha int
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			c := picture.NRGBAAt(x, y)
			red, green, blue, alpha = red+int(c.R)*int(c.A), green+int(c.G)*int(c.A), blue+int(c.B)*int(c.A), alpha+int(c.A)
		}
	}
	if alpha == 0 {
		return color.NRGBA{}
	}
	return color.NRGBA{R: uint8(red / alpha), G: uint8(green / alpha), B: uint8(blue / alpha), A: uint8(alpha / (part.Dx() * part.Dy()))}
}

func colourOf(c color.NRGBA) tcell.Color {
	return tcell.NewRGBColor(int32(c.R), int32(c.G), int32(c.B))
}

// tinted gives characters a picture's colour as their ground. A terrain's are faint, so that what stands on it shows.
// What the game has made invisible stays so.
func tinted(s sprite, picture *image.NRGBA, faint bool) sprite {
	if isBlank(picture) {
		return sprite{}
	}
	mean := meanColour(picture, picture.Bounds())
	ink := color.NRGBA{R: 0xff, G: 0xff, B: 0xff}
	if color.GrayModel.Convert(color.RGBA{R: mean.R, G: mean.G, B: mean.B}).(color.Gray).Y > 0x80 {
		ink = color.NRGBA{}
	}
	if faint {
		blend := func(ground, ink uint8) uint8 { return uint8((3*int(ground) + int(ink)) / 4) }
		ink = color.NRGBA{R: blend(mean.R, ink.R), G: blend(mean.G, ink.G), B: blend(mean.B, ink.B)}
	}
	s.ink, s.ground, s.solid = colourOf(ink), colourOf(mean), false
	return s
}

func isBlank(picture *image.NRGBA) bool {
	for pixel := range slices.Chunk(picture.Pix, 4) {
		if pixel[3] != 0 {
			return false
		}
	}
	return true
}

// newSheet returns a picture of some columns and rows, in one colour.
func newSheet(characters image.Point, background color.NRGBA) *image.NRGBA {
	sheet := image.NewNRGBA(image.Rect(0, 0, characters.X, 2*characters.Y))
	draw.Draw(sheet, sheet.Bounds(), image.NewUniform(background), image.Point{}, draw.Src)
	return sheet
}

func paste(sheet *image.NRGBA, corner image.Point, picture *image.NRGBA) {
	draw.Draw(sheet, picture.Bounds().Add(corner), picture, image.Point{}, draw.Over)
}

// show draws a picture, two dots to a character.
func (c canvas) show(corner image.Point, sheet *image.NRGBA) {
	for y := 0; y < sheet.Bounds().Dy(); y += 2 {
		for x := range sheet.Bounds().Dx() {
			if at := corner.Add(image.Pt(x, y/2)); at.In(c.area) {
				style := tcell.StyleDefault.Foreground(colourOf(sheet.NRGBAAt(x, y))).Background(colourOf(sheet.NRGBAAt(x, y+1)))
				c.screen.SetContent(at.X, at.Y, halfBlock, nil, style)
			}
		}
	}
}
