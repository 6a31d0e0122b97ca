package state_test

import (
	"bytes"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript"
)

const (
	threeRooms = `{"lives": 2, "rooms": [{"message": "Go"}, {"map": ["@.C"]}, "b.json", {"rules": "sokoban", "map": ["@$ ."]}]}`
	twoLevels  = `title Two
objects
Background .
black

Player P
white

Flag F
red
legend
sounds
collisionlayers
Background
Flag
Player
rules
winconditions
all Player on Flag
levels
P.F

P..F
.
`
)

func parse(t *testing.T, text string, more ...engine.Option) *state.File {
	t.Helper()
	folder := fstest.MapFS{"b.json": {Data: []byte(`{"map": ["@HC"]}`)}, "bad.json": {Data: []byte(`{"map": ["@?C"]}`)}}
	file, err := engine.Parse([]byte(text), append(more, engine.WithFiles(folder), engine.WithLanguages(puzzlescript.Language()))...)
	require.NoError(t, err)
	return file
}

func startLevel(t *testing.T, file *state.File, level room.Stage) *engine.Engine {
	t.Helper()
	eng, err := engine.Start(file, level)
	require.NoError(t, err)
	return eng
}

func TestASourceIsCompiledOnceForAllItsLevels(t *testing.T) {
	compiled, rulesMade := 0, 0
	counting := state.Language{
		Name: "knocks", Version: 1, Recognize: func(text string) bool { return strings.HasPrefix(text, "knocks") },
		Compile: func(source string) (state.Program, error) {
			compiled++
			program, err := compileKnocks(source)
			rules := program.Rules
			program.Rules = func(level room.Stage) state.Rules { rulesMade++; return rules(level) }
			return program, err
		},
	}
	file := parse(t, "knocks\n1\n2\n3\n", engine.WithLanguages(counting))
	for level := range file.Levels() {
		startLevel(t, file, level+1)
	}
	assert.Equal(t, [2]int{1, 3}, [2]int{compiled, rulesMade})
}

func TestAFileKnowsEachIDWithoutBuilding(t *testing.T) {
	for _, text := range []string{threeRooms, twoLevels, `{"map": ["@C"]}`} {
		file := parse(t, text)
		for level := range file.Levels() + 1 {
			id, err := file.ID(t.Context(), level)
			require.NoError(t, err)
			assert.Equal(t, startLevel(t, file, level).View().Layout().ID(), id, "level %d of %s", level, text)
		}
		_, err := file.ID(t.Context(), file.Levels()+1)
		assert.ErrorContains(t, err, "there is no level")
	}
}

func TestABadLevelStopsNoOther(t *testing.T) {
	file := parse(t, `{"rooms": [{"map": ["@."]}, "bad.json", "gone.json", {"map": ["@C"]}]}`, engine.WithFileName("g"))
	startLevel(t, file, 4)
	const secondFault = `g:1:29: rooms[1]: "bad.json":1:12: map[0]: unknown glyph '?'`
	_, err := engine.Start(file, 2)
	require.ErrorContains(t, err, secondFault)
	var refused *room.LoadError
	require.ErrorAs(t, err, &refused)
	assert.Len(t, refused.Faults, 1)

	_, err = engine.Start(file, 0)
	require.ErrorContains(t, err, secondFault)
	require.ErrorAs(t, err, &refused)
	assert.Len(t, refused.Faults, 3)
}

func TestARedrawnLevelIsTheLevelThatAnEditedFileHas(t *testing.T) {
	for _, c := range []struct {
		text, edited string
		level        room.Stage
		tiles, drawn []string
		floor        rune
	}{
		{threeRooms, strings.Replace(threeRooms, "@$ .", " @$.", 1), 3, []string{"@$ ."}, []string{" @$."}, ' '},
		{twoLevels, strings.Replace(twoLevels, "P..F\n.", "P...\n.F..", 1), 2, []string{"P..F", "...."}, []string{"P...", ".F.."}, '.'},
	} {
		file := parse(t, c.text)
		assert.Equal(t, c.tiles, file.Tiles(c.level))
		assert.Equal(t, c.floor, file.Floor(c.level))

		redrawn, err := file.Redraw(c.level, c.drawn)
		require.NoError(t, err)
		want, got := startLevel(t, parse(t, c.edited), c.level), startLevel(t, redrawn, 0)
		assert.Equal(t, want.Hash(), got.Hash())
		assert.Equal(t, want.View().Layout().ID(), got.View().Layout().ID())
		assert.Equal(t, c.drawn, redrawn.Tiles(0))
		assert.Equal(t, c.tiles, file.Tiles(c.level), "the file itself stays as it was")

		_, err = file.Redraw(c.level, []string{"."})
		require.ErrorContains(t, err, "of the level's size")
	}
}

func TestAReseededLevelRecordsAReplayThatVerifies(t *testing.T) {
	for _, text := range []string{threeRooms, twoLevels} {
		file := parse(t, text)
		reseeded, err := file.Reseed(2, 7)
		require.NoError(t, err)
		eng := startLevel(t, reseeded, 0)
		assert.NotEqual(t, startLevel(t, file, 2).Hash(), eng.Hash())

		_, err = eng.Update(commands.Batch{commands.Right})
		require.NoError(t, err)
		var recorded bytes.Buffer
		require.NoError(t, replay.Write(&recorded, eng))
		verdict := replay.Verify(t.Context(), &recorded, replay.Options{Engine: []engine.Option{engine.WithLanguages(puzzlescript.Language())}})
		assert.Equal(t, replay.OK, verdict.Status, verdict.Message)
	}
}
