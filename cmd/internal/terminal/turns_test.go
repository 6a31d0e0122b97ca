package terminal

import (
	"slices"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/stretchr/testify/assert"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const sliding room.IntField = "sliding"

// rink is a game of turns in which a move is followed by three busy frames.
func rink(change func(*state.Rules)) engine.Option {
	rules := state.Rules{
		Name: "rink", Version: 1, TurnBased: true, Outside: '#',
		Terrain: []room.TerrainSpec{{Glyph: '.', Name: "ice"}, {Glyph: '#', Name: "wall", Traits: room.Solid}},
		Fields:  []room.Field{sliding.Declare(0, 4)},
		Kinds:   []state.Kind{{Name: "skater", Glyph: '@', Player: true, Traits: room.Solid, Facing: room.Down}},
		Busy:    func(v room.View) bool { return v.Own().Int(sliding) > 0 },
		Play: state.Walking{
			Moved:  func(f *state.Frame, _ room.Entity, _ room.Direction) { f.SetInt(f.Own(), sliding, 4) },
			Finish: func(f *state.Frame) { f.AddInt(f.Own(), sliding, -1) },
		}.Play,
	}
	if change != nil {
		change(&rules)
	}
	return engine.WithRules(rules)
}

func withCommands(own ...state.Command) engine.Option {
	for i := range own {
		own[i].Do = func(*state.Frame) {}
	}
	return rink(func(rules *state.Rules) { rules.Commands = own })
}

const rinkRoom = `{"rules": "rink", "map": ["@.....", "......"]}`

func TestABusyTurnPlaysOnAtAPaceThatCanBeWatched(t *testing.T) {
	eng := played(t, rinkRoom, "", rink(nil))
	test(t, roomsOf(eng), func(u *user) {
		u.send("Right")
		u.wait(ticksPerBusyTurn * frameTime)
		assert.Equal(t, "right wait", eng.Input().String())
		u.wait(time.Second)
		assert.Equal(t, "right wait*3", eng.Input().String())
		u.tap("u")
		assert.Zero(t, eng.Frame())
	})
}

func TestKeysWaitForABusyTurnAndNoneIsLost(t *testing.T) {
	eng := played(t, rinkRoom, "", rink(nil))
	test(t, roomsOf(eng), func(u *user) {
		for _, name := range []string{"Right", "Down", ".", "Left"} {
			u.send(name)
		}
		u.wait(time.Second)
		assert.Equal(t, "right wait*3 down wait*4 left wait*3", eng.Input().String())
		u.sees("moves 3")
	})
}

func TestATurnThatNeverEndsCanBeUndone(t *testing.T) {
	eng := played(t, rinkRoom, "", rink(func(rules *state.Rules) { rules.Busy = func(v room.View) bool { return v.Frame() > 0 } }))
	test(t, roomsOf(eng), func(u *user) {
		u.tap("Right")
		u.wait(time.Second)
		u.tap("u")
		assert.Zero(t, eng.Frame())
	})
}

func TestTheRulesAreSentTicksAtTheirInterval(t *testing.T) {
	eng := played(t, rinkRoom, "", rink(func(rules *state.Rules) {
		rules.TickMillis, rules.Commands = 250, []state.Command{{Name: "tick", Keyless: true, Do: func(*state.Frame) {}}}
	}))
	test(t, roomsOf(eng), func(u *user) {
		u.wait(time.Second + 100*time.Millisecond)
		u.tap("p")
		u.wait(time.Second)
		u.sees("Paused")
		assert.Equal(t, "tick*4", eng.Input().String())
	})
}

func TestOwnKeysWinAndThePlayersMakeWay(t *testing.T) {
	eng := played(t, rinkRoom, "", withCommands(
		state.Command{Name: "spin", Key: "u"}, state.Command{Name: "jump", Key: "space"}, state.Command{Name: "bow", Key: "1"},
		state.Command{Name: "wave"}, state.Command{Name: "hidden", Keyless: true},
		state.Command{Name: "use", Args: []commands.Arg{{Name: "item", Min: 1, Max: 3}}}))
	k := kitOf(t, eng, map[string]commands.Command{"q": "use:2"})
	testWith(t, k, "UTF-8", 256, roomsOf(eng), func(u *user) {
		u.sees("u spin", "space jump", "1 bow", "2 wave", "q use:2", "z undo", "ctrl+c quit")
		assert.NotContains(t, u.text(), "hidden")
		u.tap("u", " ", "1", "2", "3", "q")
		assert.Equal(t, "spin jump bow wave use:2", eng.Input().String())
	})
}

func TestEachSeatHasItsKeys(t *testing.T) {
	eng := played(t, `{"rules": "rink", "map": ["@.@.@", "....."]}`, "", rink(func(rules *state.Rules) { rules.Seats, rules.Busy = 3, nil }))
	test(t, roomsOf(eng), func(u *user) {
		u.sees("arrows move player 1", "w a s d move player 2")
		u.tap("Down", "s", "Tab", "Up", "s")
		u.sees("arrows move player 2")
		assert.Equal(t, "down down:2 up:2 down:3", eng.Input().String())
	})
}

func (u *user) click(at [2]int, button tcell.ButtonMask) {
	u.screen.InjectMouse(at[0], at[1], button, tcell.ModNone)
	u.screen.InjectMouse(at[0]+1, at[1], button, tcell.ModNone) // A drag is no second click.
	u.screen.InjectMouse(at[0], at[1], tcell.ButtonNone, tcell.ModNone)
	u.wait(tapGap)
}

func TestAClickPointsAtTheTileUnderIt(t *testing.T) {
	pointing := withCommands(state.Command{Name: "goto", Points: true}, state.Command{Name: "mark", Points: true})
	eng := played(t, field("rink", 40, ".", "@"), "right*200 down*200", pointing)
	eng.Rewind(100)
	script, here := eng.Input(), eng.View().Player().Place().Tile()
	test(t, roomsOf(eng), func(u *user) {
		u.sees("click goto", "right click mark")
		skater := u.find("skat")
		u.click([2]int{skater[0] + 3, skater[1] + 1}, tcell.ButtonPrimary)
		u.click([2]int{skater[0] - 1, skater[1] - 1}, tcell.ButtonSecondary)
		u.click([2]int{70, 3}, tcell.ButtonPrimary)
		u.wait(time.Second)
		clicks := slices.Concat(slices.Collect(eng.Input().Batches())[script.Frames():]...)
		assert.Equal(t, commands.Batch{commands.Command("goto").With(here.X, here.Y), commands.Command("mark").With(here.X-1, here.Y-1)}, clicks)
	})
}

func TestTheCameraChoosesWhatIsShown(t *testing.T) {
	camera := func(c state.Camera) engine.Option {
		return rink(func(rules *state.Rules) { rules.Camera = func(room.View) state.Camera { return c } })
	}
	far := played(t, field("rink", 40, ".", "@"+string(slices.Repeat([]byte("."), 38))+"#"), "", camera(state.Camera{Focus: room.Position{X: 39 * room.TilePx}}))
	test(t, roomsOf(far), func(u *user) {
		u.sees("▒▒▒▒░░")
		assert.NotContains(t, u.text(), "skat")
	})
	windowed := played(t, `{"rules": "rink", "map": ["@.#..", "....."]}`, "", camera(state.Camera{Window: room.Zone{X: 2, Width: 2, Height: 1}}))
	test(t, roomsOf(windowed), func(u *user) {
		u.sees(" ▒▒▒▒·     ") // The wall, and one tile of plain ground.
		assert.NotContains(t, u.text(), "skat")
	})
}

func TestAFaultInDrawingIsShown(t *testing.T) {
	eng := played(t, rinkRoom, "", rink(func(rules *state.Rules) {
		rules.Kinds[0].Look = func(room.View, room.Entity) string { panic("blind") }
	}))
	test(t, roomsOf(eng), func(u *user) {
		u.sees("blind")
		assert.False(t, u.ended)
	})
}
