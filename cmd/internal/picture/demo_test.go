package picture

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/internal/picture/art"
	"github.com/puzzleroom/puzzleroom/internal/safefile"
	"github.com/puzzleroom/puzzleroom/room"
)

//go:generate go test -run TestDemo -update

var update = flag.Bool("update", false, "write docs/demo.gif anew")

// TestDemo films the GIF at the top of the README, and checks that the stored one shows the same.
func TestDemo(t *testing.T) {
	const path = "../../../docs/demo.gif"
	p := paintOnce(t, loadFile(t, "testdata/demo.room.json"), 3)
	var made bytes.Buffer
	f := demo{film{p, newGIFWriter(&made, p.canvas.Rect, art.Palette(), p.scale)}, t}

	f.show(openingTime)
	f.play("right*16 up*32 wait*6 down*16 right+shoot wait*30 right*56")
	fork := p.eng.Frame()
	f.play("right*60")
	require.Equal(t, room.Cause("medusa"), p.eng.View().Cause())
	f.show(90)
	f.rewindTo(fork)
	f.play("wait*12 up*16 right*16 wait*6 down*16 right*48 down*16 wait*6 up*16 right*16 wait*18 right*32")
	require.Equal(t, room.Cleared, p.eng.Phase())
	f.show(closingTime)
	require.NoError(t, f.out.close())

	assert.Less(t, made.Len(), 300_000)
	if *update {
		require.NoError(t, safefile.Replace(path, safefile.Anything(), safefile.Bytes(made.Bytes())))
	}
	stored, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.True(t, assert.ObjectsAreEqual(decode(t, made.Bytes()), decode(t, stored)), "%s is out of date: run go generate here", path)
}

type demo struct {
	film
	t *testing.T
}

func (f demo) show(lasting centiseconds) { require.NoError(f.t, f.shoot(lasting)) }

func (f demo) play(script string) {
	for next := playing(f.t, f.eng, script); next() == nil; {
		if f.eng.Frame()%framesPerPicture == 0 {
			f.show(pictureTime)
		}
	}
}

// rewindTo runs the engine backwards, in blue and slowly enough to follow.
func (f demo) rewindTo(frame room.Frame) {
	palette := art.Palette()
	blues := bluesOf(palette)
	show := func(lasting centiseconds) {
		require.NoError(f.t, f.paint())
		picture, _ := f.out.inks.index(f.canvas)
		for i, index := range picture.Pix {
			picture.Pix[i] = blues[index]
			if i < barPx*picture.Stride && i%picture.Stride > picture.Stride/2 {
				picture.Pix[i] = picture.Pix[0] // The outcome makes way for the caption.
			}
		}
		const caption = "<< rewind"
		art.DrawText(picture, image.Pt(picture.Stride-marginPx-art.TextWidthPx(caption), marginPx), caption, art.AccentColour())
		draw.Draw(f.canvas, picture.Rect, picture, image.Point{}, draw.Src)
		require.NoError(f.t, f.out.add(f.canvas, lasting))
	}
	show(30)
	for f.eng.Frame() > frame {
		f.eng.Rewind(min(framesPerPicture, f.eng.Frame()-frame))
		show(pictureTime)
	}
	show(30)
}

// bluesOf maps each index of a palette to that of a blue which is about as bright.
func bluesOf(palette color.Palette) []uint8 {
	ramp := []color.RGBA{
		{0x1b, 0x15, 0x30, 0xff}, {0x2c, 0x26, 0x45, 0xff}, {0x27, 0x49, 0x9a, 0xff}, {0x2d, 0x68, 0xbd, 0xff},
		{0x4a, 0x9b, 0xe8, 0xff}, {0x9b, 0xe2, 0xf7, 0xff}, {0xff, 0xfc, 0xf5, 0xff},
	}
	var greys color.Palette
	for _, blue := range ramp {
		greys = append(greys, color.GrayModel.Convert(blue))
	}
	blues := make([]uint8, len(palette))
	for i, colour := range palette {
		blues[i] = uint8(palette.Index(ramp[greys.Index(color.GrayModel.Convert(colour))]))
	}
	return blues
}
