package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/internal/rooms"
	"github.com/puzzleroom/puzzleroom/cmd/internal/terminal"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
)

func listed(t *testing.T, level int, args ...string) playlist {
	var complaints strings.Builder
	a := newApp(t.Context(), Config{Game: rooms.Game(), Args: []string{}, Stderr: &complaints})
	a.ctx = t.Context()
	require.NoError(t, a.useGame())
	list, err := a.playlistOf(args, level)
	require.NoError(t, err)
	require.Empty(t, complaints.String())
	return list
}

func opened(t *testing.T, r terminal.Room) *engine.Engine {
	eng, err := r.Open()
	require.NoError(t, err)
	return eng
}

func TestTheBuiltInRoomsKeepTheirNumbersAndSavesWithinTheirGames(t *testing.T) {
	list := listed(t, 0).rooms
	for i, r := range rooms.All() {
		alone, err := engine.New(r.JSON)
		require.NoError(t, err)
		assert.Equal(t, alone.View().Layout().JSON(), opened(t, list[i]).View().Layout().JSON())
		assert.Equal(t, r.Name+".replay", list[i].SavePath)
		assert.Equal(t, r.Rules+".replay", list[i].Game.SavePath)
	}
	assert.Equal(t, list[21].SavePath, listed(t, 22).rooms[0].SavePath)
}

func TestAFolderListsAGamesRoomsOnceAndOpensThemAsTheyAreNow(t *testing.T) {
	t.Chdir(t.TempDir())
	write := func(name, text string) { require.NoError(t, os.WriteFile(name, []byte(text), 0o666)) }
	write("keep.game.json", `{"rooms": ["cellar.room.json", {"message": "Up."}, {"map": ["@HC"]}]}`)
	write("cellar.room.json", `{"map": ["@C"]}`)
	write("spare.room.json", `{"map": ["@.C"]}`)
	list := listed(t, 0, ".").rooms
	require.Len(t, list, 3)
	assert.Equal(t, []string{"cellar", "keep-002", "spare"}, []string{list[0].Title, list[1].Title, list[2].Title})
	assert.Nil(t, listed(t, 2, "keep.game.json").rooms[0].Game)

	write("cellar.room.json", `{"name": "Dug out", "map": ["@C."]}`)
	eng := opened(t, *list[0].Game)
	assert.Equal(t, "Dug out", eng.View().Layout().Name())

	require.NoError(t, eng.Play(commands.Script{}.Append(commands.Batch{commands.Right}, 20)))
	var saved strings.Builder
	require.NoError(t, replay.Write(&saved, eng))
	path := filepath.Join(t.TempDir(), "run.replay")
	write(path, saved.String())
	later := listed(t, 0, path)
	assert.Equal(t, 1, later.first)
	assert.Equal(t, path, later.rooms[1].Game.SavePath)
	assert.Equal(t, eng.Hash(), opened(t, *later.rooms[1].Game).Hash())
	assert.Equal(t, "Dug out", opened(t, later.rooms[0]).View().Layout().Name())
}
