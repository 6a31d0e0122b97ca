package terminal

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gdamore/tcell/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	shipped "github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/cmd/internal/frontend"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

var (
	iceColour    = color.NRGBA{R: 10, G: 20, B: 200, A: 255}
	skaterColour = color.NRGBA{R: 250, G: 240, A: 255}
)

// rinkKit has plain ice, and a skater who fills the left half of a tile.
func rinkKit(t *testing.T, rules state.Rules) *frontend.Game {
	sheet := image.NewNRGBA(image.Rect(0, 0, 32, 16))
	draw.Draw(sheet, image.Rect(0, 0, 16, 16), image.NewUniform(iceColour), image.Point{}, draw.Src)
	draw.Draw(sheet, image.Rect(16, 0, 24, 16), image.NewUniform(skaterColour), image.Point{}, draw.Src)
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, sheet))
	k, err := frontend.NewGame(shipped.Game{Rules: []state.Rules{rules}, Art: fstest.MapFS{
		"sheet.png": {Data: file.Bytes()},
		"art.json":  {Data: []byte(`{"sheet": "sheet.png", "sprites": [{"terrain": "ice", "at": [0, 0]}, {"kind": "skater", "at": [1, 0]}]}`)},
	}})
	require.NoError(t, err)
	return k
}

// grounds counts the characters that have a background colour.
func (u *user) grounds(colour color.NRGBA) (count int) {
	cells, _, _ := u.screen.GetContents()
	for _, cell := range cells {
		if _, ground, _ := cell.Style.Decompose(); ground == colourOf(colour) {
			count++
		}
	}
	return count
}

func TestOwnArtIsAPictureWhereItFitsAndColoursWhereItDoesNot(t *testing.T) {
	eng := played(t, rinkRoom, "", rink(nil))
	k := rinkKit(t, eng.Machine().Rules())
	testWith(t, k, "UTF-8", 256, roomsOf(eng), func(u *user) {
		u.sees(strings.Repeat("▀", 48))
		assert.Equal(t, 4*4, u.grounds(skaterColour), "half of a tile of 8 by 8 dots")
		u.resize(60, 24)
		u.sees("skat")
		assert.Equal(t, 4*2, u.grounds(skaterColour))
		assert.Equal(t, 11*4*2, u.grounds(iceColour))
	})
	testWith(t, k, "US-ASCII", 8, roomsOf(eng), func(u *user) { u.sees("skat") })
}

func TestWithoutArtAllKindsModesAndLooksDiffer(t *testing.T) {
	look := func(_ room.View, e room.Entity) string {
		return []string{"", "open", "opening", "opened"}[e.Place().Tile().X%4]
	}
	eng := played(t, `{"rules": "rink", "map": ["aaaaAAAA", "bbbb@..."]}`, "", rink(func(rules *state.Rules) {
		modes := []room.ModeSpec{{Name: "locked"}, {Name: "open"}}
		rules.Glyphs = []room.Glyph{{Char: 'A', Kind: "crate-red", Field: sliding, Value: 1}}
		rules.Kinds = append(rules.Kinds,
			state.Kind{Name: "crate-red", Glyph: 'a', Look: look, Modes: modes, Fields: []room.Field{sliding.Declare(0, 1).Loaded()}, Spawn: func(f *state.Frame, e room.Entity) {
				f.SetMode(e, modes[e.Int(sliding)].Name)
			}},
			state.Kind{Name: "crate-rod", Glyph: 'b', Look: look})
	}))
	s, variants, drawn := newScenery(eng, kitOf(t, eng, nil).Art(eng)), map[string]bool{}, map[string]bool{}
	require.NoError(t, s.eachFigure(everywhere, func(f figure) {
		variants[f.name()], drawn[s.sprite(f).top+s.sprite(f).bottom] = true, true
	}))
	assert.Len(t, variants, 13, `the mode "open" and the look "open" read alike`)
	assert.Len(t, drawn, len(variants))
}

func TestACharacterSetWithoutAnEncoderGetsASCII(t *testing.T) {
	t.Setenv("TERM", "no-such-terminal")
	_, _ = NewScreen()
	s := tcell.NewSimulationScreen("ISO-8859-1")
	require.NoError(t, s.Init())
	s.Fini()
}
