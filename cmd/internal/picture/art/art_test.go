package art

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const (
	terrainNames = `floor rock tree water lava bridge crumbling-new crumbling-worn crumbling-failing
		sand grass arrow-up arrow-right arrow-down arrow-left wall goal`
	markNames    = "border door door-open stairs stairs-open warp current-up current-right current-down current-left"
	monsterNames = "snakey leeper rocky alma skull gol moby medusa don-medusa"
)

// everyLook lists what the two rule sets can show, with a kind that has no art.
func everyLook() []Subject {
	looks := []Subject{
		{Kind: "heart", Look: "shots"}, {Kind: "chest", Look: "open"}, {Kind: "chest", Look: "empty"},
		{Kind: "box", Look: "on-goal"}, {Kind: "lolo", Look: "dead"},
	}
	for kind := range strings.FieldsSeq("heart chest framer box burning-bridge hammer bridge arrow") {
		looks = append(looks, Subject{Kind: kind})
	}
	turning := []Subject{
		{Kind: "lolo"}, {Kind: "lolo", Pose: 1}, {Kind: "player"}, {Kind: "player", Pose: 1},
		{Kind: "shot"}, {Kind: "fireball"},
		{Kind: "skull", Look: "dormant"}, {Kind: "gol", Look: "dormant"}, {Kind: "alma", Look: "rolling"},
	}
	for kind := range strings.FieldsSeq(monsterNames + " ice-wolf") {
		turning = append(turning, Subject{Kind: kind, Mode: "awake"}, Subject{Kind: kind, Mode: "asleep"})
		for _, mode := range []string{"egg", "raft"} {
			looks = append(looks, Subject{Kind: kind, Mode: mode}, Subject{Kind: kind, Mode: mode, Look: "cracking"})
		}
	}
	for _, look := range turning {
		for _, look.Facing = range []string{"up", "right", "down", "left"} {
			looks = append(looks, look)
		}
	}
	return looks
}

func differingPixels(a, b *image.Paletted) int {
	n := 0
	for i := range a.Pix {
		if a.Pix[i] != b.Pix[i] {
			n++
		}
	}
	return n
}

func TestEveryPictureIsDistinct(t *testing.T) {
	pictures := map[string]*image.Paletted{}
	for name := range strings.FieldsSeq(terrainNames + " ice") {
		pictures["terrain "+name] = Terrain(name)
	}
	for name := range strings.FieldsSeq(markNames + " flag") {
		pictures["mark "+name] = Mark(name)
	}
	for _, look := range everyLook() {
		pictures[fmt.Sprintf("%+v", look)] = Entity(look)
	}
	for a, first := range pictures {
		require.Equal(t, image.Rect(0, 0, TilePx, TilePx), first.Bounds(), a)
		for b, second := range pictures {
			if a < b {
				assert.GreaterOrEqual(t, differingPixels(first, second), 8, "%s and %s", a, b)
			}
		}
	}
}

func TestBuiltInNamesHaveTheirOwnArt(t *testing.T) {
	for name := range strings.FieldsSeq(terrainNames) {
		assert.Contains(t, sheets().terrain, name)
		assert.NotContains(t, Terrain(name).Pix, uint8(0), "%s has a hole", name)
	}
	for name := range strings.FieldsSeq(markNames) {
		assert.Contains(t, sheets().marks, name)
	}
	for name := range strings.FieldsSeq(monsterNames) {
		assert.Contains(t, sheets().parts, "badge/"+name)
	}
	for _, look := range everyLook() {
		standIn := labelled("token", look.Kind).with(sheets().parts["pointer/"+look.Facing], 0, 0)
		drawing, _ := body(Subject{Kind: look.Kind, Facing: look.Facing})
		assert.Equal(t, look.Kind == "ice-wolf", assert.ObjectsAreEqual(standIn, drawing), "%+v", look)
	}
}

func TestSheetsAreRectanglesOfPaletteLetters(t *testing.T) {
	all := sheets()
	for _, sheet := range []sheet{all.terrain, all.marks, all.entities, all.parts, all.font} {
		for name, drawing := range sheet {
			require.NotEmpty(t, drawing, name)
			for _, row := range drawing {
				require.Len(t, row, drawing.width(), name)
				for _, letter := range row {
					_, known := inks().indexOf[letter]
					require.True(t, known, "%s uses %q", name, letter)
				}
			}
		}
	}
}

func TestPaletteFitsAGIF(t *testing.T) {
	palette := Palette()
	assert.LessOrEqual(t, len(palette), 64)
	assert.Equal(t, color.RGBA{}, palette[0])
	for i, colour := range palette {
		assert.Equal(t, i, palette.Index(colour), "colour %d is a repeat", i)
	}
	assert.Subset(t, palette[1:], color.Palette{Backdrop(), TextColour(), AccentColour()})
}

