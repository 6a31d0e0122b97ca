package puzzlescript_test

import (
	"image/color"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/room"
)

func TestTheCameraFollowsThePlayer(t *testing.T) {
	corridor := strings.Replace(source, "PC.T", "P.....CT.C\n..........", 1)
	for _, c := range []struct {
		prelude, input string
		want           room.Zone
	}{
		{"", "right", room.Zone{}},
		{"flickscreen 4x1", "right*3 down", room.Zone{Y: 1, Width: 4, Height: 1}},
		{"flickscreen 4x5", "down right*8", room.Zone{X: 8, Width: 2, Height: 2}},
		{"zoomscreen 4x5", "right", room.Zone{Width: 4, Height: 2}},
		{"zoomscreen 4x1", "right*5", room.Zone{X: 3, Width: 4, Height: 1}},
		{"zoomscreen 4x1", "down right*9", room.Zone{X: 6, Y: 1, Width: 4, Height: 1}},
	} {
		eng := playedThrough(t, c.prelude+corridor, c.input)
		scene, err := eng.Scene()
		require.NoError(t, err)
		assert.Equal(t, c.want, scene.Camera.Window, c.prelude+", "+c.input)
	}
}

func TestTheViewStaysWhereThePlayerWasDestroyed(t *testing.T) {
	deadly := strings.NewReplacer("PC.T", "P....T.C", "RULES", "RULES\nlate [ Player Target ] -> [ Target ]").Replace(source)
	scene, err := playedThrough(t, "flickscreen 4x1"+deadly, "right*5 left*3").Scene()
	require.NoError(t, err)
	assert.True(t, scene.Camera.Lost)
	assert.Equal(t, room.Zone{X: 4, Width: 4, Height: 1}, scene.Camera.Window)
}

func TestTheRulesCarryTheGamesPicturesAndPace(t *testing.T) {
	eng := playedThrough(t, "background_color #102030\nrealtime_interval 0.1"+source, "")
	rules := eng.Machine().Rules()
	assert.EqualValues(t, 100, rules.TickMillis)
	assert.Equal(t, color.NRGBA{0x10, 0x20, 0x30, 0xff}, rules.Art.Background)
	require.Len(t, rules.Art.Sprites, 4)
	player := rules.Art.Sprites[2]
	assert.Equal(t, "player", player.Name)
	assert.Len(t, player.Pixels, int(rules.Art.TilePx*rules.Art.TilePx))
	assert.Equal(t, color.NRGBA{0xff, 0xff, 0xff, 0xff}, player.Pixels[0])
}
