package replaytest_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay/replaytest"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const keep = `{"lives": 3, "rooms": ["rooms/cellar.room.json", {"message": "Up."}, {"map": ["@.C", "T.."], "mutators": ["mod"]}, {"map": ["@C"]}]}`

// newGameFolder has a game that its script clears, with a death in the first room.
func newGameFolder(t *testing.T) (folder, replaytest.Options) {
	f := folder{t, t.TempDir()}
	f.write("keep.game.json", keep)
	f.write("rooms/cellar.room.json", `{"map": ["@HC"], "timing": {"dying": 3}}`)
	f.write("keep.input", "giveup wait*3 right*32 right*32 right*16")
	options := replaytest.Options{Update: true, Text: true, SyncTest: true, Engine: []engine.Option{mutator(func(*state.Frame) {})}}
	require.Equal(t, "cleared at frame 87", f.result(options).Now, "a room that the game plays needs no script of its own")
	options.Update = false
	return f, options
}

func TestEachTryOfAGameIsGivenInFull(t *testing.T) {
	f, options := newGameFolder(t)
	require.NoError(t, f.check(options))
	golden := f.read("keep.golden")
	assert.Equal(t, 4, strings.Count(golden, "\nstart, frame "))
	assert.Contains(t, golden, "start, frame 5\n  |@HC|\n  room: game_stage=1; game_lives=2; game_deaths=1; phase=waiting\n")
}

func TestAnEditToALaterRoomFailsWhereThatStarts(t *testing.T) {
	f, options := newGameFolder(t)
	f.write("keep.game.json", strings.Replace(keep, `"Up."`, `"Upstairs."`, 1))
	require.NoError(t, f.check(options))
	f.write("keep.game.json", strings.Replace(keep, `"@.C"`, `"@#C"`, 1))
	assert.ErrorContains(t, f.check(options), "was cleared at frame 87, now active at frame 86 in stage 2\n"+f.path("keep.golden")+
		": first wrong at frame 38, where the room starts; play goes another way from frame 39\n\n  tile 1,0 terrain: recorded floor, actual rock\n")
}

func TestAChangeOfRulesInALaterRoomNamesTheField(t *testing.T) {
	f, options := newGameFolder(t)
	options.Engine = []engine.Option{mutator(func(f *state.Frame) {
		if f.Frame() == 50 {
			f.Face(f.Player(), room.Up)
		}
	})}
	assert.ErrorContains(t, f.check(options), "first wrong at frame 50\n\n  lolo #1 facing: recorded right, actual up\n\n  recorded   actual\n")
}

func TestUpdateRefusesAScriptThatClearsFewerRooms(t *testing.T) {
	f, options := newGameFolder(t)
	options.Update, options.Force = true, true
	f.write("keep.input", "right*64")
	require.Equal(t, "waiting at frame 66 in stage 3", f.result(options).Now)
	options.Force = false
	f.write("keep.input", "right*40")
	assert.Equal(t, replaytest.Refused, f.result(options).Status)
}

func TestAScriptCanNameOneLevel(t *testing.T) {
	f, options := newGameFolder(t)
	options.Update = true
	f.write("keep.level-3.input", "right*16")
	f.write("keep.level-3.slow.input", "wait right*16")
	f.write("keep.level-4.input", "right")
	f.write("spare.room.json", hall)
	results := f.results(options)
	require.Len(t, results, 5)
	assert.Equal(t, []string{"cleared at frame 16", "cleared at frame 17"}, []string{results[1].Now, results[2].Now})
	assert.Equal(t, replaytest.Invalid, results[3].Status)
	assert.Equal(t, replaytest.Missing, results[4].Status)
}

func TestAGameCanHaveAReplayForItsGolden(t *testing.T) {
	f, options := newGameFolder(t)
	f.remove("keep.golden")
	f.write("keep.input", "right*40")
	options.Update, options.Text = true, false
	require.NoError(t, f.check(options))
	options.Update = false
	assert.Equal(t, "still active at frame 41", f.result(options).Outcome())
	f.write("keep.game.json", strings.Replace(keep, `"T.."`, `"#.."`, 1))
	assert.ErrorContains(t, f.check(options), "desync at frame 33: tile 0,1 terrain: recorded tree, actual rock")
}
