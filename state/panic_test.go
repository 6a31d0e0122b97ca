package state_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

var errBoom = errors.New("boom")

func explode() bool { panic(errBoom) }

// busyYard calls every hook of a rule set in its first frame.
func busyYard() state.Rules {
	rules := yard()
	rules.Commands = []state.Command{{Name: "hum"}}
	rules.Play = func(f *state.Frame) {
		f.Turns()
		e := f.Spawn(room.Spawn{Kind: post})
		f.Arrive()
		f.Bump(room.Right)
		f.Hit(state.Hit{Target: e})
		f.End(e)
	}
	return rules
}

func TestPanicInAnyHookIsTheErrorOfItsFrame(t *testing.T) {
	inFrame, onEntity := func(*state.Frame) { explode() }, func(*state.Frame, room.Entity) { explode() }
	type rules = *state.Rules
	type mutator = *state.Mutator
	for name, c := range map[string]struct {
		frame room.Frame
		plant func(rules, mutator)
	}{
		"check":         {0, func(r rules, _ mutator) { r.Check = func(room.View, *room.Report) { explode() } }},
		"setup":         {0, func(r rules, _ mutator) { r.Setup = inFrame }},
		"loaded spawn":  {0, func(r rules, _ mutator) { r.Kinds[beeAt].Spawn = onEntity }},
		"mutator spawn": {0, func(_ rules, m mutator) { m.Spawn = onEntity }},
		"play":          {1, func(r rules, _ mutator) { r.Play = inFrame }},
		"command":       {1, func(r rules, _ mutator) { r.Commands[0].Do = inFrame }},
		"turn":          {1, func(r rules, _ mutator) { r.Kinds[beeAt].Turn = onEntity }},
		"spawn":         {1, func(r rules, _ mutator) { r.Kinds[postAt].Spawn = onEntity }},
		"arrive":        {1, func(r rules, _ mutator) { r.Kinds[postAt].Arrive = onEntity }},
		"bump":          {1, func(r rules, _ mutator) { r.Kinds[beeAt].Bump = onEntity }},
		"hit":           {1, func(r rules, _ mutator) { r.Kinds[postAt].Hit = func(*state.Frame, state.Hit) { explode() } }},
		"end":           {1, func(r rules, _ mutator) { r.Kinds[postAt].End = onEntity }},
		"mutator turn":  {1, func(_ rules, m mutator) { m.Turn = inFrame }},
		"mutator event": {1, func(_ rules, m mutator) { m.Event = func(room.View, state.Event) bool { return explode() } }},
		"mutator hit": {1, func(_ rules, m mutator) {
			m.Hit = func(_ *state.Frame, hit state.Hit) (state.Hit, bool) { return hit, explode() }
		}},
		"mutator commands": {1, func(_ rules, m mutator) {
			m.Commands = func(*state.Frame, commands.Batch) commands.Batch { explode(); return nil }
		}},
	} {
		t.Run(name, func(t *testing.T) {
			faulty, m := busyYard(), state.Mutator{Name: "m", Version: 1}
			c.plant(&faulty, &m)
			machine, r, err := load("@b", faulty, m)
			if c.frame > 0 {
				require.NoError(t, err)
				err = machine.Update(state.NewRunner(r), commands.Batch{"hum"})
			}
			var panicked *state.PanicError
			require.ErrorAs(t, err, &panicked)
			require.ErrorIs(t, err, errBoom)
			assert.Equal(t, c.frame, panicked.Frame)
			assert.Contains(t, string(panicked.Stack), "state_test.explode")
			assert.Regexp(t, `boom, at state/panic_test.go:\d+$`, err.Error())
		})
	}
}

func TestRoomPlaysOnAfterAPanicOnceItIsRestored(t *testing.T) {
	for want, fault := range map[string]func(*state.Frame){
		"42":                                func(*state.Frame) { panic(42) },
		"runtime error: index out of range": func(f *state.Frame) { _ = f.Batch()[9] },
		`field "lives" is not declared`:     func(f *state.Frame) { f.SetInt(f.Own(), "lives", 1) },
		"panic called with nil":             func(*state.Frame) { var none error; panic(none) },
	} {
		rules := busyYard()
		rules.Kinds[postAt].End = func(f *state.Frame, _ room.Entity) {
			if f.Batch().Has(commands.Shoot) {
				fault(f)
			}
		}
		straight, g := start(t, "@b", rules), start(t, "@b", rules)
		g.play("up")
		var saved room.Snapshot
		g.Save(&saved)
		err := g.machine.Update(g.Runner, commands.Batch{commands.Shoot})
		require.ErrorContains(t, err, "the rules panicked at frame 2: "+want)
		require.ErrorContains(t, err, ", at state/panic_test.go:", "the place is the hook's, even if the room raised the panic")

		g.Restore(&saved)
		g.play("up*2")
		straight.play("up*3")
		assert.Equal(t, straight.Hash(), g.Hash())
	}
}

func TestMutatorThatOverfillsABatchMeetsTheLimit(t *testing.T) {
	g := start(t, "@", yard(), state.Mutator{
		Name: "echo", Version: 1,
		Commands: func(_ *state.Frame, batch commands.Batch) commands.Batch {
			return slices.Repeat(batch, commands.MaxBatch)
		},
	})
	g.play("up")
	assert.ErrorIs(t, g.machine.Update(g.Runner, commands.Batch{commands.Up, commands.Shoot}), commands.ErrLimit)
}
