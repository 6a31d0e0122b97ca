package terminal

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
)

func resumed(t *testing.T, path string) *engine.Engine {
	t.Helper()
	file, err := os.Open(path)
	require.NoError(t, err)
	defer func() { require.NoError(t, file.Close()) }()
	eng, err := replay.Resume(file)
	require.NoError(t, err)
	return eng
}

func TestSaveAndContinue(t *testing.T) {
	t.Chdir(t.TempDir())
	eng := played(t, corridor, "")
	test(t, roomsOf(eng), func(u *user) {
		u.tap("Right", "S")
		u.sees("Saved to game.replay")
		u.tap("Right", "Ctrl-S", "q") // Its own save is replaced without a question.
		assert.Equal(t, []string{"game.replay"}, u.saved)
	})
	later := resumed(t, "game.replay")
	assert.Equal(t, eng.Hash(), later.Hash())
	test(t, roomsOf(later), func(u *user) {
		u.wait(time.Second)
		u.sees("Paused", "frame 24")
		u.tap("u")
		assert.Equal(t, 8, xOf(later))
		u.tapRight(19)
		u.sees("Cleared!")
	})
}

func TestSaveAsksBeforeItReplacesAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	write := func(path string) { require.NoError(t, os.WriteFile(path, []byte("theirs"), 0o666)) }
	assertTheirs := func(path string) {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, "theirs", string(data))
	}
	write("game.replay")
	write("game-2.replay")
	test(t, roomsOf(played(t, warehouse, "")), func(u *user) {
		u.tap("Right", "S")
		u.sees("game.replay exists.")
		u.tap("Esc")
		u.sees("Not saved.")
		u.tap("S", "k")
		u.sees("Saved to game-3.replay")
		assertTheirs("game.replay")
		assertTheirs("game-2.replay")

		write("game-3.replay")
		u.tap("S")
		assertTheirs("game-3.replay")
		u.tap("o")
		assert.Equal(t, "right", resumed(t, "game-3.replay").Input().String())
	})
}

func TestAFailedSaveIsShown(t *testing.T) {
	t.Chdir(t.TempDir())
	list := roomsOf(played(t, warehouse, ""))
	list[0].SavePath = "nowhere/game.replay"
	test(t, list, func(u *user) {
		u.tap("S")
		u.sees("Not saved: cannot write")
		u.tap("q")
		assert.Empty(t, u.saved)
	})
}
