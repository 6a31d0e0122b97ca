package terminal

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
)

const keep = `{"lives": 2, "rooms": [
	{"name": "Cellar", "rules": "sokoban", "map": ["#####", "#@$.#", "#####"], "meta": {"hint": "Push it."}},
	{"message": "Something stirs."}, {"message": "Upstairs."},
	{"name": "Hall", "map": ["@C"], "timing": {"dying": 2}},
	{"name": "Attic", "rules": "sokoban", "map": ["######", "#@ $.#", "######"]},
	{"message": "The end."}]}`

// stagesOf lists a game's three rooms, which open the text as it is by then.
func stagesOf(text *string) (rooms []Room) {
	open := func(level room.Stage) func() (*engine.Engine, error) {
		return func() (*engine.Engine, error) { return engine.New([]byte(*text), engine.WithLevel(level)) }
	}
	whole := &Room{SavePath: "keep.replay", Open: open(0), Editable: true}
	for i := range room.Stage(3) {
		rooms = append(rooms, Room{SavePath: "alone.replay", Open: open(i + 1), Editable: true, Game: whole, Stage: i + 1})
	}
	return rooms
}

const pauseAfterARoom = ticksAfterARoom*frameTime + tapGap

// reachTheHall clears the first room, and reads the messages.
func (u *user) reachTheHall() {
	u.tap("Right")
	u.wait(pauseAfterARoom)
	u.tap("Enter", " ")
	u.sees("Hall", "Room 2 of 3")
}

func TestAGameIsPlayedAndSavedAsAWhole(t *testing.T) {
	t.Chdir(t.TempDir())
	test(t, stagesOf(new(keep)), func(u *user) {
		u.sees("Cellar", "Room 1 of 3", "lives 2", "Push it.")
		u.tap("Right")
		u.sees("Cleared in 1 turn!", "pushes 1")
		u.wait(pauseAfterARoom)
		u.sees("Something stirs.")
		u.tap("Right")
		u.sees("Upstairs.")
		u.tap("Right")
		u.sees("Hall", "Room 2 of 3", "Move to start.", "space shoot")
		assert.NotContains(t, u.text(), "Push it.")

		u.tap("g")
		u.sees("Lost: gave-up. Another try")
		u.tap("Enter")
		u.sees("lives 1", "Move to start.")
		u.tap("Right", "Right", "Enter", "Right", "S")
		u.sees("Attic", "Saved to keep.replay")
	})
	later := resumed(t, "keep.replay")
	test(t, roomsOf(later), func(u *user) {
		u.sees("Room 3 of 3")
		u.tap("Right")
		u.sees("The end.")
		u.tap("Enter")
		u.sees("The whole game is cleared!")
		u.tap("i")
		u.sees("Room 1    frame 1 ", "1 death", "Room 3")
		u.tap("i", "u", "u", "u")
		u.sees("Hall")
	})
}

func TestAnyRoomOfAGameCanBeTriedOnItsOwn(t *testing.T) {
	test(t, stagesOf(new(keep)), func(u *user) {
		u.reachTheHall()
		u.tap("n")
		u.sees("Attic", "Room 3, on its own", "esc whole game")
		u.tap("b")
		u.sees("Room 2 of 3")
		u.tap("b")
		u.sees("Cellar", "on its own", "frame 0")
		u.tap("Esc")
		u.sees("Room 2 of 3")
	})
}

func TestRestartKeepsTheRoomsBeforeAndRedoTakesItBack(t *testing.T) {
	test(t, stagesOf(new(keep)), func(u *user) {
		u.reachTheHall()
		u.tap("Down", "R")
		u.sees("Room 2 of 3", "frame 2 of 14")
		u.tap("y")
		u.sees("frame 14")
	})
}

func TestRestartReloadsAChangedGameAsFarAsTheMovesLead(t *testing.T) {
	text := keep
	test(t, stagesOf(&text), func(u *user) {
		u.reachTheHall()
		text = strings.Replace(text, `"@C"`, `"@HC"`, 1)
		u.tap("R")
		u.sees("Reloaded the changed file.", "Room 2 of 3", "♥")
		text = strings.Replace(text, `"#@$.#"`, `"#.$@#"`, 1)
		u.tap("R")
		u.sees("no longer lead", "Room 2, on its own")
	})
}

func TestRestartReloadsAChangedRoomAndOutlivesAFaultyOne(t *testing.T) {
	text, fault := corridor, error(nil)
	open := func() (*engine.Engine, error) {
		eng, err := engine.New([]byte(text))
		require.NoError(t, err)
		return eng, fault
	}
	test(t, []Room{{Open: open, Editable: true}}, func(u *user) {
		u.tap("Right", "R")
		u.sees("frame 0 of 12")
		fault = errors.New("half typed")
		u.tap("R")
		u.sees("Not reloaded: half typed", "Corridor")
		text, fault = `{"name": "Passage", "map": ["@HC"]}`, nil
		u.tap("R")
		u.sees("Passage", "Reloaded")
		u.wait(time.Second)
	})
}
