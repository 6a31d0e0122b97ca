package state_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

func TestRoomWaitsForTheFirstCommandAndPlaysThatFrame(t *testing.T) {
	var d diary
	rules := yard()
	rules.Play = func(f *state.Frame) { d.note(f.Frame(), f.Batch(), f.Direction()) }
	g := start(t, "@", rules)
	assert.Empty(t, g.play("wait*2"))
	assert.Equal(t, room.Waiting, g.Phase())

	assert.Equal(t, []string{"3:started"}, g.play("up+left+shoot wait"))
	assert.Equal(t, room.Active, g.Phase())
	assert.Equal(t, "3 up+left+shoot left, 4 wait none", d.take())
}

func TestRoomEnds(t *testing.T) {
	for name, c := range map[string]struct {
		play   func(*state.Frame)
		events []string
		phase  room.Phase
		cause  room.Cause
		last   room.Frame
	}{
		"after dying": {
			func(f *state.Frame) { f.Kill("stung", 3); f.Kill("again", 0); f.Clear() },
			[]string{"1:started", "1:died", "4:failed"}, room.Failed, "stung", 4,
		},
		"at once": {
			func(f *state.Frame) { f.Kill("stung", 0) },
			[]string{"1:started", "1:died", "1:failed"}, room.Failed, "stung", 1,
		},
		"cleared": {
			func(f *state.Frame) { f.Clear(); f.Clear(); f.Kill("late", 0) },
			[]string{"1:started", "1:cleared"}, room.Cleared, "", 1,
		},
	} {
		t.Run(name, func(t *testing.T) {
			rules := yard()
			rules.Play = func(f *state.Frame) {
				f.AddInt(f.Own(), score, 1)
				c.play(f)
			}
			g := start(t, "@", rules)
			assert.Equal(t, c.events, g.play("up*9"))
			assert.Equal(t, c.phase, g.Phase())
			assert.Equal(t, c.cause, g.Cause())
			assert.Equal(t, c.last, g.Frame(), "no frame follows the end")
			assert.Equal(t, int32(1), g.Own().Int(score), "only active frames are played")
		})
	}
}

func TestOwnPhaseIsPlayedInPlaceOfTheActiveOne(t *testing.T) {
	var d diary
	rules := yard()
	rules.Play = d.frameHook("play")
	rules.Commands = []state.Command{{Name: "pause", Do: func(f *state.Frame) { f.SetPhase("paused", "") }}}
	rules.Phases = []state.Phase{{Name: "paused", Play: func(f *state.Frame) {
		d.note("paused")
		if f.Batch().Has("pause") {
			f.SetPhase(room.Active, "")
		}
	}}}
	g := start(t, "@", rules)
	g.play("up pause up pause up")
	assert.Equal(t, "play, paused, paused, play", d.take())

	require.NoError(t, g.machine.CheckPhase("paused"))
	g.SetPhase("asleep", "")
	assert.ErrorContains(t, g.machine.Update(g.Runner, nil), `rule set "yard" has no phase "asleep"`)
}

func TestOrderOfLoadingAndOfAFrame(t *testing.T) {
	var d diary
	rules := yard()
	rules.Setup = d.frameHook("setup")
	rules.Commands = []state.Command{{Name: "hum", Do: d.frameHook("hum")}, {Name: "clap", Do: d.frameHook("clap")}, {Name: "mute"}}
	rules.Kinds[beeAt].Spawn, rules.Kinds[beeAt].End = d.entityHook("spawn"), d.entityHook("end")
	rules.Kinds[beeAt].Turn = func(f *state.Frame, e room.Entity) {
		d.note("turn", e.ID())
		f.End(e)
		f.Spawn(room.Spawn{Kind: bee})
	}
	g := start(t, "b@b", rules, state.Mutator{
		Name: "watch", Version: 1, Spawn: d.entityHook("seen"), Turn: d.frameHook("mutator"),
		Commands: func(_ *state.Frame, batch commands.Batch) commands.Batch { d.note("commands"); return batch },
	})
	assert.Equal(t, "spawn 1, seen 1, seen 2, spawn 3, seen 3, setup", d.take())
	g.play("clap+mute+hum+clap")
	assert.Equal(t, "commands, hum, clap, turn 1, spawn 4, seen 4, turn 3, spawn 5, seen 5, mutator, end 1, end 3", d.take())
}

func TestWhoTakesATurn(t *testing.T) {
	var d diary
	rules := yard()
	rules.Kinds[beeAt].Turn = func(f *state.Frame, e room.Entity) {
		d.note(f.Frame(), e.Kind())
		f.Step(e, room.Right, 2)
	}
	rules.Kinds[postAt].Idle, rules.Kinds[postAt].Traits = true, room.Restless
	rules.Kinds[postAt].Turn = rules.Kinds[beeAt].Turn
	rules.Commands = []state.Command{{Name: "sow", Do: func(f *state.Frame) { f.Wake(f.Spawn(room.Spawn{Kind: post})) }}}
	g := start(t, "@bp..", rules)
	g.Wake(g.Player()) // It has no Turn.
	g.play("sow wait*2")
	assert.Equal(t, "1 bee, 2 post, 3 bee, 3 post", d.take())
}

