package terminal

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
)

func TestQuitAsksBeforeItDropsPlay(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, keys := range [][]string{{"q", "y"}, {"?", "Ctrl-C", "Ctrl-C"}} {
		test(t, roomsOf(played(t, warehouse, "")), func(u *user) {
			u.tap("Right", "q")
			u.sees("Your play is not saved.")
			u.tap("q")
			require.False(t, u.ended, "a second q is as likely a slip as the first")
			u.tap(keys...)
			assert.True(t, u.ended)
			assert.Empty(t, u.saved)
		})
	}
}

func TestSaveAndQuitKeepsEveryRoomAndReplacesNoFile(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("game.replay", []byte("theirs"), 0o666))
	test(t, roomsOf(played(t, warehouse, ""), played(t, warehouse, ""), played(t, warehouse, "")), func(u *user) {
		u.tap("Right", "R", "n", "Left", "n", "q")
		u.sees("Your play in 2 rooms")
		u.tap("S")
		assert.True(t, u.ended)
		assert.Equal(t, []string{"game-2.replay", "game-3.replay"}, u.saved)
	})
	assert.Equal(t, "right", resumed(t, "game-2.replay").Input().String())
	assert.Equal(t, "left", resumed(t, "game-3.replay").Input().String())
}

func TestPlayIsSavedWhenThereIsNobodyToAsk(t *testing.T) {
	t.Chdir(t.TempDir())
	test(t, roomsOf(played(t, warehouse, "")), func(u *user) {
		u.tap("Right")
		u.cancel()
		u.wait(time.Second)
		assert.Equal(t, []string{"game.replay"}, u.saved)
	})
	assert.Equal(t, "right", resumed(t, "game.replay").Input().String())
}

func TestAReloadKeepsTheHistory(t *testing.T) {
	const hall = `{"name": "Hall", "rules": "sokoban", "map": ["#@   $ .#"]}`
	text := hall
	var eng *engine.Engine
	open := func() (*engine.Engine, error) {
		eng = played(t, text, "")
		return eng, nil
	}
	test(t, []Room{{Open: open, Editable: true}}, func(u *user) {
		u.tapRight(4)
		for _, edit := range []struct{ text, stillPlays string }{
			{strings.Replace(hall, "Hall", "Lobby", 1), "right*4"},
			{`{"rules": "sokoban", "map": ["#@ $.#"]}`, "right*2"},
			{hall, "right*4"},
		} {
			text = edit.text
			u.tap("R")
			u.sees("Reloaded")
			assert.Zero(t, eng.Frame())
			u.tap("y")
			assert.Equal(t, edit.stillPlays, eng.Input().String())
		}
		u.tap("q")
		u.sees("not saved")
	})
}