func TestUnknownDetailsFallBack(t *testing.T) {
	for odd, plain := range map[Subject]Subject{
		{Kind: "gol", Facing: "left", Mode: "awake"}: {Kind: "gol", Facing: "left"},
		{Kind: "gol", Facing: "left", Pose: 1}:       {Kind: "gol", Facing: "left"},
		{Kind: "gol", Facing: "north"}:               {Kind: "gol", Facing: "down"},
		{Kind: "gol", Mode: "egg", Look: "dormant"}:  {Kind: "gol", Mode: "egg"},
		{Kind: "lolo", Look: "dead", Facing: "up"}:   {Kind: "lolo", Look: "dead"},
		{Kind: "lolo", Pose: -3}:                     {Kind: "lolo", Pose: 1},
		{Kind: "heart", Facing: "up"}:                {Kind: "heart"},
	} {
		assert.Equal(t, Entity(plain), Entity(odd), "%+v", odd)
	}
}

func TestModesAndLooksWithoutArtCanBeToldApart(t *testing.T) {
	variants := []string{"", "open", "opening", "on", "off", "shut", "lit", "stage-1", "stage-2"}
	for _, kind := range []string{"gate", "box"} {
		seen := map[string]Subject{}
		for _, mode := range variants {
			for _, look := range variants {
				subject := Subject{Kind: kind, Mode: mode, Look: look}
				pixels := string(Entity(subject).Pix)
				require.NotContains(t, seen, pixels, "%+v looks like %+v", subject, seen[pixels])
				seen[pixels] = subject
			}
		}
	}
}

func TestAwayIsNotDrawn(t *testing.T) {
	assert.Equal(t, make([]uint8, TilePx*TilePx), Entity(Subject{Kind: "gol", Mode: "away"}).Pix)
}

func TestAnyNameGetsALabel(t *testing.T) {
	for name, want := range map[string]string{
		"ice-wolf": "iw", "ice": "ic", "x": "x", "": "?", "--": "?", "\xff": "?", "雪の狼": "雪の", "a b c": "ab",
	} {
		assert.Equal(t, want, initials(name))
		assert.NotContains(t, Terrain(name).Pix, uint8(0))
		assert.Positive(t, differingPixels(Entity(Subject{Kind: name}), Entity(Subject{Kind: name, Mode: "egg"})))
	}
}

func TestCallersOwnWhatTheyGet(t *testing.T) {
	first := Terrain("floor")
	pixel := first.Pix[0]
	first.Pix[0], first.Palette[0] = 0, color.White
	assert.Equal(t, pixel, Terrain("floor").Pix[0])
	assert.Equal(t, color.RGBA{}, Palette()[0])
}

func TestDrawText(t *testing.T) {
	const text = "Hi é"
	img := image.NewGray(image.Rect(0, 0, TextWidthPx(text)+1, TextHeightPx))
	DrawText(img, image.Pt(1, 0), text, color.White)
	assert.Equal(t, ""+
		".#.#.###....##."+
		".#.#..#.......#"+
		".###..#......#."+
		".#.#..#........"+
		".#.#.###.....#.", strings.NewReplacer("\x00", ".", "\xff", "#").Replace(string(img.Pix)))
	assert.Zero(t, TextWidthPx(""))
}

func TestGlyphsAreDistinct(t *testing.T) {
	seen := map[string]rune{}
	for _, r := range `ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 .,:;!?'"-+=_/\()[]<>*#%&@^~$|` {
		require.Len(t, glyph(r), TextHeightPx)
		shape := fmt.Sprint(glyph(r))
		assert.NotContains(t, seen, shape, "%q looks like %q", r, seen[shape])
		seen[shape] = r
	}
}

func TestAFloorWithNoArtIsPlainGround(t *testing.T) {
	air, mud, plain := Subject{Terrain: "air"}, Subject{Terrain: "mud"}, new(Set)
	rules := state.Rules{Terrain: []room.TerrainSpec{{Name: "air"}, {Name: "mud"}}}
	set := plain.WithFloorOf(rules)
	assert.Equal(t, plain.Sprite(Subject{Terrain: "floor"}), set.Sprite(air))
	assert.Equal(t, plain.Sprite(mud), set.Sprite(mud))

	rules.Terrain[0].Traits = room.Solid
	assert.Equal(t, plain.Sprite(air), plain.WithFloorOf(rules).Sprite(air), "a wall must not look like a floor")
}
