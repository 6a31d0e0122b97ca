package commands_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
)

func twoHeroes() commands.Vocabulary {
	return commands.Vocabulary{Seats: 2, Commands: []commands.Spec{
		{Name: "goto", Args: []commands.Arg{{Name: "x", Min: -1, Max: 7}, {Name: "y", Max: 4}}},
		{Name: "use", Args: []commands.Arg{{Name: "slot", Min: 1, Max: 3}}},
		{Name: "whistle"},
	}}
}

func TestArgumentsHaveOneSpelling(t *testing.T) {
	script, err := twoHeroes().Parse("GOTO:05:2 goto:-1:-0 use:3+left up:1+left:2*3 up+left:02 whistle")
	require.NoError(t, err)
	assert.Equal(t, "goto:5:2 goto:-1:0 use:3+left up+left:2*4 whistle", script.String())
	for batch := range script.Batches() {
		for _, c := range batch {
			assert.NoError(t, twoHeroes().Check(c))
		}
	}
}

func TestACommandGivesItsParts(t *testing.T) {
	c := commands.Command("goto").With(-1, 42)
	assert.Equal(t, commands.Command("goto:-1:42"), c)
	assert.Equal(t, commands.Command("goto"), c.Name())
	assert.Equal(t, []int32{0, -1, 42, 0}, []int32{c.Arg(-1), c.Arg(0), c.Arg(1), c.Arg(2)})
	assert.Equal(t, commands.Seat(1), c.Seat())
	assert.Equal(t, commands.Seat(2), commands.Left.For(2).Seat())
	assert.Equal(t, commands.Left, commands.Left.For(2).For(1))
}

func TestWrongArgumentsAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"goto":               `in "goto", goto:X:Y takes 2 arguments, not 0`,
		"goto:1:2:3":         `in "goto:1:2:3", goto:X:Y takes 2 arguments, not 3`,
		"whistle:1":          `in "whistle:1", whistle takes 0 arguments, not 1`,
		"use":                `in "use", use:SLOT takes 1 argument, not 0`,
		"goto:8:0":           `in "goto:8:0", x must be a whole number in the range -1 to 7`,
		"goto:1:":            `in "goto:1:", y must be a whole number in the range 0 to 4`,
		"use:99999999999999": `in "use:99999999999999", slot must be a whole number in the range 1 to 3`,
		"up:3":               `in "up:3", the one argument is a player's seat, in the range 1 to 2`,
		"up:0":               `in "up:0", the one argument is a player's seat, in the range 1 to 2`,
		"up:1:2":             `in "up:1:2", the one argument is a player's seat, in the range 1 to 2`,
	} {
		_, err := twoHeroes().Parse(text)
		require.EqualError(t, err, "1:1: "+want)
		require.EqualError(t, twoHeroes().Check(commands.Command(text)), want)
	}
}

func TestCheckRefusesOtherSpellings(t *testing.T) {
	for c, want := range map[commands.Command]string{
		"up:1":      `"up:1" is written "up"`,
		"use:03":    `"use:03" is written "use:3"`,
		"use:+3":    `"use:+3" is written "use:3"`,
		"goto:-0:1": `"goto:-0:1" is written "goto:0:1"`,
		"USE:3":     `there is no command "USE"`,
	} {
		require.EqualError(t, twoHeroes().Check(c), want)
	}
}

func TestReadingArgumentsAllocatesNothing(t *testing.T) {
	vocabulary, c := twoHeroes(), commands.Command("goto:5:2")
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		if vocabulary.Check(c) != nil || c.Arg(1) != 2 || c.Arg(2) != 0 {
			t.Fail()
		}
	}))
}
