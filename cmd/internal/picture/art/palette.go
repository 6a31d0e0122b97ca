package art

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"slices"
	"sync"
)

// Palette returns every colour that the art uses. Index 0 is transparent and
// the rest are opaque, so drawing one sprite over another makes no new colour.
func Palette() color.Palette {
	return slices.Clone(inks().colours)
}

// Backdrop returns the palette's darkest colour, for behind the room and its HUD.
func Backdrop() color.Color { return inks().colourOf('k') }

// TextColour returns the palette's colour for text on the [Backdrop].
func TextColour() color.Color { return inks().colourOf('w') }

// AccentColour returns the palette's colour for text that should stand out.
func AccentColour() color.Color { return inks().colourOf('y') }

type inkSet struct {
	colours color.Palette
	indexOf map[byte]uint8
}

func (s inkSet) colourOf(letter byte) color.Color { return s.colours[s.indexOf[letter]] }

var inks = sync.OnceValue(func() inkSet {
	set := inkSet{colours: color.Palette{color.RGBA{}}, indexOf: map[byte]uint8{transparent: 0}}
	for _, line := range slices.Concat(paragraphs("palette")...) {
		rgb, err := hex.DecodeString(line[1])
		if err != nil || len(rgb) != 3 {
			panic(fmt.Sprintf("art: palette.txt: bad colour %q", line[1]))
		}
		var colour color.Color = color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff}
		if !slices.Contains(set.colours, colour) {
			set.colours = append(set.colours, colour)
		}
		set.indexOf[line[0][0]] = uint8(slices.Index(set.colours, colour))
	}
	return set
})
