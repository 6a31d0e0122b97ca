package engine_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const keep = `{"name": "The keep", "lives": 2, "rooms": [
	{"message": "Go in."}, {"message": "Quietly."},
	{"map": ["@HC"], "timing": {"dying": 3}},
	{"rules": "sokoban", "map": ["@$."]},
	{"message": "The end."}]}`

// standing spells out the game's part of the state's JSON.
func standing(eng *engine.Engine) string {
	return gjson.GetBytes(eng.StateJSON(), "[frame,phase,cause,busy,stage,stages,lives,messages]").Raw
}

func TestAGameGoesFromRoomToRoom(t *testing.T) {
	eng := load(t, keep)
	for _, step := range [][2]string{
		{"", `[0,"waiting",1,2,2,["Go in.","Quietly."]]`},
		{"giveup wait*3", `[4,"between","gave-up",true,1,2,1,["Go in.","Quietly."]]`},
		{"right", `[5,"waiting",1,2,1,["Go in.","Quietly."]]`},
		{"right*32", `[37,"between",true,1,2,1,["Go in.","Quietly."]]`},
		{"right", `[38,"waiting",2,2,1,[]]`},
		{"right", `[39,"cleared",2,2,1,["The end."]]`},
		{"right", `[39,"cleared",2,2,1,["The end."]]`},
	} {
		play(t, eng, step[0])
		assert.Equal(t, step[1], standing(eng))
	}
	assert.Equal(t, engine.Score{
		Moves: 5, ActiveFrames: 39, Counters: []state.Gauge{{Name: "pushes", Value: 1}},
		Splits: []engine.Split{{Stage: 1, Frame: 37, Deaths: 1}, {Stage: 2, Frame: 39}},
	}, eng.Score())
}

func TestTheLastLifeFailsTheGame(t *testing.T) {
	eng := load(t, keep)
	playTurns(t, eng, "right*32 giveup giveup right")
	assert.Equal(t, `[36,"failed","gave-up",2,2,0,[]]`, standing(eng))
}

func TestWithoutLivesThereIsNoLimit(t *testing.T) {
	eng := load(t, `{"rooms": [{"rules": "sokoban", "map": ["@$."]}]}`)
	playTurns(t, eng, "giveup*50 right")
	assert.Equal(t, `[101,"cleared",1,1,[]]`, standing(eng))
	assert.Equal(t, []engine.Split{{Stage: 1, Frame: 101, Deaths: 50}}, eng.Score().Splits)
}

func TestUndoCrossesRoomsAndDeaths(t *testing.T) {
	eng := load(t, keep)
	playTurns(t, eng, "right*32 giveup")
	require.Equal(t, "sokoban", eng.Machine().Rules().Name)
	require.True(t, eng.Undo())
	assert.Equal(t, `[24,"active",1,2,2,["Go in.","Quietly."]]`, standing(eng))
	assert.Equal(t, "eggerland", eng.Machine().Rules().Name)
	assert.Empty(t, eng.Score().Splits)
}

const purse = `{"rooms": [
	{"rules": "rink", "map": ["@$$x"]},
	{"rules": "rink", "map": ["!$@x"]},
	{"rules": "rink", "map": ["@.x"]},
	{"rules": "sokoban", "map": ["@$."]}]}`

func TestANewTryStartsWithWhatWasCarried(t *testing.T) {
	eng := load(t, purse)
	playTurns(t, eng, "right*3")
	assert.Equal(t, int32(2), eng.View().Own().Int(coins))
	playTurns(t, eng, "left")
	assert.Equal(t, int32(3), eng.View().Own().Int(coins))

	restored, err := engine.FromSnapshot(snapshotFrom(t, snapshotBytes(t, eng)), engine.WithRules(rinkRules()))
	require.NoError(t, err)
	for _, eng := range []*engine.Engine{eng, restored} {
		playTurns(t, eng, "left wait*2")
		assert.Equal(t, int32(1), eng.View().Deaths())
		assert.Equal(t, int32(2), eng.View().Own().Int(coins))
		playTurns(t, eng, "left right*2")
		assert.Equal(t, room.Stage(3), eng.View().Stage())
		assert.Equal(t, int32(3), eng.View().Own().Int(coins))
	}
	requireSameRoom(t, eng.View(), restored.View())
}

func TestAStageIgnoresCommandsThatOnlyOthersKnow(t *testing.T) {
	eng := load(t, purse)
	playTurns(t, eng, "right*3 right drop:3:0")
	assert.Equal(t, room.Waiting, eng.Phase(), "the third room is narrower")
	playTurns(t, eng, "right*2 drop:0:0")
	assert.Equal(t, room.Waiting, eng.Phase(), "Sokoban has no such command")
	_, err := eng.Update(commands.Batch{"drop:4:0"})
	require.ErrorContains(t, err, "range 0 to 3")
}

func TestTheIDCoversRoomsAndLivesAlone(t *testing.T) {
	id := func(old, changed string) string {
		require.Contains(t, keep, old)
		return load(t, strings.Replace(keep, old, changed, 1)).View().Layout().ID()
	}
	same := id("", "")
	assert.Equal(t, same, id("The keep", "A keep"))
	assert.Equal(t, same, id(`{"message": "Quietly."},`, ""))
	assert.Equal(t, same, id(`{"map"`, `{"name": "Hall", "map"`))
	assert.NotEqual(t, same, id(`"lives": 2`, `"lives": 3`))
	assert.NotEqual(t, same, id("@$.", "@ $."))
}

