package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/cmd/internal/picture/art"
	"github.com/puzzleroom/puzzleroom/cmd/internal/rooms"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
)

func TestTimeStartsWithTheFirstKeyAndRunsAt60(t *testing.T) {
	eng := played(t, corridor, "")
	test(t, roomsOf(eng), func(u *user) {
		u.wait(time.Second)
		u.sees("Move to start.", "frame 0")
		u.send("Right")
		u.wait(time.Second)
		assert.Equal(t, "right wait*59", eng.Input().String())
		u.tap("p")
		u.wait(time.Second)
		u.sees("Paused", "frame 60")
	})
}

func TestEveryTapIsOneStep(t *testing.T) {
	for _, gap := range []time.Duration{0, 110 * time.Millisecond, 140 * time.Millisecond, time.Second} {
		for _, ground := range []string{".", ","} {
			eng := played(t, field("eggerland", 9, ground, "@"+ground+ground+ground+"HC"), "")
			test(t, roomsOf(eng), func(u *user) {
				u.repeat("d", gap, 5)
				u.wait(2 * time.Second)
				assert.Equal(t, 5*room.CellPx, xOf(eng), "%v apart on %q", gap, ground)
			})
		}
	}
}

func TestAHeldKeyWalksWithoutAPauseAndStopsWhenLetGo(t *testing.T) {
	for _, period := range []time.Duration{15 * time.Millisecond, 33 * time.Millisecond, 84 * time.Millisecond} {
		for repeats := 6; repeats < 11; repeats++ {
			eng := played(t, corridor, "")
			test(t, roomsOf(eng), func(u *user) {
				u.tap("Right")
				u.send("Right") // The first repeat comes after a delay.
				start := eng.Frame()
				u.repeat("Right", period, repeats)
				assert.Equal(t, room.CellPx+int(eng.Frame()-start), xOf(eng), "1 px in every frame")
				u.wait(period + repeatSlack) // By now the release is plain.
				heading := eng.View().Player().Place().Position().X
				u.wait(time.Second)
				assert.EqualValues(t, heading, xOf(eng))
			})
		}
	}
}

func TestRepeatsThatArriveInABunchAreNotTaps(t *testing.T) {
	eng := played(t, corridor, "")
	test(t, roomsOf(eng), func(u *user) {
		u.repeat("Right", 30*time.Millisecond, 2)
		u.repeat("Right", 0, 10)
		u.wait(time.Second)
		assert.Equal(t, room.CellPx, xOf(eng))
	})
}

func TestABurstOfTapsSurvivesASlowScreen(t *testing.T) {
	eng := played(t, corridor, "")
	test(t, roomsOf(eng), func(u *user) {
		u.screen.showTime.Store(int64(20 * time.Millisecond))
		for range 5 {
			u.screen.InjectKey(tcell.KeyRight, 0, tcell.ModNone)
		}
		u.wait(3 * time.Second)
		u.tap("q")
		assert.Equal(t, 5*room.CellPx, xOf(eng))
	})
}

func TestKeysKeepTheirOrder(t *testing.T) {
	eng := played(t, corridor, "")
	test(t, roomsOf(eng), func(u *user) {
		for _, name := range []string{"Right", "Left", " ", "e", "Shift+Right", "g"} {
			u.send(name)
		}
		u.wait(time.Second / 2)
		assert.Equal(t, "right wait*7 left shoot power wait*5 right+shoot giveup wait*12", eng.Input().String())
	})
}

func TestDyingThenRewindUndoRedoAndRestart(t *testing.T) {
	eng := played(t, `{"map": ["@...HC", "......", ".M...."]}`, "")
	test(t, roomsOf(eng), func(u *user) {
		u.tap("Right", "Right")
		u.wait(2 * time.Second)
		u.sees("Lost: medusa", "^xx^")
		end := eng.Frame()

		u.tap("r")
		assert.Equal(t, end-15, eng.Frame())
		u.send("r")
		u.repeat("r", 2*frameTime, 3)
		assert.Equal(t, end-30-12, eng.Frame())
		before := eng.Frame()

		u.tap("u")
		u.sees("Paused", fmt.Sprintf("frame 12 of %d", end))
		assert.Equal(t, room.CellPx, xOf(eng))
		u.tap("y")
		assert.Equal(t, before, eng.Frame())
		u.tap("R", "u")
		u.sees("frame 0 of", "Nothing to undo.")
		u.tap("Down", "y")
		u.sees("Nothing to redo.")
	})
}

func TestATurnIsOneFrame(t *testing.T) {
	eng := played(t, warehouse, "")
	test(t, roomsOf(eng), func(u *user) {
		u.tap("Right", ".", "Right", "r")
		assert.Equal(t, "right wait", eng.Input().String())
		u.repeat("Right", 30*time.Millisecond, 4)
		u.sees("Cleared!", "boxes 0", "╔**╗", "frame 4")
	})
}

func TestRoomsKeepTheirPlayAndShowTheirHintsAndFaults(t *testing.T) {
	first := played(t, warehouse, "")
	second := played(t, `{"name": "Corridor", "meta": {"hint": "Go east."}, "map": ["@.C"]}`, "")
	list := append(roomsOf(first, second), Room{Open: func() (*engine.Engine, error) { return nil, errors.New("it is torn") }})
	test(t, list, func(u *user) {
		u.tap("b")
		u.sees("untitled", "Room 1 of 3", "the first room")
		u.tap("Enter", "Right", "Right", "Right", "Enter")
		u.sees("Corridor", "Room 2 of 3", "Go east.")
		u.tap("h", "b", "n")
		assert.NotContains(t, u.text(), "Go east.", "hints stay hidden from room to room")
		u.tap("n", "Right", "S", "?")
		u.sees("it is torn")
		u.tap("n")
		u.sees("the last room")
		u.tap("b", "b")
		u.sees("Cleared!")
	})
}

