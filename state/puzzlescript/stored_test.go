package puzzlescript_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript"
)

func optedIn(more ...engine.Option) []engine.Option {
	return append(more, engine.WithLanguages(puzzlescript.Language()))
}

func frozen(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("../../testdata/v2/puzzlescript/" + name)
	require.NoError(t, err)
	return string(text)
}

// playedThrough loads a game and plays a person's script in it.
func playedThrough(t *testing.T, game, input string, options ...engine.Option) *engine.Engine {
	t.Helper()
	eng, err := engine.New([]byte(game), optedIn(options...)...)
	require.NoError(t, err)
	script, err := eng.Machine().Vocabulary().Parse(input)
	require.NoError(t, err)
	require.NoError(t, eng.Play(script))
	return eng
}

func replayOf(t *testing.T, eng *engine.Engine, options ...replay.WriteOption) string {
	t.Helper()
	var text bytes.Buffer
	require.NoError(t, replay.Write(&text, eng, options...))
	return text.String()
}

// verifyStrictly leaves out the score, which replays do not store.
func verifyStrictly(t *testing.T, text string) replay.Verdict {
	verdict := replay.Verify(t.Context(), strings.NewReader(text), replay.Options{Engine: optedIn(), SyncTest: true, CheckEvents: true})
	verdict.Score = nil
	return verdict
}

func TestFrozenSamplesStillOpenAndAreWrittenByteForByte(t *testing.T) {
	game := playedThrough(t, frozen(t, "spores.txt"), frozen(t, "spores.input"))
	seeded := playedThrough(t, frozen(t, "seeded.room.json"), "right*2 down right")
	whole := replay.Verdict{
		Status: "ok", Frames: 11, Phase: "cleared", Hash: 0x8ed82d534cde201b,
		RoomID: "338a662079e0bf62ea7fb762e410a965ed7ef9e85aab586035ef880095830f4d",
		Splits: []engine.Split{{Stage: 1, Frame: 6}, {Stage: 2, Frame: 11}},
	}
	assert.Equal(t, whole, verifyStrictly(t, frozen(t, "spores.replay")))
	assert.Equal(t, whole, verifyStrictly(t, frozen(t, "spores.traced.replay")))
	assert.Equal(t, replay.Verdict{
		Status: "ok", Frames: 6, Phase: "cleared", Hash: 0xc0c22ea985045f49,
		RoomID: "36163128ec11d6c80720f505fbf1afe9808d10fd5751a3558763954fbffcb569",
	}, verifyStrictly(t, frozen(t, "seeded.replay")))
	assert.Equal(t, frozen(t, "spores.replay"), replayOf(t, game))
	assert.Equal(t, frozen(t, "spores.traced.replay"), replayOf(t, game, replay.WithTrace()))
	assert.Equal(t, frozen(t, "seeded.replay"), replayOf(t, seeded))

	require.NoError(t, game.Seek(3))
	written, err := game.Snapshot().MarshalBinary()
	require.NoError(t, err)
	assert.Equal(t, []byte(frozen(t, "spores.snapshot")), written)
	var snapshot engine.Snapshot
	require.NoError(t, snapshot.UnmarshalBinary(written))
	restored, err := engine.FromSnapshot(snapshot, optedIn()...)
	require.NoError(t, err)
	assert.Equal(t, game.Hash(), restored.Hash())
	assert.Equal(t, 1, bytes.Count(written, []byte("COLLISIONLAYERS")), "the source is held once")
}

func TestAProgramThatHasNotOptedInCallsAReplayUnsupported(t *testing.T) {
	assert.EqualValues(t, "unsupported", replay.Verify(t.Context(), strings.NewReader(frozen(t, "spores.replay")), replay.Options{}).Status)
}

// identity returns the id of a level, and its hash after a few moves.
func identity(t *testing.T, game string, level room.Stage) (string, room.Hash) {
	eng := playedThrough(t, game, "right*2 down", engine.WithLevel(level))
	return eng.View().Layout().ID(), eng.Hash()
}

