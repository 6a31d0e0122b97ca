package protocol_test

import (
	"bytes"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/game"
)

const dots = `title Dots
background_color #102030
text_color #405060
flickscreen 3x1
realtime_interval 0.25

OBJECTS
Background
#0000ff

Player P
#ff0000 #00ff00
0....
.....
.....
.....
....1

LEGEND
. = Background

SOUNDS

COLLISIONLAYERS
Background
Player

RULES

WINCONDITIONS

LEVELS
..P...

P.
`

func TestPuzzleScriptBringsItsSpritesColoursAndScreen(t *testing.T) {
	c := connect(t, crates(t))
	assert.Equal(t, `[2,{"x":0,"y":0,"width":3,"height":1}]`, c.ok(`{"op":"load","room":%q}`, dots).Get("[state.stages,camera.window]").Raw)
	assert.Equal(t, `[5,"#102030","#405060",["background","player"],250]`,
		c.ok(`{"op":"describe","engine":1}`).Get("[sprite_px,background,foreground,objects,tick_ms]").Raw)

	want := make([]byte, 5*5*4)
	copy(want, []byte{0xff, 0, 0, 0xff})
	copy(want[24*4:], []byte{0, 0xff, 0, 0xff})
	assert.Equal(t, want, decoded(t, c.ok(`{"op":"sprite","engine":1,"kind":"player"}`).Get("rgba")))

	assert.Equal(t, "3", c.step("right").Get("camera.window.x").Raw)
	picture, err := png.Decode(bytes.NewReader(decoded(t, c.ok(`{"op":"picture","engine":1,"scale":1}`).Get("png"))))
	require.NoError(t, err)
	const left, top = (144 - 3*15) / 2, 11
	for x, colour := range map[int]color.RGBA{
		left - 1: {0x10, 0x20, 0x30, 0xff}, left: {0xff, 0, 0, 0xff}, left + 3: {0, 0, 0xff, 0xff}, left + 3*15: {0x10, 0x20, 0x30, 0xff},
	} {
		assert.Equal(t, colour, color.RGBAModel.Convert(picture.At(x, top)), "at x %d", x)
	}
}

func TestAFaultInPuzzleScriptHasItsLine(t *testing.T) {
	reply := connect(t, game.Game{}).send(`{"op":"load","name":"dots.txt","room":%q}`, strings.Replace(dots, "..P...", "..P.Q.", 1))
	assert.Equal(t, `[["dots.txt",33,5]]`, reply.Get("faults.#.[file,line,column]").Raw)
}
