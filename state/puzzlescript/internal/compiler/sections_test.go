package compiler_test

import (
	"image/color"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/compiler"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
)

func TestPrelude(t *testing.T) {
	game := compile(t, parts{prelude: `Title The İnn (draft)
author A. N. Other
color_palette 13
background_color Red
text_color #0f8
realtime_interval .25
flickscreen 4x3
noaction
run_rules_on_level_start`})
	assert.Equal(t, "The İnn", game.Looks.Title)
	assert.Equal(t, "A. N. Other", game.Looks.Author)
	assert.Equal(t, color.NRGBA{0x68, 0x37, 0x2b, 0xff}, game.Looks.Background)
	assert.Equal(t, color.NRGBA{0, 0xff, 0x88, 0xff}, game.Looks.Text)
	assert.EqualValues(t, 250, game.Looks.TickMillis)
	assert.Equal(t, compiler.Size{Width: 4, Height: 3}, game.Looks.Flickscreen)
	assert.True(t, game.Program.NoAction && game.Program.RunRulesOnLevelStart)
	assert.False(t, game.Program.NoRestart || game.Program.RequirePlayerMovement)
}

func TestSprites(t *testing.T) {
	game := compile(t, parts{objects: "Dot\n#f00 transparent #0000ff\n0.1.2\n.....\n..... (hollow)\n.....\n....0\n", layers: "Dot"})
	red, blue := color.NRGBA{R: 0xff, A: 0xff}, color.NRGBA{B: 0xff, A: 0xff}
	assert.Equal(t, [25]color.NRGBA{0: red, 4: blue, 24: red}, game.Looks.Sprites[6])
	assert.Equal(t, color.NRGBA{A: 0xff}, game.Looks.Sprites[0][12], "an object with no sprite fills its tile")
}

func TestAnObjectLiesOnItsLastLayer(t *testing.T) {
	p := compile(t, parts{layers: "Target"}).Program
	assert.Equal(t, program.Declaration{Name: "target", Layer: 4}, p.Objects[len(p.Objects)-1])
	assert.Len(t, p.Objects, 6)
}

func TestGoals(t *testing.T) {
	p := compile(t, parts{goals: "all Target on Solid\nany Pile\nno Ghost (on Wall)"}).Program
	require.Len(t, p.Goals, 3)
	assert.Equal(t, program.All, p.Goals[0].Quantifier)
	assert.Equal(t, "crate/wall", names(p, p.Goals[0].Target.Objects))
	assert.Equal(t, program.Goal{Quantifier: program.Some, Subject: program.Filter{Objects: []program.Object{1, 3}, Aggregate: true}}, p.Goals[1])
	assert.Equal(t, program.Goal{Quantifier: program.No, Subject: program.Filter{Objects: []program.Object{5}}}, p.Goals[2])
}

func TestSounds(t *testing.T) {
	p := compile(t, parts{sounds: "Solid move up horizontal 11\nPlayer action 12\nsfx3 13\ntitlescreen 14\nsfx3 15\nGhost destroy 16"}).Program
	assert.Equal(t, []program.Sound{
		{Trigger: program.OnMove, Objects: []program.Object{3, 4}, Directions: program.Up | program.Left | program.Right, Seed: 11},
		{Trigger: program.OnMove, Objects: []program.Object{2}, Directions: program.Action, Seed: 12},
		{Trigger: program.OnCommand, Command: program.Sfx0 << 3, Seed: 15},
		{Trigger: program.OnDestroy, Objects: []program.Object{5}, Seed: 16},
	}, p.Sounds)
}

func TestLevelsAndMessages(t *testing.T) {
	game := compile(t, parts{levels: "message One (1)\nPC\n(a comment parts nothing)\n#\nmessageTwo\n\nMESSAGE Three\nT\n\n.\nmessage Bye"})
	require.Len(t, game.Levels, 3)
	assert.Equal(t, []string{"background/player", "background/crate", "background/wall", "background/wall"}, board(game, 0))
	assert.Equal(t, []string{"One (1)"}, game.Levels[0].Messages)
	assert.Equal(t, []string{"Two", "Three"}, game.Levels[1].Messages)
	assert.Empty(t, game.Levels[2].Messages)
	assert.Equal(t, []string{"Bye"}, game.Ending)
}

func TestALevelsFirstBackgroundFillsIt(t *testing.T) {
	source := parts{objects: "Sand s\nyellow", legend: "Background = Grass or Sand", levels: "P.\nsP\n\nP"}.source()
	game, report := compiler.Compile(t.Context(), strings.Replace(source, "Background .", "Grass .", 1))
	require.Empty(t, report.Faults)
	assert.Equal(t, []string{"sand/player", "grass", "sand", "sand/player"}, board(game, 0), "first by columns")
	assert.Equal(t, []string{"grass/player"}, board(game, 1))
}

func TestNamesInAnyScript(t *testing.T) {
	game := compile(t, parts{objects: "Ящик Я\nred\n箱 𐐀\nred", layers: "ЯЩИК, 箱", rules: "[ ящик ] -> [ 箱 ]", levels: "я𐐨箱"})
	assert.Equal(t, []string{"background/ящик", "background/箱", "background/箱"}, board(game, 0))
	assert.Contains(t, game.Looks.Glyphs, compiler.Glyph{Char: 'Я', Objects: []program.Object{6}})
}

func TestLineEndingsAndCommentsChangeNothing(t *testing.T) {
	p := parts{rules: "[ > Player | Solid ] -> [ > Player | > Solid ] (push (hard))", levels: "PC\n(more\nto come)\n#T"}
	want := compile(t, p)
	for _, ending := range []string{"\r\n", "\r"} {
		got, _ := compiler.Compile(t.Context(), strings.ReplaceAll(p.source(), "\n", ending))
		assert.Equal(t, want, got)
	}
}
