package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"image/png"
	"io"
	"iter"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/internal/picture/art"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
)

const corridor = `{"map": ["@....H.C"]}`

func load(t *testing.T, roomJSON string, options ...engine.Option) *engine.Engine {
	t.Helper()
	eng, err := engine.New([]byte(roomJSON), options...)
	require.NoError(t, err)
	return eng
}

func loadFile(t *testing.T, path string) *engine.Engine {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return load(t, string(data))
}

// playing returns a next func for GIF.
func playing(t *testing.T, eng *engine.Engine, text string) func() error {
	script, err := commands.Parse(text)
	require.NoError(t, err)
	pull, stop := iter.Pull(script.Batches())
	t.Cleanup(stop)
	return func() error {
		batch, ok := pull()
		if !ok {
			return io.EOF
		}
		_, err := eng.Update(batch)
		return err
	}
}

func decode(t *testing.T, data []byte) *gif.GIF {
	t.Helper()
	animation, err := gif.DecodeAll(bytes.NewReader(data))
	require.NoError(t, err)
	return animation
}

func animate(t *testing.T, eng *engine.Engine, script string, scale int) *gif.GIF {
	t.Helper()
	var out bytes.Buffer
	require.NoError(t, GIF(&out, eng, &art.Set{}, playing(t, eng, script), scale))
	return decode(t, out.Bytes())
}

func still(t *testing.T, eng *engine.Engine, scale int) *image.Paletted {
	t.Helper()
	var out bytes.Buffer
	require.NoError(t, PNG(&out, eng, &art.Set{}, scale))
	picture, err := png.Decode(&out)
	require.NoError(t, err)
	return picture.(*image.Paletted)
}

// assertShows checks for a sprite, at a position in px, in a picture at scale 1 that its map fills.
func assertShows(t *testing.T, picture, sprite *image.Paletted, x, y int) {
	t.Helper()
	for i, index := range sprite.Pix {
		if index != transparent {
			require.Equal(t, index, picture.ColorIndexAt(art.TilePx+x+i%art.TilePx, barPx+art.TilePx+y+i/art.TilePx), "at %d, %d", x, y)
		}
	}
}

func TestPNGShowsTerrainMarksAndEntities(t *testing.T) {
	picture := still(t, loadFile(t, "testdata/zoo.room.json"), 1)
	assertShows(t, picture, art.Terrain("lava"), 32, 96)
	assertShows(t, picture, art.Mark("border"), -16, -16)
	assertShows(t, picture, art.Mark("door"), 80, -16)
	assertShows(t, picture, art.Mark("current-right"), 0, 96)
	assertShows(t, picture, art.Entity(art.Subject{Kind: "heart", Look: "shots"}), 64, 0)
	assertShows(t, picture, art.Entity(art.Subject{Kind: "gol", Look: "dormant", Facing: "down"}), 160, 32)
}

func TestPNGShowsAStepUnderWay(t *testing.T) {
	eng := load(t, corridor)
	for next := playing(t, eng, "right*11"); next() == nil; {
		continue
	}
	assertShows(t, still(t, eng, 1), art.Entity(art.Subject{Kind: "lolo", Facing: "right", Pose: 1}), 11, 0)
}

func TestOwnKindsAreLabelledAndFarMarksLeftOut(t *testing.T) {
	rules := eggerland.Rules()
	rules.Name, rules.Kinds = "own", append(rules.Kinds, state.Kind{Name: "lever", Glyph: '/'})
	rules.Marks = func(room.View, []state.Mark) []state.Mark {
		return []state.Mark{{Name: "far", Tile: room.Tile{X: 99, Y: -99}}}
	}
	picture := still(t, load(t, `{"rules": "own", "map": ["@/...H.C"]}`, engine.WithRules(rules)), 1)
	assertShows(t, picture, art.Entity(art.Subject{Kind: "lever"}), 16, 0)
}

func TestGIFEndsOnTheLastFrameAndKeepsTime(t *testing.T) {
	eng := load(t, corridor)
	animation := animate(t, eng, "right*24 wait*600 left*10", 2)
	seen := image.NewPaletted(animation.Image[0].Rect, art.Palette())
	total := 0
	for i, patch := range animation.Image {
		for at, index := range patch.Pix {
			if index != transparent {
				seen.SetColorIndex(patch.Rect.Min.X+at%patch.Stride, patch.Rect.Min.Y+at/patch.Stride, index)
			}
		}
		total += animation.Delay[i]
		if i > 0 {
			assert.LessOrEqual(t, patch.Rect.Dx(), 2*(art.TilePx+framesPerPicture), "only what moved is stored")
		}
	}
	assert.Equal(t, still(t, eng, 2).Pix, seen.Pix)
	assert.Equal(t, int(openingTime+closingTime)+633*100/60, total)
	assert.Less(t, len(animation.Image), 16, "a wait takes no pictures")
	assert.Zero(t, animation.LoopCount)
}