func TestAFinishedReplayPlaysStepsScrubsAndIsTakenOver(t *testing.T) {
	eng := played(t, corridor, "right*160")
	test(t, roomsOf(eng), func(u *user) {
		u.wait(time.Second)
		u.sees("Replay at 1x", "frame 60 of 160", "━━━━━━━━━━━───")
		for _, step := range []struct {
			key   string
			frame room.Frame
		}{{" ", 60}, {"Right", 61}, {"Left", 60}, {"Down", 90}, {"Home", 0}, {"Up", 0}, {"End", 160}, {"Right", 160}, {"5", 80}, {"+", 80}, {" ", 104}} {
			u.tap(step.key)
			assert.Equal(t, step.frame, eng.Frame(), step.key)
		}
		u.wait(time.Second)
		u.sees("Replay, cleared!")
		u.tap("1", "Enter", "Left")
		assert.Equal(t, "right*16 left wait*11", eng.Input().String())
		u.tap("v")
		u.sees("Replay at 2x")
	})
}

func ownRules(do func(*state.Frame)) engine.Option {
	rules := eggerland.Rules()
	rules.Name = "own"
	rules.Terrain = append(rules.Terrain, room.TerrainSpec{Glyph: 'i', Name: "thin-ice"})
	rules.Kinds = append(rules.Kinds,
		state.Kind{Name: "lever", Glyph: '/', Facing: room.Left, Modes: []room.ModeSpec{{Name: "off"}, {Name: "on"}}},
		eggerland.Monster(state.Kind{Name: "wisp", Glyph: 'w'}))
	rules.Commands = []state.Command{{Name: "whistle", Do: do}}
	return engine.WithRules(rules)
}

const ownRoom = `{"rules": "own", "map": ["@i/wHC"]}`

func TestOwnRulesGetSpritesAndKeys(t *testing.T) {
	eng := played(t, ownRoom, "", ownRules(func(f *state.Frame) {
		for lever := range f.OfKind("lever") {
			f.SetMode(lever, "on")
		}
		for wisp := range f.OfKind("wisp") {
			f.Hit(state.Hit{Target: wisp})
		}
	}))
	test(t, roomsOf(eng), func(u *user) {
		u.sees("thinlevewisp", "-ice[/←][w↓]", "1 whistle")
		u.tap("1")
		u.sees("leve╭──╮", "on ←╰w↓╯")
	})
}

func TestAFaultOfTheRulesPausesPlay(t *testing.T) {
	eng := played(t, ownRoom, "", ownRules(func(*state.Frame) { panic("flat") }))
	test(t, roomsOf(eng), func(u *user) {
		u.tap("Right", "1")
		u.sees("flat", "frame 12")
		assert.False(t, u.ended)
	})
}

func TestEveryBuiltInRoomFitsWithItsHintAndKeys(t *testing.T) {
	for _, r := range rooms.All() {
		eng := played(t, string(r.JSON), "")
		test(t, roomsOf(eng, eng), func(u *user) {
			u.sees(wrap(gjson.GetBytes(r.JSON, "meta.hint").Str, panelColumns, panelRows)...)
			u.sees(r.Title, "arrows move", "q quit")
			space := largeTile.Mul(12)
			assert.True(t, newBoard(newScenery(eng, &art.Set{}), state.Camera{}, space, true).fits(space), r.Name)
		})
	}
}

func TestALongHintLeavesTheKeys(t *testing.T) {
	eng := played(t, fmt.Sprintf(`{"meta": {"hint": %q}, "map": ["@.C"]}`, strings.Repeat("Go east. ", 200)), "")
	test(t, roomsOf(eng), func(u *user) { u.sees("Go east.", "arrows move", "q quit") })
}

func TestTheScreenIsGivenBack(t *testing.T) {
	for name, c := range map[string]struct {
		end func(*user)
		err error
	}{
		"q":              {func(u *user) { u.send("q") }, nil},
		"ctrl+c in help": {func(u *user) { u.tap("?", "Ctrl-C") }, nil},
		"a signal":       {func(u *user) { u.cancel() }, context.Canceled},
		"a lost line":    {func(u *user) { _ = u.screen.PostEvent(tcell.NewEventError(io.EOF)) }, io.EOF},
	} {
		test(t, roomsOf(played(t, corridor, "")), func(u *user) {
			c.end(u)
			u.wait(tapGap)
			assert.True(t, u.ended && u.screen.finished, name)
			if c.err == nil {
				require.NoError(t, u.err, name)
			} else {
				require.ErrorContains(t, u.err, c.err.Error(), name)
			}
		})
	}
}

func TestTheScreenIsGivenBackAfterAPanic(t *testing.T) {
	s := newScreen(t, "UTF-8", 256)
	assert.PanicsWithValue(t, "torn", func() {
		_, _ = Run(t.Context(), s, nil, []Room{{Open: func() (*engine.Engine, error) { panic("torn") }}}, 0)
	})
	assert.True(t, s.finished)
}