func TestALevelIsTheRoomOnItsOwn(t *testing.T) {
	alone := load(t, `{"rules": "sokoban", "map": ["@$."]}`)
	assert.Equal(t, snapshotBytes(t, alone), snapshotBytes(t, load(t, keep, engine.WithLevel(2))))
	_, err := engine.New([]byte(keep), engine.WithLevel(3))
	require.EqualError(t, err, "room: there is no level 3; the levels are 1 to 2")
	_, err = engine.New([]byte(corridor), engine.WithLevel(2))
	require.ErrorContains(t, err, "there is no level 2")
}

func folder() engine.Option {
	return engine.WithFiles(fstest.MapFS{
		"hall.json":       {Data: []byte(`{"map": ["@HC"]}`)},
		"upper/loft.json": {Data: []byte("\uFEFF{\r\n\"map\": [\"C@\"], // A loft.\r\n}")},
		"bad.json":        {Data: []byte("{\n \"map\": [\"@?C\"]}")},
		"inner.json":      {Data: []byte(`{"rooms": ["inner.json"]}`)},
	})
}

func TestAGameHoldsTheRoomsThatItNames(t *testing.T) {
	eng := load(t, `{"rooms": ["./hall.json", "upper\\loft.json", "upper/../hall.json"]}`, folder())
	inline := load(t, `{"rooms": [{"map": ["@HC"]}, {"map": ["C@"]}, {"map": ["@HC"]}]}`)
	assert.Equal(t, snapshotBytes(t, inline), snapshotBytes(t, eng))
}

func TestABadGameNamesTheItemAndItsFile(t *testing.T) {
	for rooms, want := range map[string]string{
		`"hall.json", "gone.json"`: `1:25: rooms[1]: cannot read "gone.json": file does not exist`,
		`"upper"`:                  `1:12: rooms[0]: cannot read "upper": it is not a file`,
		`"../hall.json"`:           `1:12: rooms[0]: the path "../hall.json" leads outside the game file's folder`,
		`"a/../../hall.json"`:      `leads outside`,
		`"/hall.json"`:             `leads outside`,
		`"C:\\hall.json"`:          `leads outside`,
		`""`:                       `1:12: rooms[0]: the path "" names no file`,
		`"bad.json"`:               `1:12: rooms[0]: "bad.json":2:12: map[0]: unknown glyph '?'`,
		`{"map": ["@?C"]}`:         `1:23: rooms[0].map[0]: unknown glyph '?'`,
		`"inner.json"`:             `1:12: rooms[0]: "inner.json": this is a game, and a game cannot hold another`,
		`{"rooms": []}`:            `1:12: rooms[0]: this is a game, and a game cannot hold another`,
		``:                         `1:11: rooms: the game has no rooms`,
		`{"message": "Hello."}`:    `1:11: rooms: the game has no rooms`,
		`{"mesage": "Hello."}`:     `rooms[0].mesage: unknown key "mesage"`,
		`{"message": 3}`:           `rooms[0].message: expected a string, not 3`,
		`7`:                        `rooms[0]: expected an object, not 7`,
		`null`:                     `rooms[0]: expected an object, not null`,
	} {
		_, err := engine.New([]byte(`{"rooms": [`+rooms+`]}`), folder(), engine.WithFileName("a.game.json"))
		require.ErrorAs(t, err, new(*room.LoadError), rooms)
		assert.True(t, strings.HasPrefix(err.Error(), "a.game.json:"), err)
		require.ErrorContains(t, err, want)
	}
	_, err := engine.New([]byte(`{"rooms": ["hall.json"]}`))
	require.ErrorContains(t, err, `cannot read "hall.json": the game came without its folder`)
}

func gameOf(rooms int, roomJSON string) string {
	return fmt.Sprintf(`{"rooms": [%s%s]}`, strings.Repeat(roomJSON+",", rooms-1), roomJSON)
}

func TestAGamesRoomsShareItsLimits(t *testing.T) {
	wide := `{"rules": "sokoban", "map": ["@$.` + strings.Repeat(" ", 1021) + `"` + strings.Repeat(`, ""`, 1023) + `]}`
	for want, file := range map[string]string{"10000 rooms": gameOf(10_001, corridor), "rooms[2]: the game's rooms": gameOf(3, wide)} {
		_, err := engine.New([]byte(file))
		require.ErrorIs(t, err, commands.ErrLimit)
		require.ErrorContains(t, err, want)
	}
}

func TestASeekInALongGamePlaysOnlyInOneRoom(t *testing.T) {
	var frames int
	eng := load(t, gameOf(100, `{"mutators": ["counted"], "map": ["@HC"]}`), countFrames(&frames))
	playTurns(t, eng, "right*3200")
	require.Equal(t, room.Cleared, eng.Phase())
	for target := room.Frame(3299); target > 100; target -= 97 {
		frames = 0
		require.NoError(t, eng.Seek(target))
		assert.LessOrEqual(t, frames, 32)
	}
}

func BenchmarkSeekInAGame(b *testing.B) {
	const script, hall = "left*1000 right*32 ", `{"map": ["@HC", "###", "A.."]}`
	b.Run("one load, to compare", func(b *testing.B) {
		catalog := engine.WithCatalog(engine.Catalog().Compiled())
		for b.Loop() {
			_, err := engine.New([]byte(hall), catalog)
			require.NoError(b, err)
		}
	})
	for name, rooms := range map[string]int{"1 room": 1, "100 rooms": 100} {
		b.Run(name, func(b *testing.B) {
			eng := load(b, gameOf(rooms, hall))
			playTurns(b, eng, strings.Repeat(script, rooms))
			_, last := eng.Span()
			for b.Loop() {
				require.NoError(b, eng.Seek((eng.Frame()+40_009)%last))
			}
		})
	}
}