func TestGIFShowsEveryTurn(t *testing.T) {
	animation := animate(t, load(t, `{"rules": "sokoban", "map": ["#@  $.#"]}`), "right*3", 1)
	assert.Equal(t, []int{70, 15, 15, 215}, animation.Delay)
}

func TestGIFOfAGameHoldsItsLargestRoom(t *testing.T) {
	eng := load(t, `{"rooms": [{"rules": "sokoban", "map": ["#@$.#"]}, {"map": ["@..........C", "............"]}]}`)
	animation := animate(t, eng, "right wait", 1)
	assert.Equal(t, []int{70, 70, 200}, animation.Delay)
	last := still(t, eng, 1)
	assert.Equal(t, image.Pt(14*art.TilePx, 4*art.TilePx+2*barPx), last.Rect.Size())
	assert.Equal(t, last.Rect, animation.Image[0].Rect)
}

func TestTheCameraCrops(t *testing.T) {
	rules := eggerland.Rules()
	rules.Name = "own"
	rules.Camera = func(room.View) state.Camera { return state.Camera{Window: room.Zone{X: 2, Y: 1, Width: 9, Height: 2}} }
	eng := load(t, `{"rules": "own", "map": ["@...........", "............", "...C........"]}`, engine.WithRules(rules))
	picture := still(t, eng, 1)
	assert.Equal(t, image.Pt(9*art.TilePx, 2*art.TilePx+2*barPx), picture.Rect.Size())
	assertShows(t, picture, art.Entity(art.Subject{Kind: "chest", Look: "open"}), 0, 0)
}

func TestAPanicWhileDrawingIsAnError(t *testing.T) {
	rules := eggerland.Rules()
	rules.Name = "own"
	rules.Marks = func(v room.View, marks []state.Mark) []state.Mark { return marks[:v.Frame()] }
	eng := load(t, `{"rules": "own", "map": ["@..C"]}`, engine.WithRules(rules))
	require.ErrorContains(t, GIF(io.Discard, eng, &art.Set{}, playing(t, eng, "right*9"), 1), "out of range")
	require.ErrorContains(t, PNG(io.Discard, eng, &art.Set{}, 1), "out of range")
}

func TestAWaitLongerThanAGIFCanCountIsSplit(t *testing.T) {
	picture := paintOnce(t, load(t, corridor), 1).canvas
	var out bytes.Buffer
	g := newGIFWriter(&out, picture.Rect, art.Palette(), 1)
	require.NoError(t, errors.Join(g.add(picture, math.MaxUint16), g.add(picture, 7), g.close()))
	assert.Equal(t, []int{math.MaxUint16, 7}, decode(t, out.Bytes()).Delay)
}

func openField(side int) string {
	rows := slices.Repeat([]string{strings.Repeat(".", side)}, side)
	rows[0] = "@C" + rows[0][2:]
	return fmt.Sprintf(`{"map": ["%s"]}`, strings.Join(rows, `","`))
}

func TestScale(t *testing.T) {
	assert.Equal(t, image.Pt(624, 690), still(t, load(t, openField(11)), 0).Rect.Size())
	assert.Equal(t, image.Pt(992, 1014), still(t, load(t, openField(60)), 0).Rect.Size())

	err := PNG(io.Discard, load(t, openField(400)), &art.Set{}, 0)
	require.ErrorIs(t, err, commands.ErrLimit)
	require.EqualError(t, err, "a picture of 6432 x 6454 px is past the limit of 32000000 pixels")
	_, err = fitScale(image.Pt(16416, 70), 4)
	require.ErrorContains(t, err, "limit of 65535 px a side")
}

func TestLongTextIsCut(t *testing.T) {
	assert.Equal(t, "short", shorten("short", 100))
	cut := shorten(strings.Repeat("long ", 100), 100)
	assert.True(t, strings.HasSuffix(cut, "..."))
	assert.InDelta(t, 97, art.TextWidthPx(cut), 3)
}

func TestGIFPassesOnFaults(t *testing.T) {
	fault := errors.New("desync")
	require.ErrorIs(t, GIF(io.Discard, load(t, corridor), &art.Set{}, func() error { return fault }, 1), fault)

	_, closed := io.Pipe()
	require.NoError(t, closed.Close())
	require.ErrorIs(t, GIF(closed, load(t, corridor), &art.Set{}, func() error { return io.EOF }, 1), io.ErrClosedPipe)
}

func paintOnce(t testing.TB, eng *engine.Engine, scale int) *painter {
	tiles, err := presentTiles(eng)
	require.NoError(t, err)
	p, err := newPainter(eng, &art.Set{}, tiles, scale)
	require.NoError(t, err)
	require.NoError(t, p.paint())
	return p
}

func BenchmarkPaint(b *testing.B) {
	eng, err := engine.New([]byte(openField(11)))
	require.NoError(b, err)
	p := paintOnce(b, eng, 1)
	for b.Loop() {
		_ = p.paint()
	}
}
