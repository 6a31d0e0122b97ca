package state_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// signing is a mutator that leaves its name on all that passes through it.
func signing(name string, d *diary) state.Mutator {
	return state.Mutator{
		Name: name, Version: 1,
		Commands: func(_ *state.Frame, batch commands.Batch) commands.Batch {
			return append(batch, commands.Command(name))
		},
		Hit: func(_ *state.Frame, hit state.Hit) (state.Hit, bool) {
			hit.Cause += room.Cause("-" + name)
			return hit, true
		},
		Spawn: d.entityHook(name + " sees"),
		Turn:  d.frameHook(name + " turn"),
		Event: func(_ room.View, e state.Event) bool { d.note(name, "hears", e.Type); return true },
		HUD:   func(_ room.View, gauges []state.Gauge) []state.Gauge { return append(gauges, state.Gauge{Name: name}) },
	}
}

func TestMutatorsRunInTheOrderOfTheRoomFile(t *testing.T) {
	var d diary
	rules := yard()
	rules.HUD = func(_ room.View, gauges []state.Gauge) []state.Gauge { return append(gauges, state.Gauge{Name: "own"}) }
	rules.Kinds[heroAt].Hit = func(_ *state.Frame, hit state.Hit) { d.note(hit.Cause) }
	rules.Play = func(f *state.Frame) {
		d.note(f.Batch(), f.Direction())
		f.Hit(state.Hit{Target: f.Player(), Cause: "hit"})
	}
	c := state.Catalog{Rules: []state.Rules{rules}, Mutators: []state.Mutator{signing("down", &d), signing("left", &d), signing("up", &d)}}
	g := startFile(t, c, `{"rules": "yard", "mutators": ["up", "down"], "map": ["@"]}`)
	assert.Equal(t, "up sees 1, down sees 1", d.take())
	g.play("wait")
	assert.Equal(t, "up hears started, down hears started, up+down down, hit-up-down, up turn, down turn", d.take())
	assert.Equal(t, []state.Gauge{{Name: "own"}, {Name: "up"}, {Name: "down"}}, g.machine.HUD(g.View))
}

func TestCommandsHookCannotReachTheCallersBatch(t *testing.T) {
	var d diary
	rules := yard()
	rules.Play = func(f *state.Frame) { d.note(f.Batch(), f.Direction()) }
	g := start(t, "@", rules, state.Mutator{
		Name: "clumsy", Version: 1,
		Commands: func(_ *state.Frame, batch commands.Batch) commands.Batch {
			batch[len(batch)-1] = commands.Power
			return batch[1:]
		},
	})
	assert.Empty(t, g.play("up"), "a batch that is emptied does not start the room")
	batch := commands.Batch{commands.Shoot, commands.Left, commands.Up}
	require.NoError(t, g.machine.Update(g.Runner, batch))
	assert.Equal(t, "left+power left", d.take())
	assert.Equal(t, "shoot+left+up", batch.String())
}

func TestCommandsHookMayEndTheRoom(t *testing.T) {
	var d diary
	rules := yard()
	rules.Play = d.frameHook("play")
	g := start(t, "@", rules, state.Mutator{
		Name: "strict", Version: 1,
		Commands: func(f *state.Frame, batch commands.Batch) commands.Batch {
			d.note("commands")
			if batch.Has(commands.Shoot) {
				f.Kill("cheated", 2)
			}
			return batch
		},
	})
	assert.Equal(t, []string{"1:started", "2:died", "4:failed"}, g.play("up shoot*5"))
	assert.Equal(t, "commands, play, commands", d.take())
}

