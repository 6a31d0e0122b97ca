package ice_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/ice"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
)

func played(t *testing.T, file, input string) *engine.Engine {
	t.Helper()
	eng, err := engine.New([]byte(file), engine.WithRules(ice.Rules()), engine.WithFiles(os.DirFS("rooms")), engine.WithStrictReads())
	require.NoError(t, err)
	script, err := eng.Machine().Vocabulary().Parse(input)
	require.NoError(t, err)
	require.NoError(t, eng.Play(script))
	return eng
}

func TestEachRule(t *testing.T) {
	for _, c := range []struct{ rule, before, input, after string }{
		{"a hero slides to the snow", "@~~..", "right", ".~~@."},
		{"or to a wall", "@~~#", "right", ".~@#"},
		{"a pushed crate slides", "@c~~.", "right", ".@~~c"},
		{"each seat has a hero", "@...@", "right+left:2", ".@.@."},
		{"a plate opens a door", "@_D", "right", ".@/"},
		{"which shuts again", "@_D", "right left", "@_D"},
		{"a gate needs a key", "k@G", "right*2", "k@G"},
		{"and opens with one", "k@G", "left right*3", "..@"},
		{"a click sends the nearer hero", "@....@", "goto:3:0", "@..@.."},
		{"but not over ice", "@~.", "goto:2:0", "@~."},
	} {
		eng := played(t, `{"rules": "ice", "map": ["`+c.before+`"]}`, c.input)
		assert.Equal(t, []string{c.after}, eng.View().Board(), c.rule)
	}
}

func TestTheGameNeedsTheKeyFromItsFirstRoom(t *testing.T) {
	game, err := os.ReadFile("rooms/ice.game.json")
	require.NoError(t, err)
	input, err := os.ReadFile("rooms/ice.input")
	require.NoError(t, err)
	assert.Equal(t, room.Cleared, played(t, string(game), string(input)).Phase())

	withoutKey := played(t, string(game), strings.Replace(string(input), "right:2 down:2 right:2*2 up:2", "up:2 right:2", 1))
	assert.Equal(t, room.Stage(3), withoutKey.View().Stage())
	assert.Equal(t, room.Active, withoutKey.Phase())
}