func TestStoppingSkipsTheRestOfTheFrameButNotTheSweep(t *testing.T) {
	var d diary
	rules := yard()
	rules.Kinds[beeAt].End = d.entityHook("end")
	rules.Kinds[beeAt].Turn = func(f *state.Frame, e room.Entity) {
		d.note("turn", e.ID())
		f.Step(f.Player(), room.Right, 1)
		f.End(e)
		f.Kill("stung", 5)
	}
	g := start(t, "@bb", rules, state.Mutator{Name: "watch", Version: 1, Turn: d.frameHook("mutator")})
	g.play("up*3")
	assert.Equal(t, "turn 2, end 2", d.take())
	assert.Equal(t, room.Position{}, g.Player().Position())
}

func TestArriveAndBumpTellTheEntitiesConcerned(t *testing.T) {
	var d diary
	rules := yard()
	rules.Kinds[beeAt].Arrive, rules.Kinds[postAt].Bump = d.entityHook("arrive"), d.entityHook("bump")
	rules.Play = func(f *state.Frame) {
		if ahead, _ := f.Player().Place().Strip(f.Direction()); f.Blocked(ahead, room.Solid) {
			f.Bump(f.Direction())
			return
		}
		f.MarkMove()
		f.Step(f.Player(), f.Direction(), 1)
		if slices.Contains(f.Move(), f.Player()) {
			f.Arrive()
		}
	}
	g := start(t, "@bpp", rules)
	for _, want := range []string{"", "arrive 2", "bump 3"} {
		g.play("right")
		assert.Equal(t, want, d.take())
		assert.Equal(t, want != "bump 3", g.Moved())
	}
}

func TestWithoutAPlayerNobodyArrivesOrBumps(t *testing.T) {
	var d diary
	rules := yard()
	rules.Kinds[0].Player = false
	rules.Kinds[beeAt].Arrive, rules.Kinds[postAt].Bump = d.entityHook("arrive"), d.entityHook("bump")
	rules.Play = func(f *state.Frame) {
		f.Arrive()
		f.Bump(room.Right)
	}
	start(t, "bp", rules).play("right")
	assert.Empty(t, d.take())
}

func TestEventsAreThoseOfOneFrame(t *testing.T) {
	rules := yard()
	rules.Play = func(f *state.Frame) {
		for e := range f.OfKind(bee) {
			f.End(e)
			f.Emit("swatted", e)
			f.EmitAt("rustled", room.Tile{X: 2})
		}
	}
	g := start(t, "@b.", rules)
	g.play("wait shoot")
	assert.Equal(t, []state.Event{
		{Frame: 2, Type: state.Started, Entity: 1, Kind: hero},
		{Frame: 2, Type: "swatted", Entity: 2, Kind: bee, Position: room.Position{X: 16}},
		{Frame: 2, Type: "rustled", Position: room.Position{X: 32}},
	}, g.Events())
	assert.Empty(t, g.play("shoot"))
}

func TestBadBatchIsRefusedAndChangesNothing(t *testing.T) {
	g := start(t, "@", yard())
	g.play("up")
	before := g.Hash()
	require.EqualError(t, g.machine.Update(g.Runner, commands.Batch{commands.Up, "jump"}), `rule set "yard" has no command "jump"`)
	full := slices.Repeat(commands.Batch{commands.Up}, commands.MaxBatch)
	require.ErrorIs(t, g.machine.Update(g.Runner, append(full, commands.Up)), commands.ErrLimit)
	assert.Equal(t, before, g.Hash())
	assert.NoError(t, g.machine.Update(g.Runner, full))
}

func TestPlayStopsAtTheFrameLimit(t *testing.T) {
	g := start(t, "@", yard())
	late, err := room.FromDiffs(g.Layout(), commands.MaxFrames-1, slices.Values(room.Diff(room.View{}, g.View)))
	require.NoError(t, err)
	f := state.NewRunner(late)
	require.NoError(t, g.machine.Update(f, nil))
	require.ErrorIs(t, g.machine.Update(f, nil), commands.ErrLimit)
	assert.Equal(t, commands.MaxFrames, late.Frame())
}

func TestMachineAndFrameRememberNothing(t *testing.T) {
	rules := yard()
	rules.Kinds[beeAt].Turn = func(f *state.Frame, e room.Entity) {
		f.Step(e, room.Directions()[f.Random(4)], 3)
		if f.Random(5) == 0 {
			f.End(e)
			f.Spawn(room.Spawn{Kind: bee, Place: e.Place()})
		}
	}
	straight, shared := start(t, "@bbb", rules), start(t, "@bbb", rules)
	other := game{state.NewRunner(shared.Clone()), t, shared.machine}
	for range 100 {
		straight.play("up")
		other.play("down*2")
		shared.Runner = state.NewRunner(shared.Clone())
		shared.play("up")
		require.Equal(t, straight.Hash(), shared.Hash())
	}
	assert.Greater(t, shared.LastID(), room.ID(10))
}

func TestUpdateAllocatesNothing(t *testing.T) {
	rules := yard()
	rules.Kinds[beeAt].Turn = func(f *state.Frame, e room.Entity) {
		f.Step(e, room.Directions()[f.Random(4)], 2)
		f.Emit("buzzed", e)
		f.Hit(state.Hit{Source: e, Target: f.Player()})
	}
	g := start(t, "@bbb", rules, state.Mutator{
		Name: "all", Version: 1,
		Commands: func(_ *state.Frame, batch commands.Batch) commands.Batch { return append(batch, commands.Shoot) },
		Hit:      func(_ *state.Frame, hit state.Hit) (state.Hit, bool) { return hit, true },
		Event:    func(room.View, state.Event) bool { return true },
	})
	var err error
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		for i := 0; i < 1000 && err == nil; i++ {
			err = g.machine.Update(g.Runner, commands.Batch{commands.Up})
		}
	}))
	assert.NoError(t, err)
}