func TestALevelsIdAndHashesCoverOnlyItsPlay(t *testing.T) {
	game := frozen(t, "spores.txt")
	wantID, wantHash := identity(t, game, 1)
	edited := func(edit [2]string) string {
		require.Contains(t, game, edit[0])
		return strings.ReplaceAll(game, edit[0], edit[1])
	}
	for _, edit := range [][2]string{
		{"\n", "\r\n"},
		{"title Spores", "\ufefftitle Seeds\nauthor Me\ncolor_palette ega\nzoomscreen 3x3\n(a comment)"},
		{"pink", "#123 red\n01010\n.....\n.....\n.....\n....."},
		{"Pod destroy 1234507", "Player move 7\nsfx1 8"},
		{"again message Pop!", "again sfx1"},
		{"RULES", "RULES\n[ Bloom ] -> sfx2 message Pretty"},
		{"Growth", "Plant"},
		{"[ > Player | Pod ]", "[>  PLAYER|o]"},
		{"#P.O#", "#OPO#"},
		{"Burst the pods.", "Go."},
	} {
		id, hash := identity(t, edited(edit), 1)
		assert.Equal(t, wantID, id, edit[1])
		assert.Equal(t, wantHash, hash, edit[1])
	}
	id, hash := identity(t, edited([2]string{"LEVELS", "LEVELS\nPO\n"}), 2)
	assert.Equal(t, wantID, id, "a level's number is no part of it")
	assert.Equal(t, wantHash, hash)

	for _, edit := range [][2]string{
		{"run_rules_on_level_start", ""}, {"title Spores", "norestart"}, {"checkpoint", ""}, {"late [", "["}, {"random [", "["},
		{"no Pod", "some Pod"}, {"#S.O.#", "#S..O#"}, {"Flag, Growth", "Flag\nGrowth"}, {"[ > Player", "right [ > Player"},
		{"late [ Player Flag ] -> [ Player ] checkpoint", "startloop\nlate [ Player Flag ] -> [ Player ] checkpoint\nendloop"},
	} {
		id, _ := identity(t, edited(edit), 1)
		assert.NotEqual(t, wantID, id, edit)
	}
}

func TestFaultsArePlacedInTheSource(t *testing.T) {
	faulty := strings.Replace(frozen(t, "spores.txt"), "| Pod ]", "| Pud ]", 1)
	_, err := engine.New([]byte(faulty), optedIn(engine.WithFileName("spores.txt"))...)
	require.EqualError(t, err, `spores.txt:34:14: "pud" is not defined in OBJECTS or LEGEND above; did you mean "pod"?`)

	faulty = strings.Replace(frozen(t, "seeded.room.json"), "| Pod ]", "| Pud ]", 1)
	_, err = engine.New([]byte(faulty), optedIn()...)
	assert.ErrorContains(t, err, `source: line 34, column 14: "pud" is not defined`)
}

func TestALevelMustExist(t *testing.T) {
	_, err := engine.New([]byte(frozen(t, "spores.txt")), optedIn(engine.WithLevel(3))...)
	require.ErrorContains(t, err, "there is no level 3; the levels are 1 to 2")
	_, err = engine.New([]byte(frozen(t, "seeded.room.json")), optedIn(engine.WithLevel(2))...)
	assert.ErrorContains(t, err, "there is no level 2; the levels are 1 to 1")
}

func TestASourceIsAGameWithItsMessages(t *testing.T) {
	eng := playedThrough(t, frozen(t, "spores.txt"), "")
	assert.Equal(t, "Spores", eng.View().Layout().Game().Name())
	assert.Equal(t, []string{"Burst the pods."}, eng.View().Messages())
	assert.Equal(t, []string{"All done."}, playedThrough(t, frozen(t, "spores.txt"), frozen(t, "spores.input")).View().Messages())

	_, err := engine.New([]byte(`{"rooms": [`+frozen(t, "seeded.room.json")+`]}`), optedIn()...)
	assert.ErrorContains(t, err, "a game cannot hold another")
}
