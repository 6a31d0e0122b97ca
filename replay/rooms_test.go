package replay_test

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript"
)

func TestAVerdictNamesTheAllowedRoom(t *testing.T) {
	var rooms replay.Rooms
	rooms.Add("all.sok", 3, load(t, `{"name": "Ours", "map": ["@HC"]}`))
	options := replay.Options{Rooms: &rooms}

	v := verifyWith(t, record(t, `{"name": "Theirs", "map": ["@HC"]}`, errandInput), options)
	assert.Equal(t, replay.OK, v.Status)
	assert.Equal(t, &replay.AllowedRoom{RoomPath: "all.sok", RoomLevel: 3, RoomName: "Ours"}, v.AllowedRoom)

	v = verifyWith(t, record(t, `{"map": ["@.C"]}`, errandInput), options)
	assert.Equal(t, replay.WrongRoom, v.Status)
	assert.Contains(t, v.Message, "the nearest is all.sok level 3: tile (1, 0) is '.' here, and 'H' there")
	assert.Nil(t, v.AllowedRoom)

	assert.Nil(t, verifyWith(t, write(t, restored(t, errand, "right")), options).AllowedRoom)
}

func TestEmptyRoomsAllowNone(t *testing.T) {
	assert.Equal(t, replay.WrongRoom, verifyWith(t, record(t, errand, errandInput), replay.Options{Rooms: new(replay.Rooms)}).Status)
}

func TestTheNearestRoomIsFoundAmongMany(t *testing.T) {
	numbered := func(top string, n int) string {
		trees := strings.NewReplacer("0", ".", "1", "T").Replace(fmt.Sprintf("%010b", n))
		return fmt.Sprintf(`{"map": ["%s.......", "%s"]}`, top, trees)
	}
	var rooms replay.Rooms
	for n := range 300 {
		rooms.Add(fmt.Sprint(n, ".room.json"), 0, load(t, numbered("@HC", n)))
	}
	v := verifyWith(t, record(t, numbered("@.C", 277), "right"), replay.Options{Rooms: &rooms})
	assert.Contains(t, v.Message, "the nearest is 277.room.json: tile (1, 0)")
}

func TestBytesAreBounded(t *testing.T) {
	file := record(t, corridor, pacing)
	assert.Equal(t, replay.OK, verifyWith(t, file, replay.Options{MaxBytes: int64(len(file))}).Status)
	assert.Equal(t, replay.Limit, verifyWith(t, file, replay.Options{MaxBytes: int64(len(file) - 1)}).Status)
}

func TestTheTimeoutHoldsWhenAReadStalls(t *testing.T) {
	stalled, w := io.Pipe()
	defer func() { assert.NoError(t, w.Close()) }()
	v := replay.Verify(t.Context(), stalled, replay.Options{Timeout: time.Millisecond})
	assert.Equal(t, replay.Limit, v.Status)
	assert.Contains(t, v.Message, "past the time limit of 1ms")
}

// guard is a PuzzleScript game in which a turn with no input lowers the spikes. No player can send one.
const guard = `OBJECTS
Background .
black

Player P
red

Goal G
green

Spikes U
white

LEGEND
SOUNDS
COLLISIONLAYERS
Background
Goal
Player, Spikes

RULES
[ stationary Player | Spikes ] -> [ Player | ]

WINCONDITIONS
all Player on Goal

LEVELS
PUG

P.G

P..G
`

func TestTheNearestRoomMayBeALevelOfASource(t *testing.T) {
	languages := engine.WithLanguages(puzzlescript.Language())
	var rooms replay.Rooms
	for level := range room.Stage(4) {
		rooms.Add("guard.txt", level, load(t, guard, languages, engine.WithLevel(level)))
	}
	easier := write(t, load(t, edit(t, guard, "P.G", "PG."), languages, engine.WithLevel(2)))
	v := verifyWith(t, easier, replay.Options{Engine: []engine.Option{languages}, Rooms: &rooms})
	assert.Contains(t, v.Message, `the nearest is guard.txt level 2: line 30 of "source" is 'PG.' here, and 'P.G' there`)
}
