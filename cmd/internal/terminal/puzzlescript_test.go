package terminal

import (
	"image/color"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript"
)

var lampColour = color.NRGBA{R: 0xfe, G: 0xdc, B: 0x01, A: 0xff}

func lamplighter(t *testing.T, prelude, level string) *engine.Engine {
	return played(t, prelude+`
OBJECTS
Background
#102030

Player
#ff0000

Lamp
#fedc01

Ghost
transparent

LEGEND
. = Background
@ = Player
L = Lamp
G = Ghost

SOUNDS
COLLISIONLAYERS
Background
Ghost
Player, Lamp

RULES
[ action Player | no Lamp ] -> [ Player | Lamp ] message Let there be light.

WINCONDITIONS
LEVELS
message Press x.

`+level, "", engine.WithLanguages(puzzlescript.Language()))
}

func TestAPuzzleScriptGameHasItsColoursKeysAndMessages(t *testing.T) {
	eng := lamplighter(t, "", "@....")
	test(t, roomsOf(eng), func(u *user) {
		u.sees("Press x.")
		u.tap("Enter")
		u.sees("x action", "r restart", strings.Repeat("▀", 25))
		assert.Zero(t, u.grounds(lampColour))
		u.tap("x")
		u.sees("Let there be light.")
		u.tap("x")
		assert.Equal(t, 5*2, u.grounds(lampColour), "the lower dots of a tile of 5 by 5")
		u.tap("r")
		assert.Zero(t, u.grounds(lampColour))
		u.tap(" ")
		assert.Equal(t, "action restart action", eng.Input().String())
	})
}

func TestWithoutColoursABoardIsSpeltOutButForWhatIsInvisible(t *testing.T) {
	testOn(t, "US-ASCII", 0, roomsOf(lamplighter(t, "", "@GL.")), func(u *user) {
		u.tap("Enter")
		u.sees("play.   lamp.   ")
	})
	testOn(t, "US-ASCII", 0, roomsOf(lamplighter(t, "", "@GL"+strings.Repeat(".", 20))), func(u *user) {
		u.tap("Enter")
		u.sees("pl  la  ")
	})
}

func TestFlickscreenShowsOneScreenAndRealTimeRuns(t *testing.T) {
	eng := lamplighter(t, "flickscreen 3x1\nrealtime_interval 0.5\n", "..@..L")
	test(t, roomsOf(eng), func(u *user) {
		u.wait(time.Second)
		u.tap("Enter")
		assert.Zero(t, u.grounds(lampColour))
		u.tap("Right")
		assert.NotZero(t, u.grounds(lampColour))
		u.wait(time.Second)
		assert.Equal(t, "right tick*2", eng.Input().String())
	})
}
