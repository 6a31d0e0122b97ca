package rooms_test

import (
	"flag"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/cmd/internal/rooms"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay/replaytest"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript"
)

var update = flag.Bool("update", false, "rewrite the goldens in data/")

func TestGoldens(t *testing.T) {
	replaytest.Run(t, "data", replaytest.Options{Update: *update, Text: true, Engine: []engine.Option{engine.WithLanguages(puzzlescript.Language())}})
}

func TestTwentyEggerlandRoomsComeBeforeFiveOfSokoban(t *testing.T) {
	all := rooms.All()
	require.Len(t, all, 25)
	for i, r := range all {
		rules := "eggerland"
		if i >= 20 {
			rules = "sokoban"
		}
		assert.Equal(t, rules, r.Rules, r.Name)
		assert.True(t, strings.HasPrefix(r.Name, fmt.Sprintf("%02d-", i+1)), r.Name)
	}
}

func TestEachGameIsItsRuleSetsRoomsAndIsClearedByTheirSolutions(t *testing.T) {
	for name, part := range map[string][]rooms.Room{"eggerland": rooms.All()[:20], "sokoban": rooms.All()[20:]} {
		gameJSON, err := fs.ReadFile(rooms.Files(), name+".game.json")
		require.NoError(t, err)
		eng, err := engine.New(gameJSON, engine.WithFiles(rooms.Files()))
		require.NoError(t, err)
		for _, r := range part {
			require.Equal(t, r.Title, eng.View().Layout().Name())
			require.NoError(t, eng.Play(solution(t, r)))
		}
		assert.Equal(t, room.Cleared, eng.Phase(), name)
		assert.Len(t, eng.Score().Splits, len(part))
	}
}

func TestEachRoomFitsAScreenAndHasATitleAndAHint(t *testing.T) {
	for _, r := range rooms.All() {
		layout := load(t, r).View().Layout()
		assert.LessOrEqual(t, max(layout.Bounds().Width, layout.Bounds().Height), int32(11), r.Name)
		assert.NotEmpty(t, r.Title, r.Name)
		assert.Equal(t, layout.Name(), r.Title)
		assert.Regexp(t, `^[^.]{10,79}\.$`, gjson.GetBytes(r.JSON, "meta.hint").Str, r.Name)
	}
}

func TestEachSolutionClearsItsRoomOnItsLastFrame(t *testing.T) {
	for _, r := range rooms.All() {
		eng, script := load(t, r), solution(t, r)
		for batch := range script.Batches() {
			_, err := eng.Update(batch)
			require.NoError(t, err, r.Name)
		}
		assert.Equal(t, room.Cleared, eng.Phase(), r.Name)
		assert.Equal(t, script.Frames(), eng.Frame(), r.Name)
	}
}

func TestTheRoomsShowEverythingInEggerland(t *testing.T) {
	shown := map[string]bool{}
	for _, r := range rooms.All()[:20] {
		eng := load(t, r)
		eng.Render(engine.Drawer{
			Terrain: func(_ room.Tile, name string) { shown[name] = true },
			Mark:    func(mark state.Mark) { shown[mark.Name] = true },
		})
		for e := range eng.View().All() {
			shown[string(e.Kind())] = true
		}
	}
	wanted := []string{
		"hammer", "bridge", "arrow", "door", "stairs", "warp", "current-up", "current-right", "current-down", "current-left",
	}
	for _, terrain := range eggerland.Rules().Terrain {
		wanted = append(wanted, terrain.Name)
	}
	for _, kind := range eggerland.Rules().Kinds {
		if !kind.SpawnOnly {
			wanted = append(wanted, string(kind.Name))
		}
	}
	for _, name := range wanted {
		assert.True(t, shown[name], "no room has %s", name)
	}
}

func TestTheSolutionsSpendEveryPower(t *testing.T) {
	carried := map[room.Kind]bool{}
	for _, r := range rooms.All()[:20] {
		eng := load(t, r)
		for power := range eng.View().Inventory(eng.View().Player()) {
			carried[power.Kind()] = true
		}
		for batch := range solution(t, r).Batches() {
			_, err := eng.Update(batch)
			require.NoError(t, err, r.Name)
		}
		for power := range eng.View().Inventory(eng.View().Player()) {
			t.Errorf("%s is cleared without its %s", r.Name, power.Kind())
		}
	}
	assert.Equal(t, map[room.Kind]bool{eggerland.HammerPower: true, eggerland.BridgePower: true, eggerland.ArrowPower: true}, carried)
}

func load(t *testing.T, r rooms.Room) *engine.Engine {
	t.Helper()
	eng, err := engine.New(r.JSON, engine.WithFileName(r.Name))
	require.NoError(t, err)
	return eng
}

func solution(t *testing.T, r rooms.Room) commands.Script {
	t.Helper()
	script, err := commands.Parse(r.Solution)
	require.NoError(t, err, r.Name)
	return script
}
