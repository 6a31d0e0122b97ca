package protocol_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSolvingWithout(t *testing.T) {
	c := newClient(t, `{"rules":"sokoban","map":["@ $.", "    "]}`)
	assert.Equal(t, `["right*2",2,true]`, c.ok(`{"op":"solve","engine":1,"without":["up","Down"]}`).Get("[input,moves,shortest]").Raw)
	for _, without := range []string{`["right"]`, `"right"`, `["event:pushed"]`} {
		assert.Equal(t, "unsolvable", c.ok(`{"op":"solve","engine":1,"without":%s}`, without).Get("status").Str, without)
	}
	c.refuses(`{"op":"solve","engine":1,"without":["hammer"]}`, `"without": there is no command "hammer"`)
	c.refuses(`{"op":"solve","engine":1,"without":[3]}`, `"without"`)
}

func TestSolvingFromHereDoesNotStartOver(t *testing.T) {
	c := newClient(t, `{"rooms":[{"rules":"sokoban","map":["@$. ","  $."]}]}`)
	c.step("right*2")
	assert.Equal(t, "unsolvable", c.ok(`{"op":"solve","engine":1}`).Get("status").Str)
}
