package state_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// walkedYard has barrels to push, and nettles that only the hero may tread on.
func walkedYard(w state.Walking) state.Rules {
	rules := yard()
	rules.Play = w.Play
	rules.Kinds = append(rules.Kinds,
		state.Kind{Name: "barrel", Glyph: 'o', Traits: room.Solid | room.Pushable},
		state.Kind{Name: "nettle", Glyph: 'n', Traits: room.Obstacle})
	return rules
}

func TestWalkingMovesAndPushesByWholeTiles(t *testing.T) {
	for _, c := range []struct {
		before, after string
		events        []string
	}{
		{"@..", ".@.", []string{"1:started", "1:stepped"}},
		{"@#.", "@#.", []string{"1:started"}},
		{"@p.", "@p.", []string{"1:started"}},
		{"@n.", ".@.", []string{"1:started", "1:stepped"}},
		{"@o.", ".@o", []string{"1:started", "1:pushed", "1:stepped"}},
		{"@oo.", "@oo.", []string{"1:started"}},
		{"@on", "@on", []string{"1:started"}},
		{"@o", "@o", []string{"1:started"}},
	} {
		g := start(t, c.before, walkedYard(state.Walking{}))
		assert.Equal(t, c.events, g.play("right"), c.before)
		assert.Equal(t, []string{c.after}, g.Board(), c.before)
		assert.Equal(t, c.before != c.after, g.Moved(), c.before)
	}
}

func TestWalkingInRealTimeStepsByHalfTiles(t *testing.T) {
	g := start(t, "@o..", walkedYard(state.Walking{Pace: 4}))
	assert.Equal(t, []string{"1:started", "1:pushed", "1:stepped"}, g.play("right*2"))
	assert.Equal(t, room.Position{X: 4}, g.Player().Position())
	assert.False(t, g.Moved(), "the move began a frame ago")
	g.play("right*40")
	assert.Equal(t, []string{"..@o"}, g.Board())
}

func TestWalkingCallsTheKindsHooks(t *testing.T) {
	for _, pace := range []room.Pace{0, 3} {
		var d diary
		rules := walkedYard(state.Walking{Pace: pace})
		rules.Kinds[beeAt].Arrive = d.entityHook("arrive")
		rules.Kinds[postAt].Bump = d.entityHook("bump")
		g := start(t, "@bp", rules)
		g.play(map[room.Pace]string{0: "right*2", 3: "right*7"}[pace])
		assert.Equal(t, "arrive 2, bump 3", d.take(), "pace %d", pace)
	}
}

func TestWalkingGivesUp(t *testing.T) {
	g := start(t, "@.", walkedYard(state.Walking{DyingFrames: 2}))
	assert.Equal(t, []string{"1:started", "1:died", "3:failed"}, g.play("giveup+right wait*2"))
	assert.Equal(t, state.GaveUp, g.Cause())
	assert.Equal(t, []string{"@."}, g.Board())
}

func TestEachPartOfWalkingCanBeReplaced(t *testing.T) {
	var d diary
	g := start(t, "@o#.", walkedYard(state.Walking{
		Steer: func(*state.Frame, room.Entity) room.Direction { return room.Right },
		Free: func(v room.View, e room.Entity, d room.Direction) bool {
			return !v.Claimed(e.Place().Toward(d, 2), room.Solid)
		},
		Push:   func(f *state.Frame, _ room.Entity, _ room.Direction) bool { f.RemoveAll("barrel"); return true },
		Moved:  func(_ *state.Frame, e room.Entity, way room.Direction) { d.note("moved", e.ID(), way) },
		Arrive: d.entityHook("arrive"),
		Finish: d.frameHook("finish"),
	}))
	g.play("shoot")
	assert.Equal(t, "moved 1 right, arrive 1, finish", d.take())
	g.play("wait*2")
	assert.Equal(t, []string{"..#@"}, g.Board())
}

func TestWalkingAllocatesNothing(t *testing.T) {
	g := start(t, "@o......", walkedYard(state.Walking{}))
	right, left := commands.Batch{commands.Right}, commands.Batch{commands.Left}
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		for _, batch := range []commands.Batch{right, right, left} {
			if g.machine.Update(g.Runner, batch) != nil {
				t.Fail()
			}
		}
	}))
}

func TestTheWorldMovesOnlyInALivePhase(t *testing.T) {
	for live, want := range map[bool]string{true: "turn 2, turn 2", false: ""} {
		var d diary
		rules := yard()
		rules.Kinds[beeAt].Turn = d.entityHook("turn")
		rules.Play = func(f *state.Frame) {
			f.SetPhase("dusk", "")
			f.Turns()
		}
		rules.Phases = []state.Phase{{Name: "dusk", Live: live, Play: (*state.Frame).Turns}}
		start(t, "@b", rules).play("up wait*2")
		assert.Equal(t, want, d.take())
	}
}

func TestDoRunsForEachCommandWithArguments(t *testing.T) {
	var d diary
	rules := yard()
	rules.Commands = []state.Command{
		{Name: "poke", Points: true, Do: func(f *state.Frame) { d.note("poke", f.Arg(0), f.Arg(1)) }},
		{Name: "use", Args: []commands.Arg{{Name: "slot", Min: 1, Max: 3}}, Do: func(f *state.Frame) { d.note("use", f.Arg(0)) }},
		{Name: "hum", Do: d.frameHook("hum")},
	}
	g := start(t, "@..", rules)
	g.play("hum+use:3+poke:2:0+hum+poke:1:0")
	assert.Equal(t, "poke 2 0, poke 1 0, use 3, hum", d.take())

	err := g.machine.Update(g.Runner, commands.Batch{"poke:3:0"})
	require.EqualError(t, err, `in "poke:3:0", x must be a whole number in the range 0 to 2`)
	assert.Equal(t, room.Frame(1), g.Frame())
}

func TestCommandsAndCountersAreChecked(t *testing.T) {
	slot := []commands.Arg{{Name: "slot", Max: 1}}
	for want, change := range map[string]func(*state.Rules){
		"leave Args out": func(r *state.Rules) { r.Commands = []state.Command{{Name: "a", Points: true, Args: slot}} },
		"has a key":      func(r *state.Rules) { r.Commands = []state.Command{{Name: "a", Key: "q", Args: slot}} },
		"is not empty": func(r *state.Rules) {
			r.Commands = []state.Command{{Name: "a", Args: []commands.Arg{{Name: "n", Min: 1}}}}
		},
		`counter "a" is`: func(r *state.Rules) { r.Counters = []state.Counter{{Name: "a"}, {Name: "a"}} },
	} {
		rules := yard()
		change(&rules)
		_, _, err := load("@", rules)
		require.ErrorContains(t, err, want)
	}
}