func TestHitHookCancelsOrRedirects(t *testing.T) {
	var d diary
	rules := yard()
	for i := range rules.Kinds {
		rules.Kinds[i].Hit = func(_ *state.Frame, hit state.Hit) { d.note(hit.Target.Kind(), "takes", hit.Cause) }
	}
	rules.Play = func(f *state.Frame) {
		stinger, _ := f.Entity(2)
		for _, cause := range []room.Cause{"cancelled", "reflected", "lost", "kept"} {
			f.Hit(state.Hit{Source: stinger, Target: f.Player(), Cause: cause})
		}
	}
	shield := state.Mutator{Name: "shield", Version: 1, Hit: func(_ *state.Frame, hit state.Hit) (state.Hit, bool) {
		switch hit.Cause {
		case "reflected":
			hit.Source, hit.Target = hit.Target, hit.Source
		case "lost":
			hit.Target = room.Entity{}
		}
		return hit, hit.Cause != "cancelled"
	}}
	later := state.Mutator{Name: "later", Version: 1, Hit: func(_ *state.Frame, hit state.Hit) (state.Hit, bool) {
		d.note("saw", hit.Cause)
		return hit, true
	}}
	start(t, "@b", rules, shield, later).play("up")
	assert.Equal(t, "saw reflected, bee takes reflected, saw lost, saw kept, hero takes kept", d.take())
}

func TestEventHookDropsEventsAndChangesNoState(t *testing.T) {
	var d diary
	rules := yard()
	rules.Play = func(f *state.Frame) {
		f.EmitAt("rustled", room.Tile{})
		f.Kill("stung", 0)
	}
	quiet := state.Mutator{Name: "quiet", Version: 1, Event: func(_ room.View, e state.Event) bool { return e.Type == state.Died }}
	later := state.Mutator{Name: "later", Version: 1, Event: signing("later", &d).Event}
	plain, muted := start(t, "@", rules), start(t, "@", rules, quiet, later)
	assert.Len(t, plain.play("up"), 4)
	assert.Equal(t, []string{"1:died"}, muted.play("up"))
	assert.Equal(t, "later hears died", d.take())
	assert.Equal(t, plain.Hash(), muted.Hash())
}

// writableFrom walks all that exported fields, methods and iterators give out, and lists the ways to a room that can be written.
func writableFrom(t reflect.Type, path string, seen map[reflect.Type]bool) (ways []string) {
	if t == reflect.TypeFor[*room.GameRoom]() {
		return []string{path}
	}
	if seen[t] {
		return nil
	}
	seen[t] = true
	for method := range t.Methods() {
		ways = append(ways, writableFrom(method.Type, t.String()+"."+method.Name, seen)...)
	}
	var parts []reflect.Type
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice:
		parts = append(parts, t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			if field.IsExported() {
				parts = append(parts, field.Type)
			}
		}
	case reflect.Func:
		parts = slices.AppendSeq(slices.Collect(t.Ins()), t.Outs())
	}
	for _, part := range parts {
		ways = append(ways, writableFrom(part, path, seen)...)
	}
	return ways
}

func TestEventAndHUDHooksCanReachOnlyNewRooms(t *testing.T) {
	var m state.Mutator
	for _, hook := range []reflect.Type{reflect.TypeOf(m.Event), reflect.TypeOf(m.HUD)} {
		assert.ElementsMatch(t,
			[]string{"room.View.Clone", "*room.Snapshot.Room", "*room.Layout.ReadSnapshot"},
			writableFrom(hook, "hook", map[reflect.Type]bool{}))
	}
	assert.NotEmpty(t, writableFrom(reflect.TypeOf(m.Turn), "hook", map[reflect.Type]bool{}))
}

func TestMutatorsDataLivesInTheRoom(t *testing.T) {
	const steps, stride room.IntField = "steps", "stride"
	c := state.Catalog{Rules: []state.Rules{yard()}, Mutators: []state.Mutator{{
		Name: "pedometer", Version: 1,
		Fields: []room.Field{steps.Declare(0, 99)},
		Keys:   []room.Key{{Name: "pedometer", Fields: []room.Field{stride.Declare(1, 9)}}},
		Turn: func(f *state.Frame) {
			setting, _ := f.Layout().Setting("pedometer")
			f.AddInt(f.Own(), steps, setting.Int(stride))
		},
	}}}
	g := startFile(t, c, `{"rules": "yard", "mutators": ["pedometer"], "pedometer": {"stride": 5}, "map": ["@"]}`)
	g.play("up")
	var saved room.Snapshot
	g.Save(&saved)
	g.play("up*2")
	assert.Equal(t, "[room steps: recorded 5, actual 15]", fmt.Sprint(room.Diff(saved.Room().View, g.View)))
	g.Restore(&saved)
	assert.Equal(t, int32(5), g.Own().Int(steps))
}
