package replay_test

import (
	"encoding/base64"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const frozenGames = "../testdata/v2/games/"

// tolls is as frozen as its samples. It holds the ready-made frame to its first behaviour, too.
func tolls() engine.Option {
	const coins room.IntField = "coins"
	return engine.WithRules(state.Rules{
		Name: "tolls", Version: 1, Seats: 2,
		Terrain: []room.TerrainSpec{{Glyph: '.', Name: "road"}, {Glyph: 'x', Name: "gate"}, {Glyph: '#', Name: "wall", Traits: room.Solid}},
		Outside: '#',
		Kinds:   []state.Kind{{Name: "carter", Glyph: '@', Player: true, Facing: room.Down}},
		Fields:  []room.Field{coins.Declare(0, 99)},
		Commands: []state.Command{{
			Name: "earn", Args: []commands.Arg{{Name: "coins", Min: 1, Max: 9}},
			Do: func(f *state.Frame) { f.AddInt(f.Own(), coins, f.Arg(0)) },
		}},
		Carry: func(cleared room.View, next *state.Frame) { next.SetInt(next.Own(), coins, cleared.Own().Int(coins)) },
		Play: state.Walking{Arrive: func(f *state.Frame, e room.Entity) {
			if f.Terrain(e.Place().Tile()) == 'x' {
				f.Clear()
			}
		}}.Play,
	})
}

func playedGame(t *testing.T, name string) *engine.Engine {
	eng := load(t, readFile(t, frozenGames+name+".game.json"), tolls(), engine.WithFiles(os.DirFS(frozenGames)))
	script, err := eng.Machine().Vocabulary().Parse(readFile(t, frozenGames+name+".input"))
	require.NoError(t, err)
	require.NoError(t, eng.Play(script))
	return eng
}

var frozenGameSamples = []frozenSample{
	{name: "keep", snapshotFrame: 20, verdict: replay.Verdict{
		Status: "ok", Frames: 41, Phase: "cleared", Hash: 0x7623c93f579693e7,
		RoomID: "09b320da514de579d272f09b312163a65123e07c89c3b5220735da547de4b173",
		Splits: []engine.Split{{Stage: 1, Frame: 38, Deaths: 1}, {Stage: 2, Frame: 41}},
	}},
	{name: "tolls", snapshotFrame: 5, verdict: replay.Verdict{
		Status: "ok", Frames: 9, Phase: "cleared", Hash: 0xab5c4ee56f0f50e5,
		RoomID: "32cf398e8d1e5d17621c010706679877efe63d2fa7123a19aa83467316869160",
		Splits: []engine.Split{{Stage: 1, Frame: 3}, {Stage: 2, Frame: 9, Deaths: 1}},
	}},
}

func TestGamesOfVersion2StillOpenAndAreWrittenByteForByte(t *testing.T) {
	for _, s := range frozenGameSamples {
		t.Run(s.name, func(t *testing.T) {
			file := func(ending string) string { return readFile(t, frozenGames+s.name+ending) }
			eng := playedGame(t, s.name)
			assert.Equal(t, file(".replay"), write(t, eng))
			assert.Equal(t, file(".traced.replay"), write(t, eng, replay.WithTrace()))
			strictly := replay.Options{Engine: []engine.Option{tolls()}, SyncTest: true, CheckEvents: true}
			assert.Equal(t, s.verdict, verifyWith(t, file(".replay"), strictly))
			assert.Equal(t, s.verdict, verifyWith(t, file(".traced.replay"), strictly))

			require.NoError(t, eng.Seek(s.snapshotFrame))
			snapshot, err := eng.Snapshot().MarshalBinary()
			require.NoError(t, err)
			assert.Equal(t, []byte(file(".snapshot")), snapshot)

			fromStart, err := replay.Resume(strings.NewReader(file(".start.replay")), tolls())
			require.NoError(t, err)
			assert.Equal(t, s.verdict.Hash, fromStart.Hash())
			assert.Equal(t, file(".start.replay"), write(t, fromStart))
		})
	}
}

func TestATraceGivesEveryFrameOfAGame(t *testing.T) {
	eng := playedGame(t, "keep")
	traced := write(t, eng, replay.WithTrace())
	for frame := eng.Frame(); frame > 0; frame-- {
		require.NoError(t, eng.Seek(frame))
		desync := desyncOf(t, withWrongCheck(t, traced, frame))
		require.NotNil(t, desync.Recorded, "frame %d: %v", frame, desync)
		assert.Equal(t, eng.Hash(), desync.Recorded.Hash(), "frame %d", frame)
	}
}

func TestAReplayNamesNoOtherFile(t *testing.T) {
	const header = `{"format":2,"rules":"eggerland","rules_version":1,"room":{"rooms":["cellar.room.json"]}}`
	verdict := verify(t, header+"\n", engine.WithFiles(os.DirFS(frozenGames)))
	assert.Equal(t, replay.Invalid, verdict.Status)
	assert.Contains(t, verdict.Message, `cannot read "cellar.room.json"`)
}

// withWrongCheck spoils one frame's check in a replay of a single line of frames.
func withWrongCheck(t *testing.T, file string, frame room.Frame) string {
	encoded := gjson.Get(linesOf(file)[1], "checks").Str
	checks, err := base64.StdEncoding.DecodeString(encoded)
	require.NoError(t, err)
	checks[2*(frame-1)]++
	return edit(t, file, encoded, base64.StdEncoding.EncodeToString(checks))
}
