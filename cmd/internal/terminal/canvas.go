package terminal

import (
	"cmp"
	"image"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
)

// canvas is a part of the screen, outside which nothing is drawn.
type canvas struct {
	screen tcell.Screen
	area   image.Rectangle
}

// style returns a sprite's colours over what is under it, as far as the terminal has them.
func (c canvas) style(s sprite, under tcell.Color) tcell.Style {
	style := tcell.StyleDefault.Reverse(s.solid)
	switch colours := c.screen.Colors(); {
	case colours < 8:
		return style
	case colours < 256:
		// So few would merge some inks with their grounds, so there are no grounds.
		return style.Foreground(basicColour(s.ink))
	case s.solid:
		return style.Foreground(s.ink).Background(tcell.Color16)
	}
	return style.Foreground(s.ink).Background(cmp.Or(s.ground, under)).Bold(true)
}

// basicColour keeps a colour's hue, and makes a grey the terminal's own ink.
func basicColour(colour tcell.Color) tcell.Color {
	red, green, blue := colour.RGB()
	index, middle := 0, (min(red, green, blue)+max(red, green, blue))/2
	for bit, part := range [...]int32{red, green, blue} {
		if part > middle {
			index |= 1 << bit
		}
	}
	if index == 0 {
		return tcell.ColorDefault
	}
	return tcell.PaletteColor(index)
}

func showsUnicode(screen tcell.Screen) bool { return strings.EqualFold(screen.CharacterSet(), "UTF-8") }

// spelt returns text in the characters that the terminal has.
func (c canvas) spelt(text string) string {
	if showsUnicode(c.screen) {
		return text
	}
	return inASCII.Replace(text)
}

func (c canvas) fill(character string, style tcell.Style) {
	character = c.spelt(character)
	for y := c.area.Min.Y; y < c.area.Max.Y; y++ {
		for x := c.area.Min.X; x < c.area.Max.X; x++ {
			c.screen.Put(x, y, character, style)
		}
	}
}

// stamp draws some rows in a sprite's colours.
func (c canvas) stamp(corner image.Point, s sprite, rows ...string) {
	for y, row := range rows {
		for x, r := range []rune(c.spelt(row)) {
			if at := corner.Add(image.Pt(x, y)); at.In(c.area) {
				_, under, _ := c.screen.Get(at.X, at.Y)
				_, ground, _ := under.Decompose()
				c.screen.SetContent(at.X, at.Y, r, nil, c.style(s, ground))
			}
		}
	}
}

// ink is the style for text. It is of the basic colours, which each terminal's theme keeps readable.
func (c canvas) ink(colour tcell.Color) tcell.Style {
	if c.screen.Colors() < 8 {
		colour = tcell.ColorDefault
	}
	return tcell.StyleDefault.Foreground(colour).Bold(true)
}

// write draws as much of a line as fits, counted from the canvas's corner. Any text is safe.
func (c canvas) write(x, y int, text string, style tcell.Style) {
	at := c.area.Min.Add(image.Pt(x, y))
	for characters := uniseg.NewGraphemes(c.spelt(report.PlainLine(text))); at.In(c.area) && characters.Next(); {
		if width := characters.Width(); width > 0 && at.X+width <= c.area.Max.X {
			c.screen.Put(at.X, at.Y, characters.Str(), style)
		}
		at.X += characters.Width()
	}
}

// wrap breaks a text between words, or inside one that is too long, and keeps at most some lines.
func wrap(text string, columns, mostLines int) (lines []string) {
	for text = report.PlainLine(text); text != "" && len(lines) < mostLines; {
		end, width := 0, 0
		for characters := uniseg.NewGraphemes(text); characters.Next(); {
			width += characters.Width()
			if width > columns && end > 0 {
				break
			}
			_, end = characters.Positions()
		}
		if end < len(text) {
			if space := strings.LastIndexByte(text[:end+1], ' '); space > 0 {
				end = space
			}
		}
		lines, text = append(lines, text[:end]), strings.TrimLeft(text[end:], " ")
	}
	return lines
}
